"""A character's state, a house rule and an attack's tags reach every figure that they should."""

from pathlib import Path

import pytest
from samples import cairn

PIKE = ["Pike (d10, bulky)"]
PANICKED = cairn(inventory=PIKE, current={"panicked": True, "hp": 3})


def fight(*attacks, **more):
    foe = {"name": "Wight", "attacks": list(attacks), **more}
    return {"game": "cairn", "encounter": "The crypt", "foes": [foe]}


@pytest.fixture
def rows(printed):
    """These are the lines of an encounter's page, as its table reads."""
    return lambda *documents: printed(list(documents), reference="none").lines(0)


@pytest.mark.parametrize("large_print", [False, True])
def test_a_panicked_character_rolls_a_d4_on_the_sheet(printed, large_print):
    text = printed(PANICKED, reference="none", large_print=large_print).text()
    assert "d6 25% 58%" in text
    assert "Panicked: you have 0 HP, and fight back and parry with a d4." in text
    assert text.count("d10") == 2, "only the inventory and the foe's dice have one"


def test_a_panicked_character_rolls_a_d4_in_an_encounter_and_the_overview(printed):
    pdf = printed(
        [fight("claw (d6, fast)", "fist (d8, strong)"), PANICKED], reference="none", party=True
    )
    assert "Parry d6 wins 25%" in pdf.lines(0)
    assert "0 HP · 0 Armor · Panicked" in pdf.lines(0)
    assert "Pike (d4, Impaired)" in pdf.text(2)


def test_an_encounter_parries_with_the_chosen_weapon(rows):
    osric = cairn(inventory=[*PIKE, "Dagger (d6)"], parry_with="Dagger")
    assert "Parry d6 wins 42%" in rows(fight("claw (d6, fast)", "fist (d8, strong)"), osric)


@pytest.mark.parametrize(
    "note", ["ignores armor", "_Ignores Armour_", "ignoring armor", "ignoriert Rüstung"]
)
def test_an_attack_that_ignores_armor_is_figured_without_it(rows, note):
    lines = rows(fight(f"touch (d6, {note}, fast)", "fist (d6, fast)"), cairn(armor=3, hp=3))
    fighting_back = [line for line in lines if line.startswith("Fight back ")]
    assert fighting_back == ["Fight back 3.5 50%", "Fight back 1.0 0%"]
    assert [line for line in lines if "Not counted" in line] == []


@pytest.mark.parametrize(
    "note", ["Enhanced against the unarmored", "ignores 1 Armor", "STR damage"]
)
def test_any_other_note_is_marked_as_not_counted(rows, note):
    lines = rows(fight("fist (d6, fast)", f"touch (d6, fast, {note})"), cairn(armor=3, hp=3))
    assert "Fight back 1.0 0%" in lines
    assert f"Not counted for touch: {note}" in lines


def test_a_foes_own_notes_are_marked_as_not_counted(rows):
    encounter = fight("touch (d6, fast)", notes="Its blows pass through metal.")
    assert "A foe’s notes are not counted." in rows(encounter, cairn())


@pytest.mark.parametrize(("key", "state"), [("str", "Dead"), ("dex", "Paralyzed")])
def test_someone_who_cannot_act_gets_no_figures(printed, key, state):
    pdf = printed([fight("claw (d6, fast)"), cairn(current={key: 0})], reference="none")
    assert f"Best choice {state}" in pdf.lines(0)
    assert "%" not in pdf.text(0)
    assert "STR: dead. DEX: paralyzed." in pdf.text(1)


def test_a_weapon_that_is_used_up_is_nothing_to_block_with(rows):
    lines = rows(fight("claw (d6, fast)"), cairn(inventory=["Darts (d6, 0 uses)"]), PANICKED)
    assert any(line.startswith("Block No weapon or shield") for line in lines)


def test_the_back_agrees_with_a_house_rule_for_slots(printed):
    pdf = printed([cairn(slots=5), cairn()])
    assert "All 5 full means 0 HP" in pdf.text(0)
    assert "You have 5 slots" in pdf.text(1)
    assert "All 5 full puts you at 0 HP" in pdf.text(1)
    assert "You have 10 slots" in pdf.text(3)


def test_rules_that_are_printed_once_are_printed_for_each_house_rule(printed):
    pdf = printed([cairn(slots=5), cairn(), cairn(slots=10)], reference="once")
    assert "You have 5 slots" in pdf.text(3)
    assert "You have 10 slots" in pdf.text(4)
    assert len(pdf.pages) == 5


def test_large_print_has_the_optional_rule_even_with_no_odds(cli):
    rules = ("--variant=active", "--optional-rule=disadvantage")
    cli("blank", "--game=cairn", "--large-print", "--format=html", *rules)
    sheet, _ = Path("output/cairn-blank.html").read_text("utf-8").split("<h1>Cairn rules")
    assert "Block against strong, have <b>disadvantage</b>" in sheet
