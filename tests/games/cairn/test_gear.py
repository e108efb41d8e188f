"""Gear as rulebooks and players write it."""

from pathlib import Path

import pytest
from pdfs import MM
from samples import OSRIC, cairn

PLAIN = {"bulky": False, "petty": False, "blast": False}
WHISTLE = {"name": "Eel whistle", "charges": 2, "note": "Calls one eel.", "recharge": "soak it."}
PIKE = {"name": "Pike", "damage": "d8", "bulky": True, "note": "4s"}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Owl lamp, _bulky_", {"name": "Owl lamp", "bulky": True}),
        ("Moon pin, 1 use, _petty_", {"name": "Moon pin", "uses": 1, "petty": True}),
        ("Spurs, +1 Armor", {"name": "Spurs", "armor": 1}),
        ("Thorn flail (d8), 2 charges", {"name": "Thorn flail", "damage": "d8", "charges": 2}),
        ("Tin wasp, awl, d6 damage.", {"name": "Tin wasp", "damage": "d6", "note": "awl"}),
        ("Oar d8 damage, 1 Charge", {"name": "Oar", "damage": "d8", "charges": 1}),
        ("Owl lamp, 2 charges (petty)", {"name": "Owl lamp", "charges": 2, "petty": True}),
        ("Gloves _(petty)_", {"name": "Gloves", "petty": True}),
        ("### [Moon pin](/relics/pin), 1 use", {"name": "Moon pin", "uses": 1}),
        ("Ring (petty, 1,200gp)", {"name": "Ring", "petty": True, "note": "1,200gp"}),
        ("Headstone, blank", {"name": "Headstone, blank"}),
        ("Headstone, blank (bulky)", {"name": "Headstone, blank", "bulky": True}),
        ("Snare (d6 STR damage)", {"name": "Snare", "damage": "d6", "note": "STR damage"}),
        ("Salve (d6 STR restored)", {"name": "Salve", "note": "d6 STR restored"}),
        ("Lamp (Recharge: moonlight)", {"name": "Lamp", "recharge": "moonlight"}),
        (
            "Lamp, 3 charges. **Recharge**: bury it, then wait, petty",
            {"name": "Lamp", "charges": 3, "recharge": "bury it, then wait", "petty": True},
        ),
        ("Scroll of Knock (petty)", {"name": "Scroll of Knock", "petty": True}),
        ("Scroll case", {"name": "Scroll case"}),
        ("Black and gold plate (3 Armor)", {"name": "Black and gold plate", "armor": 3}),
        ({"name": "Scroll", "petty": False}, {"name": "Scroll"}),
        ("Eel whistle, 2 charges. Calls one eel. Recharge: soak it.", WHISTLE),
        ("Eel whistle (2 charges). Calls one eel. **Recharge**: soak it.", WHISTLE),
        ({"Eel whistle, 2 charges. Calls one eel. Recharge": "soak it."}, WHISTLE),
        ({"Eel whistle": "2 charges. Calls one eel. Recharge: soak it."}, WHISTLE),
        (
            "Eel whistle, 2 charges. Bite it (d4 damage) to call an eel.",
            {"name": "Eel whistle", "charges": 2, "note": "Bite it (d4 damage) to call an eel."},
        ),
        ("**Moth jar** (glows at dusk)", {"name": "Moth jar", "note": "glows at dusk"}),
        (
            "**Tea:** Heals d4 STR over a Watch (8 hours).",
            {"name": "Tea", "note": "Heals d4 STR over a Watch (8 hours)."},
        ),
        ("Tin coat: Armour 1. Dented.", {"name": "Tin coat", "armor": 1, "note": "Dented."}),
        ({"Tin coat": "Armour 1. Dented."}, {"name": "Tin coat", "armor": 1, "note": "Dented."}),
        ("Pike (4s): d8 Damage, Bulky.", PIKE),
        ({"Pike (4s)": "d8 Damage, Bulky."}, PIKE),
        ("Keg (d8, blast damage)", {"name": "Keg", "damage": "d8", "blast": True}),
        ("bow d6", {"name": "bow", "damage": "d6"}),
        ("Spellbook: Sleep (petty)", {"name": "Spellbook: Sleep", "petty": True}),
        ("St. Ola's 10 ft. Pole", {"name": "St. Ola's 10 ft. Pole"}),
    ],
)
def test_the_forms_of_gear(check, typed, read):
    character = check(cairn(inventory=[typed])).one
    assert character["inventory"] == [PLAIN | read]
    assert check(character).one == character


@pytest.mark.parametrize(
    ("typed", "read", "said"),
    [
        (
            "Sled (_bulky_ when dragged)",
            {"name": "Sled", "note": "_bulky_ when dragged"},
            "one slot",
        ),
        ("14 Gold Pieces", {"name": "14 Gold Pieces"}, 'after "gold:"'),
        ("Goat (+3 slots)", {"name": "Goat", "note": "+3 slots"}, '"containers:"'),
        ("Scroll of Knock", {"name": "Scroll of Knock"}, '"(petty)"'),
        ("Helmet and Shield (+2 Armor)", {"name": "Helmet and Shield", "armor": 2}, "two entries"),
        ("Wand, d6 charges", {"name": "Wand", "note": "d6 charges"}, "(3 charges)"),
        ("Tonic (d6 STR)", {"name": "Tonic", "note": "d6 STR"}, "does not count as damage"),
        ("Axe (d8), silvered", {"name": "Axe", "damage": "d8", "note": "silvered"}, "one thing"),
        ("Maul (2d6 damage)", {"name": "Maul", "damage": "2d6"}, "no odds"),
        ("Fatigue x2", {"name": "Fatigue x2"}, '"current:"'),
        ("3d6 Gold Pieces", {"name": "3d6 Gold Pieces"}, 'after "gold:"'),
        ("Wand (three charges)", {"name": "Wand", "note": "three charges"}, "(3 charges)"),
        ("Pouch (d6 gems)", {"name": "Pouch", "note": "d6 gems"}, "does not count as damage"),
    ],
)
def test_gear_that_may_be_meant_otherwise_is_read_with_the_mend(check, typed, read, said):
    (character,) = check(cairn(inventory=[typed])).says("warning", 9, said)["characters"]
    assert character["inventory"] == [PLAIN | read]


def test_where_commas_part_the_items_a_tag_stays_with_its_own(cli, check, write):
    header = "Timestamp,Character name?,Your STR?,Your DEX?,Your WIL?,Your HP?,Your gear?"
    form = header + '\n1,Ida,9,9,9,3,"{}"'
    cli("import", write(form.format("Axe, d8, bulky, Chainmail, 2 Armor, Rope"), "form.csv"))
    read = check(Path("ida.yaml"))
    assert read["characters"][0]["inventory"] == [
        PLAIN | {"name": "Axe", "damage": "d8", "bulky": True},
        PLAIN | {"name": "Chainmail", "armor": 2},
        PLAIN | {"name": "Rope"},
    ]


@pytest.mark.filterwarnings("ignore:.*no odds")
def test_a_weapon_without_odds_is_printed_with_its_dice(printed):
    pdf = printed(cairn(inventory=["Maul (2d6 damage)", "Knife (d6)"]), reference="none")
    assert "2d6" in pdf.text()
    assert "With Knife" in pdf.text()


def test_a_tag_after_a_comma_never_stops_a_file_that_used_to_open(check):
    nine = ["Rope"] * 9
    read = check(cairn(inventory=[*nine, "Owl lamp, bulky"])).says("warning", 9, "take 11 slots")
    assert len(read["characters"][0]["inventory"]) == 10
    check(cairn(inventory=[*nine, "Owl lamp (bulky)"])).says("error", 9, "take 11 slots")
    check(cairn(inventory=["Shell, 4 Armor"])).says("warning", 9, "at most 3")


@pytest.mark.parametrize("typed", ['"1,200"', "1 200", "1.200", "1200"])
def test_gold_may_have_a_thousands_mark(check, typed):
    assert check(f"{OSRIC}gold: {typed}").one["gold"] == 1200


def test_the_coins_slot_gives_a_warning_at_most(check):
    assert check(cairn(gold=99, inventory=["Rope"] * 9)).one
    check(cairn(gold=100, inventory=["Rope"] * 9)).says("warning", 10, "coins fill all 10")
    check(cairn(gold=150, inventory=["Rope"] * 10)).says("warning", 8, "take 11 slots")


def test_slots_may_be_a_house_rule(check):
    assert check(cairn(slots=12, inventory=["Rope"] * 11)).one["slots"] == 12
    check(cairn(slots=6, inventory=["Rope"] * 7)).says("error", 10, "has 6")
    assert "slots" not in check(OSRIC).one


def test_a_rosters_own_column_about_slots_does_not_stop_it(check):
    roster = "name,str,dex,wil,hp,inventory,{}\nA,9,9,9,3,a; b; c,{}"
    assert check(roster.format("slots", 12), "a.csv").one["slots"] == 12
    for heading, cell in (("slot", "Sat 2pm"), ("slots", "Sat 2pm"), ("slots", 2)):
        read = check(roster.format(heading, cell), "a.csv")
        assert ([p["severity"] for p in read["problems"]], len(read["characters"])) == (
            ["warning"],
            1,
        )


def slot_numbers(pdf):
    heading = pdf.find("Inventory")
    box = (heading["x0"] - 1, heading["bottom"], heading["x0"] + 12, pdf.pages[0].height - 50)
    return [int(word) for word in pdf.text(0, box).split() if word.isdigit()]


@pytest.mark.parametrize(("uses", "boxes"), [(0, 0), (3, 3), (20, 20), (25, 0)])
def test_each_use_has_a_box(printed, uses, boxes):
    pdf = printed(cairn(inventory=[f"Arrows ({uses} uses)"]), reference="none")
    row = (105 * MM, pdf.find("Inventory")["bottom"], 200 * MM, pdf.find("Arrows")["top"] + 17 * MM)
    round_ones = [shape for shape in pdf.shapes(0, 4.6, row) if is_a_circle(shape)]
    assert (len(round_ones), f"{uses} uses" in pdf.text(), pdf.faults()) == (boxes, True, [])


def is_a_circle(shape):
    return len({(round(x, 1), round(y, 1)) for x, y in shape["pts"]}) <= 5


def test_the_sheet_shows_charges_the_coins_slot_and_a_house_rule(printed):
    lamp = {"name": "Owl lamp", "charges": 2, "recharge": "Leave it under a full moon"}
    pdf = printed(cairn(gold=150, slots=12, inventory=[lamp, "Spurs, +1 Armor"]), reference="none")
    wanted = ["2 charges", "Recharge: Leave it under a full moon", "+1 Armor", "All 12 full"]
    assert [words for words in wanted if words not in pdf.text()] == []
    assert any(line.endswith("3 Coins One slot, by our reading 150 gold") for line in pdf.lines(0))
    assert (slot_numbers(pdf), pdf.faults()) == (list(range(1, 13)), [])


def test_more_slots_than_the_page_holds_are_counted(printed):
    pdf = printed(cairn(slots=40), reference="none")
    drawn = slot_numbers(pdf)[9:]
    last = next(number for number in drawn if number + 1 not in drawn)
    assert (len(pdf.pages), f"{40 - last} more slots" in pdf.text(), pdf.faults()) == (1, True, [])


@pytest.mark.filterwarnings("ignore:.*0 HP")
@pytest.mark.parametrize(("items", "now"), [(9, "2"), (10, "0")])
def test_a_full_pack_shows_0_hp_now(printed, items, now):
    pdf = printed(cairn(inventory=["Rope"] * items, current={"hp": 2}), reference="none")
    label = pdf.pages[0].search(r"WIL\s+(HP)", main_group=1)[0]
    beside = (label["x0"] + 6, label["bottom"], label["x1"] + 32, label["bottom"] + 30)
    assert pdf.text(0, beside) == now


def test_uses_and_charges_keep_their_maximum(check, printed):
    gear = ["Owl lamp (1/2 charges)", {"name": "Oil", "uses": 0, "max_uses": 3}]
    lamp, _ = check(cairn(inventory=gear)).one["inventory"]
    assert (lamp["name"], lamp["charges"], lamp["max_charges"]) == ("Owl lamp", 1, 2)
    pdf = printed(cairn(inventory=gear), reference="none")
    assert ("2 charges" in pdf.text(), "3 uses" in pdf.text(), pdf.crosses(0)) == (True, True, 4)
    check(cairn(inventory=["Oil (4/3 uses)"])).says("warning", 9, "above its maximum of 3")
