"""Fit by itself, with measures in place of layouts."""

import pytest
from samples import words

from sheetgen.printing.entries import Entry, split_entries, split_text
from sheetgen.printing.fit import TIGHTEST, Fit, Measure


def measure(overflow, top=0, limit=100, **spare):
    return Measure(top, limit, overflow, spare)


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


@pytest.mark.parametrize("room", [0, 40, 777, 2000, 5900])
def test_the_search_ends_near_the_most_that_fits_and_loses_no_word(room):
    fit, text, layouts = Fit(), words(1000), 0
    while True:
        shown, _ = fit.zone("a").text("notes", "Notes", text)
        layouts += 1
        if not fit.adjust({"a": measure(len(shown) - room)}):
            break
    (leftover,) = fit.leftovers
    assert room - 40 <= len(shown) <= room
    assert f"{shown} {leftover.text}".strip() == text
    assert (layouts <= 14, fit.loose) == (True, False)


def test_a_zone_waits_for_one_above_it_but_not_for_one_beside_it():
    fit = Fit()
    name, left, right = map(fit.zone, ("name", "left", "right"))
    columns = {"left": measure(5, top=20), "right": measure(5, top=20)}
    assert fit.adjust({**columns, "name": measure(5, limit=20)})
    assert (name.tightness, left.tightness, right.tightness) == (1, 0, 0)
    assert fit.adjust({**columns, "name": measure(0, limit=20)})
    assert (name.tightness, left.tightness, right.tightness) == (1, 1, 1)


def test_a_zone_that_overflows_with_no_text_lets_the_page_loose():
    fit = Fit(stamp=len)
    for _ in range(20):
        if not fit.loose:
            fit.zone("a")
            assert fit.adjust({"a": measure(1)})
    assert (fit.loose, fit.stamp) == (True, None)
    assert fit.zone("a").text("notes", "Notes", words(1000)) == (words(1000), False)


def test_only_a_huge_word_is_cut_in_the_middle():
    assert split_text("lantern rope", 4) == ("", "lantern rope")
    assert split_text("ж" * 300, 4) == ("жжжж", "ж" * 296)


def test_a_numbered_slot_stays_when_a_plain_entry_would_not():
    numbered = [Entry(f"Trait {n}", numbers=(n,)) for n in range(1, 11)]
    plain = [Entry(entry.name) for entry in numbered]
    assert split_entries(numbered, 60) == (numbered, [])
    assert split_entries(plain, 60) == (plain[:2], plain[2:])
    assert split_entries(numbered, 0) == ([], numbered)


def test_a_shortened_entry_continues_in_full():
    essay = Entry("Essay", words(200), tag="aspect")
    (short, rope), rest = split_entries([essay, Entry("Rope")], 300)
    assert (short.continued, short.tag, rope, rest) == (True, "aspect", Entry("Rope"), [essay])
    assert essay.note.startswith(short.note) and 200 < short.length <= 256
