"""A game is added by one entry in the table of games, and changes no other game's pages."""

import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from pdfs import Pdf
from samples import HEADER, cairn
from tiny import TINY

import sheetgen
from sheetgen.games import GAMES

PAGES = {
    "sheet": "{{ character.name }} has nerve {{ character.nerve }}",
    "reference": "Play it {{ tiny.variant }} with {{ tiny.optional_rules | join or 'no owls' }}",
    "party": "{{ title }}: {{ party | join(', ', 'name') }}",
    "foes": "{{ title }}: {{ cards | length }} cards",
}


@pytest.fixture(autouse=True)
def third_game(monkeypatch, write):
    monkeypatch.setitem(GAMES, "tiny", TINY)
    for page, text in PAGES.items():
        write(f"<main><p>{text}</p></main>", f"pages/tiny/{page}.html")


def test_its_keys_tell_the_game_and_are_validated(check):
    assert check("name: Pip\nnerve: 4").one == {
        "game": "tiny",
        "name": "Pip",
        "nerve": 4,
        "tricks": [],
    }
    assert check("foes: [{name: Tom, claws: 2}]").one == {"name": "Tom", "count": 1, "claws": 2}
    check("name: Pip\nnerve: 7").says("error", 2, "1 to 6")


def test_it_need_not_have_every_kind(check):
    check("game: tiny\nitems: [Cheese]").says("error", 1, "TINY mice has no items")
    assert check("encounter: Cats\nfoes: [Tom]").one["game"] == "rollbard"


def test_it_shares_a_roster_with_another_game(check):
    rows = f"{HEADER},nerve,Trick 2,trick 1\nWren,6,8,10,12,,,\nPip,,,,,4,Hide,Nibble"
    wren, pip = check(rows, "club.csv")["characters"]
    assert (wren["game"], pip["game"], pip["nerve"]) == ("rollbard", "tiny", 4)
    assert pip["tricks"] == [{"name": "Nibble"}, {"name": "Hide"}]
    check("name,game\nPip,tiny", "club.csv").says("error", 1, "a TINY mice roster", "nerve")


def test_it_is_in_the_schema(cli):
    editor = jsonschema.Draft202012Validator(json.loads(cli("schema").stdout))
    assert [editor.is_valid({"name": "Pip", "nerve": nerve}) for nerve in (6, 7)] == [True, False]


def test_each_game_takes_only_its_own_variant(printed):
    party = [{"name": "Pip", "nerve": 4}, {"game": "tiny", "foes": ["Tom"]}]
    grim = printed(party, templates="pages", party=True, variant="grim", optional_rule="owls")
    assert grim.text() == (
        "Pip has nerve 4 Play it grim with owls TINY mice foes: 1 cards TINY mice party: Pip"
    )
    active = printed(party, templates="pages", variant="active", optional_rule="enhanced")
    assert active.text(1) == "Play it cozy with no owls"
    assert printed(cairn(), variant="grim", optional_rule="owls").data == printed(cairn()).data
    with pytest.raises(ValueError, match='needs the variant "grim"'):
        sheetgen.render([], variant="active", optional_rule="owls")


def test_the_commands_offer_it():
    program = """
from tiny import TINY
from sheetgen.games import GAMES
GAMES["tiny"] = TINY
from sheetgen.cli.commands import main
for command in (
    "new Pip --game tiny -o pregens/pip.yaml",
    "generate --game tiny --count 1",
    "build pregens --variant grim --templates pages -o mice.pdf",
):
    assert not main(command.split(), standalone_mode=False)
"""
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parent)}
    subprocess.run([sys.executable, "-c", program], env=env, check=True)
    pdf = Pdf("mice.pdf")
    assert ("has nerve 2" in pdf.text(0), pdf.text(2)) == (True, "Pip has nerve 3")
    assert pdf.text(3) == "Play it grim with no owls"
