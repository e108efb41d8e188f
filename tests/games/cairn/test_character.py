import pytest
from samples import OSRIC, cairn

PLAIN = {"bulky": False, "petty": False, "blast": False}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Chainmail (2 Armor, bulky)", {"name": "Chainmail", "armor": 2, "bulky": True}),
        ("Shield (+1 armour)", {"name": "Shield", "armor": 1}),
        ("Knives (1D6 + d6)", {"name": "Knives", "damage": "d6+d6"}),
        ("Bomb (d8 blast; 1 use)", {"name": "Bomb", "damage": "d8", "blast": True, "uses": 1}),
        ("Axe (rusty, d8, Bob's)", {"name": "Axe", "damage": "d8", "note": "rusty, Bob's"}),
        ("Awl (ignores 1 Armor)", {"name": "Awl", "note": "ignores 1 Armor"}),
        ({"Mail": "2 Armor, bulky"}, {"name": "Mail", "armor": 2, "bulky": True}),
        ("Plate (3 Armor and bulky)", {"name": "Plate", "armor": 3, "bulky": True}),
        ("Bow (d6 ranged)", {"name": "Bow", "damage": "d6", "note": "ranged"}),
        ({"Salve": "heals d6 STR"}, {"name": "Salve", "note": "heals d6 STR"}),
        ("Map (torn) of Vald", {"name": "Map (torn) of Vald"}),
        ("Bow (d6) (bulky)", {"name": "Bow", "damage": "d6", "bulky": True}),
        ({"Ring (petty, gold)": "Hums"}, {"name": "Ring", "petty": True, "note": "gold; Hums"}),
        (
            {"name": "Pike", "damage": 10, "bulky": "yes"},
            {"name": "Pike", "damage": "d10", "bulky": True},
        ),
    ],
)
def test_the_forms_of_an_item(check, typed, read):
    character = check(cairn(inventory=[typed])).one
    assert character["inventory"] == [PLAIN | read]
    assert check(character).one == character


def test_an_item_reads_back_the_same_when_its_name_has_two_brackets(check):
    character = check(cairn(inventory=["Key (iron) (rusty)"])).one
    assert check(character).one == character


def test_armor_is_summed_up_to_three_unless_it_is_given(check):
    worn = ["Plate (3 Armor)", "Helm (1 Armor)"]
    assert check(cairn(inventory=worn)).one["armor"] == 3
    assert check(cairn(inventory=worn, armor=0)).one["armor"] == 0
    assert check(cairn(containers=[{"name": "Mule", "inventory": worn}])).one["armor"] == 0


def test_the_stats_tell_the_game_and_scars_may_raise_them(check):
    read = check("name: A\nstats: {Strength: 19, DEX: 3, will: 9}\nHP: 9").one
    assert (read["game"], read["stats"], read["hp"]) == (
        "cairn",
        {"str": 19, "dex": 3, "wil": 9},
        9,
    )


@pytest.mark.parametrize(
    ("text", "severity", "said"),
    [
        ("armor: 4", "error", "at most 3"),
        ("inventory: [Plate (4 Armor)]", "error", "at most 3"),
        (f"inventory: [{'a (bulky), ' * 5} b]", "error", "take 11 slots"),
        (f"inventory: [{'a, ' * 8}]\ncurrent: {{fatigue: 3}}", "error", "and Fatigue take 11"),
        (f"inventory: [{'a (bulky), ' * 5} b (petty)]", "warning", "0 HP"),
        ("containers: [{name: Sack, slots: 1, inventory: [a, b]}]", "error", "take 2"),
        ("current: {hp: 5}", "error", "maximum of 4"),
        ("current: {dex: 10}", "error", "maximum of 9"),
        ("current: {deprived: maybe}", "error", "true or false"),
        ("inventory: [{name: a, bulky: true, petty: true}]", "error", "both"),
        ("inventory: [{name: a, damage: 2d6}]", "warning", "d6+d6"),
        ("inventory: [{name: a, damage: d7}]", "error", "d6+d6"),
        ("inventory: [Axe (2d6)]", "warning", "d6+d6"),
        ("inventory: [Axe d8 sharp]", "warning", "does not count as damage"),
        ("inventory: ['Dagger (d6']", "warning", "does not count as damage"),
        ("inventory: ['Helm [1 Armor]']", "warning", "does not count as armor"),
        ("inventory: Sword (d8), Mail (2 Armor)", "error", "several things"),
        ("inventory: [Axe (bulkey)]", "warning", '"bulky"'),
        ("inventory: [{name: Axe (d6), damage: d8}]", "warning", "remove one"),
    ],
)
def test_a_broken_rule_is_stated(check, text, severity, said):
    check(OSRIC + text).says(severity, 5, said)


def test_hp_is_needed(check):
    check(OSRIC.replace("hp: 4", "")).says("error", 1, "needs HP")


def test_a_container_may_be_exactly_full(check):
    sack = {"name": "Sack", "slots": 3, "inventory": ["Pike (bulky)", "Rope", "Ring (petty)"]}
    assert len(check(cairn(containers=[sack])).one["containers"][0]["inventory"]) == 3


def test_a_score_may_be_at_its_maximum(check):
    assert check(cairn(current={"hp": 4, "dex": 9})).one["current"] == {"hp": 4, "dex": 9}
