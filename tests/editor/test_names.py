"""A new name goes to all that uses the old one, and taking one away is asked about first."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from samples import OSRIC, edit

FILES = {
    "foes.yaml": """\
game: cairn
types: {bite: fast, club: strong}
foes:
  - {name: Wolf, statline: "4 HP, bite (d6)"}
  - {name: Rat, statline: "1 HP, bite (d4)"}
  - {name: Ogre, statline: "9 HP, club (d10)"}
""",
    "ford.yaml": """\
game: cairn
encounter: Ford
bestiary: foes.yaml
foes: [Wolf, Ogre]
together: [[Wolf, club], [bite]]
""",
    "night.yaml": """\
hack: Night
attributes: {BOD: Body, AGI: Agility, CTRL: Control}
words: {hp: Grit}
pools: [Magic Dice]
sections: [Ideology]
""",
    "crew/ida.yaml": """\
game: ../night.yaml
name: Ida
stats: {BOD: 9, agi: 8, Control: 7}   # rolled
grit: 3
magic dice: 2
ideology: None at all
current: {ctrl: 5, magic_dice: 1}
""",
    "ghouls.yaml": "game: night.yaml\nfoes:\n  - Ghoul: 4 Grit, 12 BOD, 3 CTRL, bite (d6)\n",
    "osric.yaml": f"{OSRIC}inventory: [Spade (d8), Rope]\nparry_with: Spade\n",
}


@pytest.fixture(autouse=True)
def folder(write, in_an_empty_folder):
    for name, text in FILES.items():
        write(text, name)


def texts():
    return {name: edit(name) for name in FILES}


@pytest.mark.parametrize(
    ("file", "path", "value", "expected"),
    [
        (
            "foes.yaml",
            ["foes", 0, "name"],
            "Warg",
            {"ford.yaml": ["[Warg, Ogre]", "[[Warg, club]"]},
        ),
        (
            "foes.yaml",
            ["foes", 2, "statline"],
            "9 HP, maul (d10)",
            {"ford.yaml": ["[Wolf, maul]"], "foes.yaml": ["{bite: fast, maul: strong}"]},
        ),
        (
            "foes.yaml",
            ["foes", 0, "statline"],
            "4 HP, snap (d6)",
            {"ford.yaml": ["[snap]"], "foes.yaml": ["{snap: fast, bite: fast,"]},
        ),
        ("osric.yaml", ["inventory", 0, "name"], "Pick (d8)", {"osric.yaml": ["parry_with: Pick"]}),
        (
            "night.yaml",
            ["attributes", 2, "name"],
            "NRV",
            {"crew/ida.yaml": ["nrv: 7}   # rolled", "{nrv: 5"], "ghouls.yaml": ["3 NRV"]},
        ),
        ("night.yaml", ["attributes", 2, "note"], "Nerve", {"crew/ida.yaml": ["ctrl: 7"]}),
        (
            "night.yaml",
            ["words", "hp"],
            "Sap",
            {"crew/ida.yaml": ["hp: 3"], "ghouls.yaml": ["4 Sap"]},
        ),
        ("night.yaml", ["pools"], "Mana", {"crew/ida.yaml": ["mana: 2", "mana: 1"]}),
        ("night.yaml", ["sections"], "Creed", {"crew/ida.yaml": ["creed: None at all"]}),
    ],
)
def test_a_rename_carries_through_as_one_step(client, check, file, path, value, expected):
    asked = client.open(file)
    client.set(asked, path, value)
    assert [
        (name, x) for name, parts in expected.items() for x in parts if x not in edit(name)
    ] == []
    assert check(Path())["problems"] == []
    renamed = texts()
    assert {name for name in FILES if renamed[name] != FILES[name]} == {file, *expected}
    client.step(asked)
    assert texts() == FILES
    client.step(asked, redo=True)
    assert texts() == renamed


@pytest.mark.parametrize(
    ("file", "action", "path", "value", "said"),
    [
        ("foes.yaml", "remove", ["foes", 0], "", '"Wolf" is used by Ford in ford.yaml'),
        ("foes.yaml", "set", ["foes", 0, "name"], "Rat", '"Wolf" is used by Ford in ford.yaml'),
        (
            "foes.yaml",
            "set",
            ["foes", 2, "statline"],
            "9 HP",
            '"club" is used by Ford in ford.yaml',
        ),
        ("ford.yaml", "remove", ["foes", 0], "", '"Wolf" is used by Ford in ford.yaml'),
        ("ford.yaml", "remove", ["foes", 1], "", '"club" is used by Ford in ford.yaml'),
        ("osric.yaml", "remove", ["inventory", 0], "", '"Spade" is used by Osric in osric.yaml'),
        ("night.yaml", "unset", ["pools"], "", '"Magic Dice" is used by Ida in crew/ida.yaml'),
        ("night.yaml", "set", ["pools"], "Name", '"Magic Dice" is used by Ida in crew/ida.yaml'),
    ],
)
def test_taking_away_a_name_in_use_is_asked_about(client, file, action, path, value, said):
    asked, change = client.open(file), {"action": action, "path": path, "value": value}
    assert (client.edit(asked, change)["question"]["words"], texts()) == (said, FILES)
    answer = client.edit(asked, change | {"isSure": True})
    assert edit(file) != FILES[file]
    if action == "remove":
        assert answer["view"]["problems"] == []


@pytest.mark.parametrize(("name", "user"), [("foes", "ford.yaml"), ("Night", "ghouls.yaml")])
def test_deleting_a_file_in_use_is_asked_about(client, name, user):
    chosen = [each for each in client.documents() if each["name"] == name]
    answer = client.post("delete", documents=chosen)
    assert (answer.status_code, user in answer.json["message"], texts()) == (428, True, FILES)
    assert client.post("delete", documents=chosen, isSure=True).status_code == 200


def test_damage_that_is_typed_under_more_takes_the_place_of_that_in_the_name(client, check):
    asked = client.open("osric.yaml")
    for typed in ("d", "d1", "d10"):
        client.set(asked, ["inventory", 0, "damage"], typed)
    assert "d8" not in edit("osric.yaml")
    assert check(Path("osric.yaml")).one["inventory"][0]["damage"] == "d10"


def test_a_name_is_typed_through_nothing_and_through_anothers(tab):
    for name in ("foes.yaml", "ford.yaml"):
        tab.write(name, FILES[name])
    box = tab.open("foes.yaml").field("Foe 1: Name")
    for typed in ("", "Rat"):
        box.fill(typed)
        tab.shows("Saved when you leave this box")
    box.press_sequentially(" king")
    tab.saved("foes.yaml")
    assert tab.read("ford.yaml") == FILES["ford.yaml"].replace("Wolf", "Rat king")
    tab.press("Remove foe 1")
    tab.shows('"Rat king" is used by Ford in ford.yaml')
    tab.press("Cancel")
    expect(box).to_have_value("Rat king")
    box.fill("")
    box.blur()
    tab.press("Change it anyway")
    tab.shows("a foe needs")


@pytest.mark.parametrize("way", ["reload", "back", "back from the question"])
def test_what_is_held_back_is_not_lost_by_leaving(tab, way):
    for name in ("foes.yaml", "ford.yaml"):
        tab.write(name, FILES[name])
    tab.open().follow("foes")
    tab.field("Foe 3: Statline").fill("33 HP")
    tab.shows("Saved when you leave this box")
    if way == "back from the question":
        tab.field("Foe 3: Statline").blur()
        tab.shows("Are you sure?")
    tab.page.reload() if way == "reload" else tab.page.go_back()
    tab.page.goto(f"{tab.address}#")
    expect(tab.page.locator(".mark.error")).to_have_text("Has mistakes")
    assert "33 HP" in tab.read("foes.yaml")


def test_a_rename_that_is_typed_slowly_is_one_step(tab):
    for name in ("foes.yaml", "ford.yaml"):
        tab.write(name, FILES[name])
    box = tab.open("foes.yaml").field("Foe 3: Statline")
    for typed in ("club (d10", "", "maul (d", "maul (d8)"):
        box.fill(f"9 HP, {typed}")
        tab.page.wait_for_timeout(300 if typed else 1700)
    assert "maul (d8)" in tab.saved("foes.yaml") and "[Wolf, maul]" in tab.read("ford.yaml")
    tab.press("Undo")
    expect(box).to_have_value("9 HP, club (d10)")
    assert tab.read("ford.yaml") == FILES["ford.yaml"]


def test_a_rename_that_cannot_reach_a_user_is_refused_and_changes_nothing(client):
    edit("ford.yaml", "[Wolf, Ogre]", "[&first Wolf, Ogre]\nnotes: *first")
    before = texts()
    answer = client.set(client.open("foes.yaml"), ["foes", 0, "name"], "Warg")
    assert "That was not changed" in answer["refusal"]
    assert (answer["text"], texts()) == (before["foes.yaml"], before)


def test_a_rename_asks_about_a_user_whose_syntax_is_broken(client):
    edit("ford.yaml", "[Wolf, Ogre]", "[Wolf, Ogre")
    before = texts()
    answer = client.set(client.open("foes.yaml"), ["foes", 0, "name"], "Warg")
    assert "ford.yaml may use that name" in answer["question"]["words"]
    assert texts() == before


def test_a_stray_key_with_the_name_of_a_list_is_removed(client):
    edit("foes.yaml", "types:", "inventory: [Rope]\ntypes:")
    client.edit(client.open("foes.yaml"), {"action": "rekey", "path": ["inventory"], "value": ""})
    assert texts() == FILES


def test_a_bracket_that_is_being_typed_is_no_part_of_a_name(client):
    asked = client.open("osric.yaml")
    for length in range(1, 11):
        client.set(asked, ["inventory", 0, "name"], "Sabre (d8)"[:length], isTyping=True)
    assert edit("osric.yaml").endswith("parry_with: Sabre\n")


def test_a_key_that_the_form_does_not_know_is_shown_and_moved_or_removed(tab):
    typed = OSRIC.replace("wil:", "nerve:") + "cash: 12\nmood: [grim, tired]\n"
    tab.write("a.yaml", typed + "inventory: [{name: Rope, length: 50 ft}]\n")
    page = tab.open("a.yaml").page
    tab.shows("mood: grim, tired")
    for key, label in (("nerve", "WIL"), ("cash", "Gold"), ("length", "Note")):
        page.get_by_label(f"Move {key} to").select_option(label)
        expect(page.get_by_label(f"Move {key} to")).to_have_count(0)
    tab.press("Remove mood")
    expect(page.locator(".stranger")).to_have_count(0)
    assert tab.saved("a.yaml") == f"{OSRIC}gold: 12\ninventory: [{{name: Rope, note: 50 ft}}]\n"


def test_a_new_hack_has_its_attributes_and_a_box_for_its_slots(tab):
    tab.open().press("New…")
    tab.page.get_by_label("Hack", exact=True).check()
    tab.field("Name").fill("Moss")
    tab.page.get_by_label("Into the sub-folder").fill("camp")
    tab.press("Create")
    expect(tab.field("Field 1: Label")).to_have_value("STR")
    tab.field("How many, or none").fill("12")
    assert tab.saved("camp/moss.yaml").endswith("slots: 12\n")
    tab.press("Split into groups")
    assert "Hands: 2" in tab.saved("camp/moss.yaml")
