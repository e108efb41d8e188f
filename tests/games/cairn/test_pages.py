import re

import pytest
from pdfs import MM, Pdf
from samples import cairn, words

import sheetgen

GEAR = ["Dagger (d6)", "Spade (d8)", "Chainmail (2 Armor, bulky)"]
RULES = [(), ("disadvantage",), ("enhanced",), ("disadvantage", "enhanced")]


def card(pdf, name):
    """The text of one of the four defenses."""
    mentions = pdf.pages[0].search(name, regex=False, use_text_flow=True)
    found = max(mentions, key=lambda each: each["chars"][0]["size"])
    left, top = found["x0"] - 9.5 * MM, found["top"] - 3 * MM
    return pdf.text(0, (left, top, left + 46 * MM, top + 45 * MM))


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
    assert card(pdf, "Dodge").endswith(
        "take no damage. Weak Advantage 58% Fast Disadvantage 12% Strong Advantage 58%"
    )
    assert "Weak Advantage ✓ 96% Fast Advantage ✓ 96% Strong Disadvantage ✓ 64%" in card(
        pdf, "Block"
    )
    assert "adds 2 to the roll" in card(pdf, "Dodge")
    assert "takes 2 off the roll" in card(pdf, "Block")
    assert "DEX 9, STR 14 and Armor 2" in pdf.text(0)
    odds = "Foe’s die Win Lose d4 69% 19% d6 56% 31% d8 44% 44% d10 35% 55% d12 29% 63%"
    assert "With Spade:" in card(pdf, "Parry") and odds in card(pdf, "Parry")
    assert ("Spade" in card(pdf, "Fight back"), pdf.size_of("d8") >= 11) == (True, True)


@pytest.mark.parametrize(
    ("weapon", "fighting", "parrying"),
    [
        ("Grandmother’s billhook", "Grandmother’s billhook", "With Grandmother’s billhook:"),
        ("Warhammer of the Mountain", "Warhammer of the Mountain", "With your weapon:"),
        ("WARHAMMER OF THE MOUNTAIN", "Your weapon", "With your weapon:"),
    ],
)
def test_a_weapons_name_never_makes_its_cards_higher(printed, weapon, fighting, parrying):
    short, long = (printed(cairn(inventory=[f"{name} (d8)"])) for name in ("Axe", weapon))
    assert (fighting in card(long, "Fight back"), parrying in card(long, "Parry")) == (True, True)
    assert (long.find("Inventory")["top"], long.faults()) == (short.find("Inventory")["top"], [])


def test_scores_to_be_rolled_are_left_empty_and_give_no_odds(printed):
    unrolled = cairn(stats={"str": "roll", "dex": 9, "wil": "Roll"}, hp="roll")
    pdf = printed(unrolled, variant="active", party=True)
    stones = (0, pdf.find("max")["top"] - 13 * MM, 130 * MM, pdf.find("max")["top"])
    assert (pdf.text(0, stones), "roll 3d6 each" in pdf.text(0)) == ("9", True)
    assert "Weak ✓ Advantage Fast Plain save Strong ✓ Advantage" in card(pdf, "Dodge")
    assert ("None" in pdf.text(), "%" in pdf.text(2), pdf.faults()) == (False, False, [])


def test_a_starting_character_with_much_to_say_needs_no_extra_page(printed):
    story = {key: words(24, key[0]) for key in ("description", "traits", "bonds", "omens")}
    character = cairn(
        **story,
        notes=words(55),
        inventory=[*GEAR, "Hat (petty)", "Cloak (petty)", "Tattoo (petty)"],
        containers=[{"name": "Cart", "slots": 4}],
        pets=[{"name": "Cat", "notes": words(25, "c")}],
    )
    pdf = printed(character, paper="letter", variant="active", reference="none")
    assert (len(pdf.pages), pdf.size_of("Dagger"), pdf.faults()) == (1, 10, [])


def test_room_goes_to_what_the_character_has(printed):
    dob = {"name": "Dob", "hp": 2, "attacks": ["Cudgel (d6)"], "inventory": ["Torch"]}
    text = printed(cairn(hirelings=[dob]), reference="none").text()
    assert [words for words in ("Hirelings", "Dob Cudgel (d6)", "2 HP") if words not in text] == []
    assert [heading for heading in ("Containers", "Pets", "Description") if heading in text] == []
    assert "Second edition" in text


def test_the_odds_follow_current_scores_and_say_so(printed):
    pdf = printed(cairn(current={"str": 2}), variant="active")
    assert re.findall(r"✓ (\d+)%", card(pdf, "Dodge")) == ["70", "45", "70"]
    assert ("Make a DEX save. Pass" in card(pdf, "Dodge"), "+ 0" in pdf.text()) == (True, False)
    assert "DEX 9, STR 2 and Armor 0" in pdf.text(0)


@pytest.mark.parametrize(
    ("gear", "blocks"),
    [([], False), (["Spellbook of Shield"], False), (["Shield (1 Armor)"], True), (GEAR, True)],
)
def test_the_simple_panel_knows_whether_they_can_block(printed, gear, blocks):
    pdf = printed(cairn(inventory=gear), reference="none")
    assert "Weak ✓ Impaired Fast No effect Strong ✓ Impaired" in card(pdf, "Dodge")
    assert card(pdf, "Block").count("✓ Impaired") == 2 * blocks
    assert ("nothing to Block with" in card(pdf, "Block")) != blocks


def test_slots_are_numbered_with_bulky_across_two_and_fatigue_marked(printed):
    pdf = printed(cairn(inventory=[*GEAR, "Ring (petty)"], current={"fatigue": 2}))
    heading = pdf.find("Inventory")
    box = (
        heading["x0"] - 1,
        heading["bottom"],
        heading["x0"] + 4 * MM,
        pdf.find("Hireling")["top"],
    )
    slots = {w["text"]: w["top"] for w in pdf.pages[0].within_bbox(box).extract_words()}
    assert sorted(slots, key=slots.get) == [str(n) for n in range(1, 11)]
    assert slots["3"] == pytest.approx(pdf.find("Chainmail")["top"], abs=4)
    assert slots["5"] - slots["3"] == pytest.approx(14.1 * MM, abs=3)
    assert pdf.crosses(0) == 2


def test_cards_are_numbered_and_show_the_type_large_beside_its_answer(printed):
    ogre = {"name": "Ogre", "count": 9, "statline": "7 HP, 16 STR, stump (d10, strong)"}
    pdf = printed({"game": "cairn", "foes": [ogre]})
    assert pdf.blank_pages == [1]
    assert re.findall(r"Ogre (\d)\b", " ".join(pdf.lines(0) + pdf.lines(2))) == list("123456789")
    assert pdf.size_of("Strong") >= 12
    assert pdf.text().count("Best: Dodge") == 9


def test_an_attack_without_a_type_gets_boxes_and_the_file_one_warning(cli, write):
    foes = "game: cairn\nfoes: [{name: Rat, statline: 'bite (d4), claw (d6)'}]\n"
    result = cli("build", write(f"{foes}---\n{foes}"), "-o", "cards.pdf")
    pdf = Pdf("cards.pdf")
    assert result.stderr.count("warning") == 1
    assert (len(pdf.shapes(0, 4.7)), pdf.faults()) == (16, [])
    assert "Best" not in pdf.text()


@pytest.mark.parametrize(("variant", "answers"), [("simple", 0), ("active", 1)])
def test_a_d4_has_no_best_answer_where_a_defense_only_impairs(printed, variant, answers):
    foes = [{"name": "Gull", "attacks": ["beak (d4, fast)"]}]
    assert printed({"game": "cairn", "foes": foes}, variant=variant).text().count("Best") == answers


def test_one_more_line_makes_a_foes_type_smaller_before_its_card_larger(printed):
    foes = [{"name": "Ogre", "statline": "7 HP, stump (d10, strong)", "notes": words(35)}] * 8
    assert len(printed({"game": "cairn", "foes": foes}, duplex=False).pages) == 1


@pytest.mark.parametrize("count", [80, 1100])
def test_a_wordy_foe_gets_a_larger_card_not_smaller_type(printed, count):
    foes = [{"name": "Rat", "notes": "squeak"}, {"name": "Sage", "notes": words(count)}]
    pdf = printed({"game": "cairn", "foes": foes}, duplex=False)
    sizes = {round(c["size"], 1) for page in pdf.pages for c in page.chars if c["text"] == "x"}
    assert min(sizes) >= 10
    assert (pdf.lacks([words(count)]), pdf.faults()) == ([], [])


def test_the_overview_gives_each_characters_better_defense(write):
    party = sheetgen.load(write([cairn("Armed", inventory=GEAR), cairn("Bare")]))
    simple = Pdf(sheetgen.render(party, party=True)).text(4)
    assert simple.count("Strong: Dodge · Fast: Block") == 1
    assert simple.count("Cannot Block") == 1
    active = Pdf(sheetgen.render(party, party=True, variant="active")).text(4)
    assert "Block 96% Block 96% Block 80%" in active


def test_the_overview_has_magic_free_slots_and_the_state_of_play(printed):
    gear = ["Spellbook: Sleep", "Scroll of Knock (petty)", "Rope", "Lamp (2 charges)"]
    mule = {"name": "Mule", "inventory": ["Relic of Saint Ode"]}
    osric = cairn(inventory=gear, containers=[mule], current={"hp": 1, "fatigue": 1})
    pdf = printed(osric, party=True, reference="none", fillable=True)
    magic = "MAGIC Spellbook: Sleep · Scroll of Knock · Lamp (2 charges) · Relic of Saint Ode"
    assert (magic in pdf.text(1), "6 free slots" in pdf.text(1)) == (True, True)
    assert pdf.reader.get_fields()["Cairn party - Osric HP now"]["/V"] == "1"
