import pytest
from samples import OSRIC, cairn

import sheetgen
from sheetgen.games.cairn.panel import Panel

GEAR = ["Dagger (d6)", "Spade (d8)", "Grenade (d12, blast)", "Dart (d10, 1 use)", "Rope"]


@pytest.mark.parametrize(
    ("inventory", "chosen", "fights", "parries"),
    [
        (GEAR, None, "Spade", "Spade"),
        (GEAR, "dagger", "Spade", "Dagger"),
        (GEAR, "Dagger (d6)", "Spade", "Dagger"),
        (GEAR, "Dart", "Spade", "Dart"),
        (GEAR[2:], None, "Unarmed", "Unarmed"),
        (["Javelins (d8, 3 uses)", "Knives (d6+d6)", "Club (d6)"], None, "Knives", "Knives"),
    ],
)
def test_the_weapon(write, inventory, chosen, fights, parries):
    (document,) = sheetgen.load(write(cairn(inventory=inventory, parry_with=chosen)))
    panel = Panel(document.content, "simple", ())
    assert (panel.weapon.name, panel.parry_weapon.name) == (fights, parries)


@pytest.mark.parametrize(
    ("inventory", "chosen", "mend"),
    [
        ("[Dagger (d6)]", "Dager", 'did you mean "Dagger"?'),
        ("[Dagger (d6), Rope]", "Rope", "no damage die"),
        ("[Dagger (d6), Axe (d8)]", "Halberd", '"Dagger" and "Axe"'),
        ("[]", "Halberd", "add it there"),
    ],
)
def test_parry_with_has_to_name_a_weapon(check, inventory, chosen, mend):
    checked = check(f"{OSRIC}inventory: {inventory}\nparry_with: {chosen}").says("error", 6, mend)
    assert checked["problems"][0]["path"] == ["parry_with"]


def test_roll_and_hirelings_read_back_the_same(check):
    dob = {"name": "Dob", "statline": "2 HP, cudgel (d6)", "inventory": ["Torch"]}
    typed = cairn(stats={"str": "ROLL", "dex": 9, "wil": 3}, hp="roll", hirelings=[dob])
    read = check(typed | {"current": {"str": 18, "hp": 6}}).one
    assert (read["stats"]["str"], read["hp"], read["hirelings"][0]["hp"]) == ("roll", "roll", 2)
    assert check(read).one == read
    assert check("name,str,dex,wil,hp\nIo,roll,roll,roll,roll", "a.csv").one["hp"] == "roll"
    check(OSRIC.replace("hp: 4", "hp: 1d6")).says("error", 4, '"roll" to leave it for pencil')
