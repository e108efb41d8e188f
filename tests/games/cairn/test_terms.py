"""The attributes and words are one value: with another, no file or page is left with Cairn's."""

import re

import pytest
from pdfs import Pdf

from sheetgen.games import GAMES
from sheetgen.games.cairn import cairn_in
from sheetgen.games.cairn.terms import Term, Terms

OTHER = Terms(
    attributes=(Term("bod", "BOD", ("body",)), Term("agi", "AGI"), Term("ctrl", "CTRL")),
    hp=Term("hp", "Grit", ("grit",)),
    armor=Term("armor", "<Pad> 5%"),
    gold=Term("gold", "Cash"),
    fatigue=Term("fatigue", "Strain"),
    warden=Term("warden", "Host"),
)
GHOUL = {"name": "Ghoul", "statline": "4 Grit, 12 BOD, 9 DEX, CTRL 3, bite (d6, fast)"}
IDA = {
    "game": "cairn",
    "name": "Ida",
    "stats": {"body": 9, "agi": 12, "ctrl": 14},
    "grit": 4,
    "gold": 120,
    "inventory": ["Vest (1 Armor)"],
    "pets": [GHOUL],
    "current": {"ctrl": 11, "fatigue": 1},
}
CAIRNS_OWN = {
    "en": r"STR|DEX|WIL|HP|Armor|[Gg]old|Fatigue|Warden",
    "pl": r"SIŁ|ZRE|WOL|OCHR|Pancerz\w*|[Zz]łot\w*|Zmęczeni\w*|Strażnik",
}


@pytest.fixture(autouse=True)
def in_other_terms(monkeypatch):
    monkeypatch.setitem(GAMES, "cairn", cairn_in(OTHER))


def test_a_stat_line_takes_the_games_labels_and_cairns_by_position(check):
    ghoul = check({"game": "cairn", "foes": [GHOUL]}).one
    assert ghoul["hp"] == 4
    assert ghoul["stats"] == {"bod": 12, "agi": 9, "ctrl": 3}


def test_a_mistake_is_told_in_the_games_words(check):
    (problem,) = check(IDA | {"current": {"hp": 9}})["problems"]
    assert problem["message"].startswith("current Grit is 9, above its maximum")


@pytest.mark.parametrize("language", CAIRNS_OWN)
def test_every_page_is_in_the_games_words(printed, cli, language):
    foes = {"game": "cairn", "foes": [GHOUL]}
    options = {"party": True, "tents": True, "menu": True, "variant": "active"}
    pdf = printed([IDA, foes, foes | {"encounter": "Cellar"}], language=language, **options)
    cli("reference", "--gm", "--game=cairn", f"--language={language}", "-o", "screen.pdf")
    text = f"{pdf.text()} {Pdf('screen.pdf').text()}"
    assert re.findall(rf"\b(?:{CAIRNS_OWN[language]})\b", text) == []
    assert [term.word for term in OTHER.by_key.values() if term.word not in text] == []
    if language == "en":
        assert "The die minus <Pad> 5% (at most 3) comes off Grit." in text
