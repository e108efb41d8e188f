import itertools

import pytest
from pdfs import MM, Pdf
from samples import EXAMPLES, cairn, rollbard, words

import sheetgen

NOTES = f"## Debts\n- *one* goat\n\n{words(60)}"
FIRST_PAGE = {
    "rollbard": ["Might", "Intellect", "Dazed", "Hard 7+", "Luck", "Beats", "keep the higher"],
    "cairn": ["WIL", "Armor", "Panicked", "Fight back", "Dodge", "Block", "Parry", "Sweeping"],
}


def lines_of(pdf, page):
    by_baseline = itertools.groupby(pdf.letters(page), key=lambda letter: round(letter.bottom))
    return [list(letters) for _, letters in by_baseline]


def assert_is_large_print(pdf):
    lines = [line for page in range(len(pdf.pages)) for line in lines_of(pdf, page)]
    assert min(letter.size for line in lines for letter in line) >= 15.99
    assert max(map(len, lines)) <= 72
    fonts = [
        font.get_object() for p in pdf.reader.pages for font in p["/Resources"]["/Font"].values()
    ]
    assert [
        f["/BaseFont"] for f in fonts if "Serif" in f["/BaseFont"] or "Ital" in f["/BaseFont"]
    ] == []
    assert [word for word in pdf.text().split() if word.isupper() and word.isalpha()] == [
        word
        for word in pdf.text().split()
        if word in ("STR", "DEX", "WIL", "HP", "CC", "GM", "A", "I")
    ]
    assert pdf.faults() == []


@pytest.mark.parametrize(
    ("character", "paper"),
    [
        (rollbard(concept=words(60), notes=NOTES, traits=["Brave"]), "letter"),
        (cairn("Wa" * 40, inventory=["Spade (d8)", "Oil (3 uses)"], notes=NOTES), "letter"),
    ],
    ids=["rollbard", "cairn"],
)
def test_a_sheet_and_its_rules(printed, character, paper):
    pdf = printed(character, large_print=True, paper=paper, variant="active")
    assert_is_large_print(pdf)
    needed = FIRST_PAGE[character.get("game", "rollbard")]
    assert [words for words in needed if words not in pdf.text(0)] == []


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_a_blank_has_the_same_rules_and_fields_as_the_usual_one(cli, game):
    cli("blank", "--game", game, "--fillable", "-o", "usual.pdf")
    cli("blank", "--game", game, "--fillable", "-o", "large.pdf", "--large-print")
    usual, large = Pdf("usual.pdf"), Pdf("large.pdf")
    assert_is_large_print(large)
    rules = {word for word in usual.text(1).split() if len(word) > 1} - {"How", "play"}
    printed = large.text().split()
    # A row's label is run in there, with a full stop after it.
    assert rules - {*printed, *(word.rstrip(".") for word in printed)} == set()
    lines = ("Item", "Notes", "Petty", "Container", "Hireling", "Weapon", "Damage")
    missing = usual.reader.get_fields().keys() - large.reader.get_fields().keys()
    assert [name for name in missing if not name.partition(" - ")[2].startswith(lines)] == []


def test_boxes_are_larger_and_show_the_state_of_play(printed):
    pdf = printed(rollbard(current={"tracks": {"grace": 9}}), large_print=True, reference="none")
    assert (len(pdf.shapes(0, 8.5)), pdf.crosses(0)) == (36 + 4 + 4, 3)


def test_a_handout_is_left_aligned_with_open_lines(printed):
    text = f"*{words(30)}*\n\n| a | b |\n|-|-:|\n| 1 | 2 |"
    pdf = printed({"handout": "Wanted", "text": text}, large_print=True)
    assert_is_large_print(pdf)
    title, first, second, *_ = (line[0] for line in lines_of(pdf, 0))
    assert [letter.left for letter in (title, first, second)] == pytest.approx(
        [24 * MM] * 3, abs=0.1
    )
    assert second.bottom - first.bottom == pytest.approx(1.5 * 16, abs=0.1)


def test_cards_stay_as_they_are():
    foes = sheetgen.load(EXAMPLES / "rollbard-night/mill-foes.yaml")
    assert sheetgen.render(foes, large_print=True) == sheetgen.render(foes)


def test_a_page_never_ends_between_what_belongs_together(printed):
    traits = [{"name": f"Trait{n}x", "note": words(6 + n, f"t{n}w")} for n in range(10)]
    items = [{"name": f"Item{n}x", "note": words(5 + n, f"i{n}w")} for n in range(14)]
    pdf = printed(rollbard(traits=traits, inventory=items), large_print=True, reference="none")
    pages = [pdf.text(number) for number in range(len(pdf.pages))]
    assert len(pages) > 3
    pairs = [(each["name"], each["note"].split()[-1]) for each in traits + items]
    for first, last in [*pairs, ("Inventory", "Item0x"), ("Traits", "Trait0x")]:
        assert any(first in page and last in page for page in pages), first
