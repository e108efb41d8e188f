"""An encounter that names its foes from a file of them."""

from pathlib import Path

import pytest
from pdfs import Pdf

from sheetgen.building.build import Build
from sheetgen.building.rebuilding import Rebuilder
from sheetgen.building.run_options import choose_options
from sheetgen.core.problems import Report
from sheetgen.editor.contents import Contents

FOES = """\
game: cairn
foes:
  - name: Bog ogre
    statline: 7 HP, 16 STR, 7 DEX, stump (d10, strong)
    notes: Hates bells.
  - Reed stalker: 3 HP, blowpipe (d8, fast)
  - {name: Broken, hp: many}
"""


def fight(*foes, **more):
    return {"game": "cairn", "encounter": "Bell", "bestiary": "foes.yaml", "foes": foes, **more}


@pytest.fixture(autouse=True)
def bestiary(write, in_an_empty_folder):
    write(FOES, "foes.yaml")
    write("# The Fen", "book.md")


def test_a_foe_is_as_the_bestiary_has_it_and_keys_given_here_win(check):
    ogre = {"name": "bog OGRE", "hp": 9, "stats": {"str": 18}}
    own = {"name": "Rat", "statline": "1 HP, bite (d4, weak)"}
    together = [["Bog ogre", "blowpipe"]]
    read = check(fight(ogre, {"name": "Reed stalker", "count": 3}, own, together=together)).one
    ogre, stalker, rat = read["foes"]
    assert (ogre["name"], ogre["hp"], ogre["notes"]) == ("Bog ogre", 9, "Hates bells.")
    assert ogre["stats"] == {"str": 18, "dex": 7, "wil": 10}
    assert (stalker["count"], stalker["attacks"][0]["type"]) == (3, "fast")
    assert rat["hp"] == 1
    assert check(read).one == read


@pytest.mark.parametrize(
    ("encounter", "severity", "said"),
    [
        (fight("Bog oger", together=[["stump"]]), "error", 'did you mean "Bog ogre"?'),
        (fight({"name": "Bog oger", "hp": 9}), "warning", 'did you mean "Bog ogre"?'),
        (fight("Dragon"), "error", 'it has "Bog ogre", "Reed stalker" and "Broken"'),
        (fight("Bog ogre", bestiary=None), "warning", 'has them as the "bestiary"'),
        (fight("Bog ogre", bestiary="gone.yaml"), "error", "was not found"),
        (fight("Bog ogre", bestiary="../foes.yaml"), "error", "is outside"),
        (fight("Bog ogre", bestiary="https://example.com/a.yaml"), "error", "fetches nothing"),
        (fight("Bog ogre", bestiary="hero.yaml"), "error", "has no foes"),
        (fight("Bog ogre", bestiary="book.md"), "error", "`sheetgen import`"),
        (fight("Bog ogre", game="rollbard"), "error", '"game: cairn"'),
    ],
)
def test_what_cannot_be_found_is_explained(check, encounter, severity, said):
    (problem,) = check(encounter)["problems"]
    assert problem["severity"] == severity
    assert said in problem["message"]


def test_a_mistake_in_a_foe_that_is_used_is_named_in_the_bestiary(check):
    read = check(fight("Broken")).says("error", 7, '"many"')
    assert read["problems"][0]["file"] == "foes.yaml"
    assert read["encounters"] == []


def test_a_type_is_that_of_the_brackets_the_foe_the_encounter_or_the_bestiary(check, write):
    rat = {"name": "Rat", "statline": "1 HP, a (d4, weak), b (d4), c (d4), Big D (d4), e (d4)"}
    of_all = dict.fromkeys(["a", "b", "c", "big d"], "sweeping")
    foes = [rat | {"types": {"a": "fast", "B": "fast", "c": None}}]
    write({"game": "cairn", "types": of_all, "foes": foes}, "foes.yaml")
    result = check(fight("Rat", types={"b": "strong", "C": "Strong", "big d": None}))
    types = [attack.get("type") for attack in result["encounters"][0]["foes"][0]["attacks"]]
    assert types == ["weak", "fast", "strong", "sweeping", None]
    assert 'no attack type on "e";' in result["problems"][0]["message"]


@pytest.mark.parametrize(
    ("types", "said"),
    [({"bite": "quick"}, "unknown attack type"), ({"bite": "fast", "Bite": "weak"}, "given twice")],
)
def test_a_type_that_is_unknown_or_given_twice_is_an_error(check, types, said):
    (problem,) = check(fight("Bog ogre", types=types))["problems"]
    assert (problem["severity"], said in problem["message"]) == ("error", True)


def test_the_editor_does_not_put_that_mistake_on_a_field_of_the_encounter(write):
    (problem,) = Contents(write(fight("Broken"))).problems_of(0)
    assert problem.message.startswith("In foes.yaml, line 7: ")
    assert problem.path == ()


def test_watching_follows_the_bestiary(write):
    build = Build(choose_options(), Path("out"), "pdf", Report())
    rebuilder = Rebuilder([write(fight("Bog ogre"))], build)
    rebuilder.build()
    assert "strong" in Pdf("out/hero.pdf").text().lower()
    write(FOES.replace("stump (d10, strong)", "gatepost (d10, sweeping)"), "foes.yaml")
    assert rebuilder.has_changes()
    rebuilder.build()
    assert "gatepost" in Pdf("out/hero.pdf").text()
