import re

import pytest
from pdfs import MM, Pdf
from samples import cairn, words

import sheetgen

GEAR = ["Dagger (d6)", "Spade (d8)", "Chainmail (2 Armor, bulky)"]
RULES = [(), ("disadvantage",), ("enhanced",), ("disadvantage", "enhanced")]


def row(pdf, name):
    """The cells beside Dodge or Block."""
    found = pdf.find(name)
    return pdf.text(0, (38 * MM, found["top"] - 2.6 * MM, 108 * MM, found["top"] + 8.2 * MM))


@pytest.mark.parametrize(
    ("variant", "rules", "paper"),
    [
        ("simple", (), "letter"),
        *(("active", rules, "letter") for rules in RULES),
        ("active", RULES[-1], "a4"),  # The wordiest. test_examples.py has the simple one.
    ],
)
def test_each_variant_prints_clean_and_alone(printed, variant, rules, paper):
    pdf = printed(cairn(inventory=GEAR), variant=variant, optional_rule=rules, paper=paper)
    assert (len(pdf.pages), pdf.faults()) == (2, [])
    for page in (pdf.text(0), pdf.text(1)):
        assert ("advantage" in page.lower()) == (variant == "active")
        assert ("disadvantage" in page.lower()) == ("disadvantage" in rules)
        assert ("Fail: Enhanced" in page) == ("enhanced" in rules)
        assert "Yochai Gal" in page and "Lars Huijbregts" in page
    assert ("attacks are Impaired" in pdf.text(1)) == (variant == "simple")


def test_the_active_panel_has_this_characters_odds(printed):
    pdf = printed(cairn(inventory=GEAR), variant="active", optional_rule="disadvantage")
    assert row(pdf, "Dodge") == "58% advantage 12% disadvantage 58% advantage"
    assert row(pdf, "Block") == "✓ 96% advantage ✓ 96% advantage ✓ 64% disadvantage"
    assert "DEX 9, STR 14 and Armor 2" in pdf.text(0)
    assert "Win 69% 56% 44% 35% 29%" in pdf.text(0)
    assert "Spade (d8)" in pdf.text(0)


def test_the_odds_follow_current_scores_and_say_so(printed):
    pdf = printed(cairn(current={"str": 2}), variant="active")
    assert row(pdf, "Dodge") == "✓ 70% advantage ✓ 45% plain ✓ 70% advantage"
    assert "DEX 9, STR 2 and Armor 0" in pdf.text(0)


@pytest.mark.parametrize(
    ("gear", "blocks"),
    [([], False), (["Spellbook of Shield"], False), (["Shield (1 Armor)"], True), (GEAR, True)],
)
def test_the_simple_panel_knows_whether_they_can_block(printed, gear, blocks):
    pdf = printed(cairn(inventory=gear), reference="none")
    assert re.findall("Impaired|No effect", row(pdf, "Dodge")) == [
        "Impaired",
        "No effect",
        "Impaired",
    ]
    assert row(pdf, "Block").count("✓ Impaired") == 2 * blocks
    assert ("nothing to Block with" in row(pdf, "Block")) != blocks


def test_slots_are_numbered_with_bulky_across_two_and_fatigue_marked(printed):
    pdf = printed(cairn(inventory=[*GEAR, "Ring (petty)"], current={"fatigue": 2}))
    box = (0, pdf.find("Inventory")["bottom"], 15.5 * MM, pdf.find("Petty items")["top"])
    slots = {w["text"]: w["top"] for w in pdf.pages[0].within_bbox(box).extract_words()}
    assert sorted(slots, key=slots.get) == [str(n) for n in range(1, 11)]
    assert slots["3"] == pytest.approx(pdf.find("Chainmail")["top"], abs=4)
    assert slots["5"] - slots["3"] == pytest.approx(14.1 * MM, abs=3)
    assert pdf.crosses(0) == 2


def test_cards_are_numbered_and_show_the_type_large_beside_its_answer(printed):
    ogre = {"name": "Ogre", "count": 9, "statline": "7 HP, 16 STR, stump (d10, strong)"}
    pdf = printed({"game": "cairn", "foes": [ogre]})
    assert pdf.blank_pages == [1]
    numbers = [c["text"] for page in pdf.pages for c in page.chars if round(c["size"]) == 14]
    assert numbers == list("123456789")
    assert pdf.size_of("STRONG") >= 18
    assert pdf.text().count("Best: Dodge") == 9


def test_an_attack_without_a_type_gets_boxes_and_the_file_one_warning(cli, write):
    foes = "game: cairn\nfoes: [{name: Rat, statline: 'bite (d4), claw (d6)'}]\n"
    result = cli("build", write(f"{foes}---\n{foes}"), "-o", "cards.pdf")
    pdf = Pdf("cards.pdf")
    assert result.stderr.count("warning") == 1
    assert (len(pdf.shapes(0, 4.7)), pdf.faults()) == (8, [])
    assert "Best" not in pdf.text()


@pytest.mark.parametrize("count", [80, 1100])
def test_a_wordy_foe_gets_a_larger_card_not_smaller_type(printed, count):
    foes = [{"name": "Rat", "notes": "squeak"}, {"name": "Sage", "notes": words(count)}]
    pdf = printed({"game": "cairn", "foes": foes}, duplex=False)
    sizes = {round(c["size"], 1) for page in pdf.pages for c in page.chars if c["text"] == "x"}
    assert sizes == {pdf.size_of("squeak")}
    assert (pdf.lacks([words(count)]), pdf.faults()) == ([], [])


def test_the_overview_gives_each_characters_better_defense(write):
    party = sheetgen.load(write([cairn("Armed", inventory=GEAR), cairn("Bare")]))
    simple = Pdf(sheetgen.render(party, party=True)).text(4)
    assert "Either Block Dodge Move or cover" in simple
    assert "Dodge Cannot Block Dodge Move or cover" in simple
    active = Pdf(sheetgen.render(party, party=True, variant="active")).text(4)
    assert "Block 96% Block 96% Block 80%" in active
