"""A game is added by one entry in the table of games, and changes no other game's pages."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from pdfs import Pdf
from samples import HEADER, cairn, words
from tiny import TINY

import sheetgen
from sheetgen.games import GAMES

PAGES = Path(__file__).parent / "tiny/templates"
PIP = {"name": "Pip", "nerve": 4, "player": "Inês", "pronouns": "he/him", "table": 2, "gm": "Noor"}


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    monkeypatch.setitem(GAMES, "tiny", TINY)


def test_its_keys_tell_the_game_and_are_validated(check):
    assert check("name: Pip\nnerve: 4").one == {"game": "tiny", "name": "Pip", "nerve": 4}
    assert check("game: tiny\nfoes: [Tom]").one == {"name": "Tom", "count": 1}
    check("name: Pip\nnerve: 7").says("error", 2, "1 to 6")


def test_it_need_not_have_every_kind(check):
    check("game: tiny\nitems: [Cheese]").says("error", 1, "Tiny Mice has no items")
    assert check("encounter: Cats\nfoes: [Tom]").one["game"] == "rollbard"


def test_it_shares_a_roster_with_another_game(check):
    rows = f"{HEADER},nerve\nWren,6,8,10,12,\nPip,,,,,4"
    wren, pip = check(rows, "club.csv")["characters"]
    assert (wren["game"], pip["game"], pip["nerve"]) == ("rollbard", "tiny", 4)
    check("name,game\nPip,tiny", "club.csv").says("error", 1, "a Tiny Mice roster", "nerve")


def test_it_is_in_the_schema(cli):
    editor = jsonschema.Draft202012Validator(json.loads(cli("schema").stdout))
    assert [editor.is_valid({"name": "Pip", "nerve": nerve}) for nerve in (6, 7)] == [True, False]


def test_the_default_pages_print_a_whole_event(printed):
    documents = [PIP, {"game": "tiny", "foes": [{"Tom": "Sleeps by the fire."}]}]
    pdf = printed(documents, templates=PAGES, packets=True, tents=True, duplex=False)
    free = printed(PIP | {"player": ""}, templates=PAGES, menu=True, duplex=False)
    cover, overview, sheet, reference, tents, cards = map(pdf.text, range(len(pdf.pages)))
    assert "Table 2 GM: Noor" in cover
    assert "he/him · played by Inês" in overview
    assert "Pick a character" in free.text(2)
    assert "Nerve 4" in sheet
    assert "Play it cozy with no owls" in reference
    assert "played by Inês" in tents
    assert "Tom Sleeps by the fire." in cards
    assert pdf.faults() == []


def test_its_story_continues_like_any_other(printed):
    with pytest.warns(sheetgen.SheetgenWarning, match="all of notes"):
        pdf = printed(PIP | {"notes": words(900)}, templates=PAGES)
    assert pdf.lacks([words(900)]) == []


def test_each_game_takes_only_its_own_variant(printed):
    grim = printed(PIP, templates=PAGES, variant="grim", optional_rule="owls", large_print=True)
    assert "Play it grim with owls" in grim.text(1)
    active = printed(PIP, templates=PAGES, variant="active", optional_rule="enhanced")
    assert "Play it cozy with no owls" in active.text(1)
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
    "new Pip --game tiny -o mice/pip.yaml",
    "new Squeak --game tiny -o mice/roster.csv",
    "build mice --variant grim --templates pages -o mice.pdf",
    "blank --game tiny --templates pages",
    "reference --gm --game tiny --templates pages",
):
    assert not main(command.split(), standalone_mode=False)
assert main("generate --game tiny".split(), standalone_mode=False) == 1
"""
    shutil.copytree(PAGES, "pages")
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parent)}
    subprocess.run([sys.executable, "-c", program], env=env, check=True)
    pdf = Pdf("mice.pdf")
    assert pdf.bookmarks == [("Pip", 0), ("Squeak", 2)]
    assert "Play it grim" in pdf.text(3)
    assert "Play it cozy" in Pdf("output/tiny-screen.pdf").text()
