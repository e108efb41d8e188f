import itertools
import math
import re
from fractions import Fraction

import icepool
import pytest
from pdfs import MM, Pdf
from samples import cairn, rollbard

from sheetgen.games.rollbard import rules

NAMES = ("Might", "Spirit", "Grace", "Intellect")
LADDERS = {6: "d6 › d4 › d2", 8: "d8 › d6 › d4", 10: "d10 › d8 › d6", 12: "d12 › d10 › d8"}
TRACK_BOX_MM = 5.1


def rolls(sides):
    die = icepool.d(sides)
    return die, icepool.highest(die, icepool.d20), icepool.lowest(die, icepool.d20)


def percents(roll):
    chances = (roll.probability(">=", target) for target in (3, 5, 7))
    return " ".join(f"{math.floor(100 * chance + Fraction(1, 2))}%" for chance in chances)


def card(pdf, name):
    found = pdf.find(name)
    middle = (found["x0"] + found["x1"]) / 2
    return middle - 21 * MM, found["top"] - 23 * MM, middle + 21 * MM, found["top"] + 56 * MM


@pytest.mark.parametrize("die", rules.DICE, ids=str)
def test_the_odds_equal_icepools(die):
    ours = (rules.plain, rules.advantage, rules.disadvantage)
    for chance, roll in zip(ours, rolls(die.sides), strict=True):
        for target in rules.TARGETS.values():
            assert chance(die, target) == roll.probability(">=", target)


# Between them, these put each die on each stat.
@pytest.mark.parametrize(
    "dice", [(6, 8, 10, 12), (8, 12, 6, 10), (10, 6, 12, 8), (12, 10, 8, 6)], ids=str
)
def test_each_stat_shows_its_die_boxes_ladder_and_odds(printed, dice):
    pdf = printed(rollbard(stats=dict(zip(NAMES, dice, strict=True))), reference="none")
    for name, sides in zip(NAMES, dice, strict=True):
        text, (plain, advantage, _) = pdf.text(0, card(pdf, name)), rolls(sides)
        assert len(pdf.shapes(0, TRACK_BOX_MM, card(pdf, name))) == sides
        assert re.findall(r"d\d+", text).count(f"d{sides}") == 2
        assert LADDERS[sides] in text
        rows = zip(percents(plain).split(), percents(advantage).split(), strict=True)
        assert " ".join(["plain advantage", *map(" ".join, rows)]) in text


def test_the_targets_stand_once_beside_their_odds(printed):
    pdf = printed(rollbard(), reference="none")
    assert [pdf.text().count(target) for target in ("3+", "5+", "7+")] == [1, 1, 1]
    assert "Hard 7+ 0% 70% 40% 82% 50% 85% 25% 78%" in pdf.lines(0)


def test_a_track_is_crossed_off_along_its_rows(printed):
    pdf = printed(rollbard(current={"tracks": {"might": 3}}), reference="none")
    strokes = pdf.pages[0].within_bbox(card(pdf, "Might")).lines
    assert len({round(line["top"]) for line in strokes if 2 < line["height"] / MM < 3}) == 1


def test_current_marks_what_is_spent_and_nothing_else(printed):
    current = {"tracks": {"might": 0, "grace": 9}, "luck": 37, "beats_used": 2}
    pdf = printed(rollbard(current=current))
    assert [pdf.crosses(0, card(pdf, name)) for name in NAMES] == [6 + 1, 0, 3, 0]
    assert pdf.crosses(0) == 10 + 2
    assert pdf.size_of("37") == 15
    assert printed(rollbard()).crosses(0) == 0


def test_an_empty_character_has_ten_trait_slots_and_lines_for_a_pencil(printed):
    pdf = printed(rollbard())
    top = pdf.find("Traits")["bottom"]
    slots = pdf.pages[0].within_bbox((0, top, 17 * MM, pdf.find("Notes")["top"])).extract_words()
    assert [slot["text"] for slot in slots] == [str(n) for n in range(1, 11)]
    assert min(b["top"] - a["top"] for a, b in itertools.pairwise(slots)) >= 7 * MM


def test_the_blank_has_dice_to_circle_and_twelve_boxes(cli):
    cli("blank")
    pdf = Pdf("output/rollbard-blank.pdf")
    assert len(pdf.shapes(0, TRACK_BOX_MM)) == 4 * 12
    assert pdf.text(0).count("d6 d8 d10 d12") == 4
    # Each mark is at the right edge of the box that it counts to.
    boxes = pdf.shapes(0, TRACK_BOX_MM, card(pdf, "Might"))
    around = (*card(pdf, "Might")[::2], boxes[0]["top"] - 4 * MM, boxes[-1]["bottom"] + 4 * MM)
    marks = pdf.pages[0].within_bbox([around[n] for n in (0, 2, 1, 3)]).extract_words()
    assert [mark["text"] for mark in marks] == ["6", "8", "10", "12"]
    for mark in marks:
        box = boxes[int(mark["text"]) - 1]
        assert mark["top"] == pytest.approx(box["top"], abs=6.5 * MM)
        assert mark["x1"] == pytest.approx(box["x1"], abs=1 * MM)


def test_the_screen_has_all_of_the_odds(cli):
    cli("reference", "--gm", "-o", "screen.pdf")
    for sides in (2, 4, 6, 8, 10, 12):
        assert f"d{sides} {' '.join(map(percents, rolls(sides)))}" in Pdf("screen.pdf").lines(0)


@pytest.mark.parametrize("large_print", [False, True])
def test_the_front_and_the_encounter_have_the_three_actions(printed, large_print):
    fight = {"encounter": "Rats", "foes": ["Rat"]}
    for document in (rollbard(), fight):
        text = printed(document, reference="none", large_print=large_print).text()
        assert "A turn has 3 actions. Each one that rolls shrinks the die a step" in text


def test_the_reference_has_its_tables(printed):
    lines = "\n".join(printed(rollbard()).lines(1))
    rows = ("Succeeds on 3+ 5+ 7+", "Fails on 1–2 1–4 1–6", "Lucky on 2 4 6 8 10 12", "d6 d6 d4 d2")
    assert [row for row in rows if row not in lines] == []
    assert re.search("Spirit fear, psychic and soul attacks Frightened", lines)


def test_a_foe_card_gives_targets_and_only_suggests_a_stat(printed):
    attacks = [{"name": "Hymn", "difficulty": "Hard", "defend_with": "spirit"}, "Flutter"]
    pdf = printed({"foes": [{"name": "Moths", "attacks": attacks}]})
    assert "Hard 7+ Hymn" in pdf.text()
    assert "Suggested defense: Spirit" in pdf.text()
    assert len(pdf.shapes(0, 4.7)) == 3


def test_the_overview_has_six_to_a_page_with_their_tracks(printed):
    party = [rollbard(f"Hero{n}", traits=[f"Knack{n}"]) for n in range(7)]
    pdf = printed(party, party=True, reference="none")
    assert [re.findall(r"Knack(\d)", pdf.text(page)) for page in (7, 8)] == [list("012345"), ["6"]]
    assert len(pdf.shapes(7, 4.55)) == 6 * (36 + 4)
    assert "unofficial" in pdf.text(8)


def test_the_overview_has_luck_and_beats(printed):
    pdf = printed(rollbard(current={"luck": 37, "beats_used": 3}), party=True, reference="none")
    assert ("Luck 37 Beats" in pdf.lines(1), pdf.crosses(1)) == (True, 3)


@pytest.mark.filterwarnings("ignore:.*extra page")
@pytest.mark.parametrize("make", [rollbard, cairn])
def test_nothing_overprints_on_an_overview_of_the_longest_names(printed, make):
    names = ["Wm0 " * 39 + "Ww", "1" + "W" * 199] * 3
    pdf = printed([make(name) for name in names], party=True, reference="none", paper="letter")
    assert [each for each in pdf.faults() if "8% ink" not in each] == []  # The names are the ink.
    overview = str(pdf.text(6)).replace(" ", "")
    assert [overview.count(name.replace(" ", "")) for name in names[:2]] == [3, 3]


def test_a_crowded_overview_is_light_on_ink(printed):
    name = "Maximiliana Þórunn Featherstonehaugh-Nguyễn, Ninth Warden of the Drowned Marches"
    member = rollbard(
        name,
        concept="Ferrywoman of the second flood, " * 5,
        traits=[f"Knows the towpath {n}" for n in range(7)],
        current={"tracks": dict.fromkeys(rules.STATS, 0), "luck": 12, "beats_used": 3},
    )
    assert printed([member] * 6, party=True, reference="none").faults() == []
