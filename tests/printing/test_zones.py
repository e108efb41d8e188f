"""Fit by itself, with measures in place of layouts."""

import pytest
from samples import words

from sheetgen.printing.entries import Entry, Tally
from sheetgen.printing.fitting.fit import Fit
from sheetgen.printing.fitting.story import Passage
from sheetgen.printing.fitting.zones import TIGHTEST, Measure, StoryLine, Zone
from sheetgen.printing.text.styled import as_typed, length, split_plain


def measure(overflow, top=0, limit=100, **spare):
    return Measure(top, limit, overflow, spare, is_a_column=top > 0)


def laid_out(entries, room):
    """Measure a list whose lines are 10 high, and hold 50 letters."""
    starts = [range(0, each.length, 50) for each in entries]
    return Measure(
        0,
        room,
        overflow=10 * sum(map(len, starts)) - room,
        spare={},
        text=[(above, 10) for own in starts for above in own],
        entries=[(at, 10 * len(own)) for at, own in enumerate(starts) if not entries[at].numbers],
    )


def fitted(entries, room):
    """Return what is shown and what is left over, and how many layouts that took."""
    zone = Zone("a", tightness=TIGHTEST)
    for layouts in range(1, 30):
        zone.leftovers.clear()
        shown, _ = zone.entries("inventory", "Inventory", entries)
        if not zone.adjust(laid_out(shown, room)):
            return shown, [x for each in zone.leftovers for x in each.entries], layouts
    raise AssertionError("it never settles")


def test_a_zone_that_fits_is_left_alone():
    fit = Fit()
    zone = fit.zone("a")
    assert not fit.adjust({"a": measure(0, notes=[10])})
    assert (zone.tightness, zone.spare("notes", 3)) == (0, 3)


def test_empty_lines_go_first_and_only_as_many_as_needed_from_the_largest_group():
    fit = Fit()
    zone = fit.zone("a")
    assert fit.adjust({"a": measure(25, traits=[10] * 4, notes=[10] * 2)})
    assert (zone.spare("traits", 4), zone.spare("notes", 2), zone.tightness) == (2, 1, 0)


def test_type_tightens_to_the_floor_before_any_text_is_cut():
    fit = Fit()
    zone = fit.zone("a")
    for step in range(1, TIGHTEST + 1):
        assert fit.adjust({"a": measure(1)})
        assert (zone.tightness, zone.text("notes", "Notes", words(600))[1]) == (step, False)
    assert fit.adjust({"a": measure(1)})
    assert (zone.tightness, zone.text("notes", "Notes", words(600))[1]) == (TIGHTEST, True)


def test_a_column_waits_for_a_zone_above_it_but_not_for_the_column_beside_it():
    fit = Fit()
    name, left, right = map(fit.zone, ("name", "left", "right"))
    columns = {"left": measure(5, top=20), "right": measure(5, top=20)}
    assert fit.adjust({**columns, "name": measure(5, limit=20)})
    assert (name.tightness, left.tightness, right.tightness) == (1, 0, 0)
    assert (left.is_waiting, right.is_waiting) == (True, True)
    empty = dict.fromkeys(columns, measure(-80, top=20))
    assert fit.adjust({**empty, "name": measure(0, limit=20)})
    assert (left.is_waiting, right.is_waiting) == (False, False)
    assert fit.adjust({**columns, "name": measure(0, limit=20)})
    assert (name.tightness, left.tightness, right.tightness) == (1, 1, 1)


def test_the_kept_lines_give_way_last_and_then_the_page_has_failed():
    fit, steps = Fit(), []
    zone = fit.zone("a")
    while fit.adjust({"a": measure(1)}):
        steps.append((zone.is_cramped, zone.allowance))
    first_cramped = [is_cramped for is_cramped, _ in steps].index(True)
    assert (steps[first_cramped - 1], fit.has_failed) == ((False, 0), True)


def test_a_page_that_grows_shows_everything():
    text = words(1000)
    assert Fit(grows=True).zone("a").text("notes", "Notes", text) == (as_typed(text), False)


def test_only_a_huge_word_is_cut_in_the_middle():
    assert split_plain("lantern rope", 4) == ("", "lantern rope")
    assert split_plain("ж" * 300, 100) == ("ж" * 100, "ж" * 200)


@pytest.mark.parametrize("room", [30, 200, 390])
def test_a_long_list_is_cut_from_one_layout(room):
    entries = [Entry(f"Rope {n}") for n in range(40)]
    shown, rest, layouts = fitted(entries, room)
    assert (len(shown), shown + rest, layouts) == (room // 10 - 1, entries, 2)


def test_a_numbered_slot_stays_when_a_plain_entry_would_not():
    numbered = [Entry(f"Trait {n}", numbers=(n,)) for n in range(1, 11)]
    plain = [Entry(entry.name) for entry in numbered]
    assert fitted(numbered + plain, 130)[:2] == (numbered + plain[:2], plain[2:])
    assert fitted(numbered, 50)[:2] == ([], numbered)


def test_the_longest_note_gives_way_first_and_continues_in_full():
    essay = Entry("Essay", as_typed(words(200)), tag="aspect")
    (short, rope), rest, layouts = fitted([essay, Entry("Rope")], 70)
    assert (short.continued, short.tag, rope, rest) == (True, "aspect", Entry("Rope"), [essay])
    assert essay.note[0].text.startswith(short.note[0].text)
    assert (250 < short.length <= 300, layouts) == (True, 2)


def test_an_entry_on_two_pages_has_its_boxes_on_the_first_only():
    lamp = Entry("Lamp", as_typed(words(200)), tallies=(Tally("2 uses", 2, "Lamp use"),))
    (shown,), (rest,), _ = fitted([lamp], 60)
    assert (shown.tallies, rest.tallies) == (lamp.tallies, ())
    assert fitted([lamp], 0)[:2] == ([], [lamp])


@pytest.mark.parametrize(
    ("paragraphs", "room", "kept"),
    [([9], 5, 5), ([6], 5, 4), ([4, 5], 5, 4), ([9], 2, 0)],
    ids=["plain", "last line alone", "first line alone", "too few lines"],
)
def test_a_story_is_cut_where_no_line_is_stranded(paragraphs, room, kept):
    """Each line is one word of four letters."""
    starts = [line == 0 for count in paragraphs for line in range(count)]
    lines = [StoryLine(0, starts_one, 4, 10, 10 * n) for n, starts_one in enumerate(starts, 1)]
    passages = [Passage("notes", "Notes", as_typed("word " * len(lines)))]
    fit = Fit()
    fit.story(passages, through=["a"])
    zone = fit.zone("a")
    fit.adjust(
        {"a": Measure(0, 10 * room + 15, overflow=1, spare={}, lines=lines, is_a_column=True)}
    )
    part = fit.story(passages, through=["a"]).part(zone)
    assert sum(length(passage.text) for passage in part.passages) == 4 * kept


def test_of_a_story_that_does_not_fit_at_its_tightest_the_longest_passage_moves_whole():
    bonds, notes = as_typed("word " * 20), as_typed("word " * 300)
    passages = [Passage("bonds", "Bonds", bonds), Passage("notes", "Notes", notes)]
    fit, steps = Fit(), []
    while True:
        part = fit.story(passages, through=["a"]).part(fit.zone("a"))
        count = sum(length(each.text) for each in part.passages) // 40
        lines = [StoryLine(0, n == 1, 40, 10, 10 * n) for n in range(1, count + 1)]
        steps.append(part.tightness)
        if not fit.adjust(
            {"a": Measure(0, 215, 10 * count - 215, {}, lines=lines, is_a_column=True)}
        ):
            break
    assert (max(steps) > 0, steps[-1]) == (True, 0)
    assert [each.text for each in (*part.passages, *fit.leftovers)] == [bonds, (), notes]
