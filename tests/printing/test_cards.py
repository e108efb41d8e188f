"""Foe and item cards, on their grids."""

import pytest
from pdfs import MM, Pdf
from PIL import Image
from samples import PAPERS, words

import sheetgen
from sheetgen.printing.engine import renderer

CELLS = {"a4": (93.5, 66.6), "letter": (96.4, 62.2)}


def cuts(pdf, page=0):
    """The dashed lines, each as its left, top, width and height in millimeters."""
    dashed = [line for line in pdf.pages[page].lines if line["dash"] and line["dash"][0]]
    left, top = (min(line[side] for line in dashed) for side in ("x0", "top"))
    return [
        tuple(round(n / MM, 1) for n in (s["x0"] - left, s["top"] - top, s["width"], s["height"]))
        for s in dashed
    ]


def cell_of(pdf, text, width, height, page=0):
    dashed = [line for line in pdf.pages[page].lines if line["dash"] and line["dash"][0]]
    left, top = (min(line[side] for line in dashed) for side in ("x0", "top"))
    found = pdf.find(text, page)
    return int((found["x0"] - left) / MM // width), int((found["top"] - top) / MM // height)


@pytest.mark.parametrize("paper", PAPERS)
def test_an_odd_last_card_is_as_large_as_the_others(printed, paper):
    width, height = CELLS[paper]
    found = cuts(printed({"foes": [{"name": "Rat", "count": 3}]}, paper=paper))
    assert {line[2:] for line in found} == {(width, 0), (0, height)}
    assert len(set(found)) == len(found) == 10
    assert max(top + high for _, top, _, high in found) == pytest.approx(2 * height, abs=0.1)


def test_a_wordy_foe_takes_two_or_four_cells_and_small_ones_fill_the_gaps(printed):
    two, four = (
        {"name": name, "notes": words(n, name)} for name, n in (("Two", 90), ("Four", 250))
    )
    pdf = printed({"foes": ["Rat", two, four, "Bat"]})
    places = [cell_of(pdf, name, *CELLS["a4"]) for name in ("Rat", "Two", "Bat", "Four")]
    assert places == [(0, 0), (1, 0), (0, 1), (0, 2)]
    assert (len(pdf.pages), pdf.lacks([two["notes"], four["notes"]]), pdf.faults()) == (1, [], [])
    across = {(left, round(top)) for left, top, width, _ in cuts(pdf) if width}
    assert across == {(x, y) for x in (0, 93.5) for y in (0, 133, 266)} | {(0, 67), (93.5, 67)}
    assert {round(top) for left, top, _, high in cuts(pdf) if high and left == 93.5} == {0, 67}


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_a_foe_may_have_a_picture(printed, check, game):
    Image.new("L", (300, 400), 200).save("face.png")
    npc = {"game": game, "foes": [{"name": "Tansy", "image": "face.png", "count": 2}]}
    pdf = printed(npc)
    assert [image["width"] / image["height"] for image in pdf.pages[0].images] == pytest.approx(
        [0.75, 0.75], abs=0.01
    )
    assert (check(npc).one["image"], pdf.faults()) == ("face.png", [])


@pytest.mark.parametrize(("paper", "on_a_page"), [("a4", 9), ("letter", 8)])
def test_item_cards_fit_sleeves_and_have_bare_backs(printed, paper, on_a_page):
    pdf = printed({"items": [{"name": "Rope", "count": 10}]}, paper=paper)
    assert {line[2:] for line in cuts(pdf)} == {(63, 0), (0, 88)}
    assert [pdf.text(page).count("Rope") for page in (0, 2)] == [on_a_page, 10 - on_a_page]
    assert (pdf.blank_pages, pdf.faults()) == ([1], [])


def test_an_item_card_has_its_tags_its_text_and_its_boxes(printed):
    lamp = {"name": "Lamp", "uses": 3, "charges": 2, "note": "It *glows*.", "recharge": "Moonlight"}
    pdf = printed({"game": "cairn", "items": [lamp, "Flail (d8, blast, bulky)"]})
    assert "Lamp 3 uses 2 charges It glows. Recharge: Moonlight" in pdf.text()
    assert "d8 damage · blast · bulky · 2 slots" in pdf.text()
    assert len(pdf.shapes(0, 4.6)) == 5


def test_a_long_text_continues_on_another_card_that_says_whose_it_is(printed):
    pdf = printed({"items": [{"name": "Almanac", "note": words(90)}, "Rope"]})
    cells = [cell_of(pdf, text, 63, 88) for text in ("word0x", "word89x", "Card 2 of 2", "Rope")]
    assert cells == [(0, 0), (1, 0), (1, 0), (2, 0)]
    assert (pdf.text().count("Almanac"), pdf.lacks([words(90)]), pdf.faults()) == (2, [], [])


def test_form_fields_move_with_their_cards(printed):
    pdf = printed(
        {"game": "cairn", "items": [{"name": "Oil", "uses": 1, "note": "x", "count": 5}]},
        fillable=True,
    )
    widgets = [(a["x0"] + a["x1"], a["top"] + a["bottom"]) for a in pdf.pages[0].annots]
    boxes = [(s["x0"] + s["x1"], s["top"] + s["bottom"]) for s in pdf.shapes(0, 4.6)]
    assert len(widgets) == 5
    assert [n for at in widgets for n in at] == pytest.approx(
        [n for at in boxes for n in at], abs=1
    )


def test_copies_share_one_layout(write, monkeypatch):
    laid_out = []
    lay_out = renderer.laid_out
    monkeypatch.setattr(renderer, "laid_out", lambda *a: laid_out.append(1) or lay_out(*a))
    pdf = Pdf(
        sheetgen.render(sheetgen.load(write({"foes": [{"name": "Rat", "count": 20}, "Bat"]})))
    )
    assert (len(laid_out), pdf.text().count("Rat")) == (3, 20)  # Two cards, and their pages.


def test_items_are_listed_one_by_one_in_their_games_long_form(check):
    read = check("items:\n- Flail (d8, bulky)\n- {name: Scroll of Knock, charges: 1, count: 2}")
    flail, scroll = read["items"]
    assert (read["problems"], flail["damage"], flail["bulky"], scroll["count"]) == (
        [],
        "d8",
        True,
        2,
    )
    assert check("items: [Rope: Ten feet]").one == {"name": "Rope", "note": "Ten feet", "count": 1}


def test_a_character_with_items_for_inventory_is_still_a_character(check):
    stats = "stats: {might: 6, spirit: 8, grace: 10, intellect: 12}"
    assert check(f"name: A\n{stats}\nitems: [Rope]").says("error", 3, '"items"')["items"] == []
    check("name: Loot\nitems: [Rope]").says("error", 1, 'unknown key "name"')


def test_a_weapons_two_dice_stand_side_by_side(printed):
    pdf = printed({"game": "cairn", "items": ["Knives (d6+d8)"]})
    first, second = pdf.find("d6"), pdf.find("d8")
    assert (first["x1"] < second["x0"], second["top"] < first["bottom"]) == (True, True)


@pytest.mark.parametrize(
    ("game", "foe"),
    [
        (
            "rollbard",
            {
                "attacks": [
                    {"name": "Iron war bell", "difficulty": "medium", "defend_with": "might"}
                ]
            },
        ),
        ("cairn", {"statline": "9 HP, Iron bell (d6, blast, sweeping)"}),
    ],
)
def test_advice_that_needs_its_own_line_leaves_the_attacks_name_whole(printed, game, foe):
    pdf = printed({"game": game, "foes": [{"name": "Abbot"} | foe]})
    first, last = pdf.find("Iron"), pdf.find("bell")
    advice = pdf.find("Best" if game == "cairn" else "Suggested")
    assert first["top"] == pytest.approx(last["top"])
    assert advice["top"] > last["bottom"]
