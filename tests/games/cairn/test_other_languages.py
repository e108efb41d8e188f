"""Stat lines, gear and rosters as Cairn's other editions write them."""

import pytest
from samples import DICE, cairn

from sheetgen.core.languages import catalogue_for, languages
from sheetgen.core.wording import with_terms
from sheetgen.games.cairn.parsing import vocabulary_of
from sheetgen.games.cairn.terms import CAIRN_TERMS

OTHERS = languages()[1:]


def foe(check, line):
    checked = check({"game": "cairn", "foes": [{"name": "X", "statline": line}]})
    assert [p for p in checked["problems"] if "no attack type" not in p["message"]] == []
    return checked["foes"][0]


@pytest.mark.parametrize(
    "line",
    [
        "7 TP, 1 Rüstung, 15 ST, 9 GE, 4 WK, A (W8+W8, ***Explosion***) oder B (1W6), Trupp",
        "TP: 7, Ruestung: 1, ST: 15, GE: 9, WK: 4. A (d8+d8, Explosion), B W6, Truppe",
        "PG 7, Armadura 1, FUE 15, DES 9, VOL 4, A (d8+d8, estallido) o B (d6), destacamento",
        "7 PC, 1 d’Armure, 15 FOR, 9 DEX, 4 VOL, A (d8+d8, explosive) ou B (1d6), détachement",
        "7 pf, 1 armatura, 15 for, 9 des, 4 vol, A (d8+d8 scoppio) e B (d6), _formazione_",
        "7 OCHR, 1 Pancerza, 15 SIŁ, 9 ZRE, 4 WOL, A (k8+k8, podmuch) lub B (k6), oddział",
        "7 PV, 1 de Armadura, 15 FOR, 9 DES, 4 VON, A (d8+d8, explosivo) ou B (d6), destacamento",
    ],
)
def test_a_stat_line_reads_as_its_english_would(check, line):
    english = "7 HP, 1 Armor, 15 STR, 9 DEX, 4 WIL, A (d8+d8, blast) or B (d6), detachment"
    assert foe(check, line) == foe(check, english)
    assert (foe(check, line)["hp"], len(foe(check, line)["attacks"])) == (7, 2)


@pytest.mark.parametrize(
    ("entry", "english"),
    [
        ("A (2 Rüstung, sperrig)", "A (2 Armor, bulky)"),
        ("A (W10 Schaden, Explosion, 1 Nutzung)", "A (d10, blast, 1 use)"),
        ("A (k8, nieporęczna)", "A (d8, bulky)"),
        ("A (drobiazg), 5 ładunków", "A (petty, 5 charges)"),
        ("A (d8 de daño, voluminosa)", "A (d8, bulky)"),
        ("A (Armure +1, encombrante)", "A (+1 Armor, bulky)"),
        ("A (minuto, 3 usi)", "A (petty, 3 uses)"),
        ("A (miudeza), 2 cargas, Recarga: B", "A (petty), 2 charges, Recharge: B"),
    ],
)
def test_gear_reads_as_its_english_would(check, entry, english):
    assert check(cairn(inventory=[entry])).one == check(cairn(inventory=[english])).one


def test_a_minute_is_not_petty(check):
    (item,) = check(cairn(inventory=["Poción (dura 1 minuto)"])).one["inventory"]
    assert (item["petty"], item["note"]) == (False, "dura 1 minuto")


def test_english_words_that_are_foreign_labels_stay_words(check):
    notes = "Signora Forza holds 1 PC for 3 rounds, with her 1st K9"
    read = foe(check, f"5 HP, 10 STR, 9 DEX, 8 WIL, orb (d8, Explosion, stark). {notes}")
    assert (read["hp"], read["stats"]["str"], read["notes"]) == (5, 10, notes)
    assert read["attacks"] == [
        {"name": "orb", "damage": "d8", "blast": False, "note": "Explosion, stark"}
    ]


@pytest.mark.parametrize("language", OTHERS)
def test_a_roster_may_be_headed_as_our_sheets_are(check, language):
    def header(*words):
        return with_terms(";".join(map(catalogue_for(language).gettext, words)), {})

    roster = header("Name", "{STR}", "{DEX}", "{WIL}", "{HP}", "{Armor}") + "\nIo;9;8;7;3;1"
    io = check(roster, "club.csv").one
    assert (io["stats"], io["hp"], io["armor"]) == ({"str": 9, "dex": 8, "wil": 7}, 3, 1)
    roster = header("Name", "Might", "Spirit", "Grace", "Intellect") + "\nIo;W6;k10;1W12;d8"
    assert check(roster, "club.csv").one["stats"] == DICE


def test_an_english_roster_keeps_its_own_pc_column(check):
    roster = "name,str,dex,wil,hp,PC\nIo,9,8,7,3,yes"
    assert check(roster, "club.csv").says("warning", 1, "no use")["characters"][0]["hp"] == 3


@pytest.mark.parametrize("language", OTHERS)
def test_the_tags_that_we_print_can_be_typed_back(language):
    meanings = vocabulary_of(CAIRN_TERMS, frozenset([language])).meanings
    say = catalogue_for(language).gettext
    for tag in ("bulky", "petty", "blast", "detachment", "weak", "fast", "strong", "sweeping"):
        assert meanings.get(say(tag).lower()) == tag


def test_a_foes_attacks_are_read_in_the_language_of_its_stat_line(check):
    assert foe(check, "4 PC, 9 FOR, 8 VOL, A (d6, fort)")["attacks"][0]["type"] == "strong"
