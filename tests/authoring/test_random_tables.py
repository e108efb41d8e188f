"""Pregens from the user's own tables, and from Kettlewright's data."""

import json
import random
import re
from pathlib import Path

import pytest
from pdfs import Pdf
from samples import EFFORT, EXAMPLES, edit

import sheetgen
from sheetgen.games import GAMES

FEN = """\
game: cairn
pregens: Fen folk
credit: By its author, CC BY-SA 4.0.
names: [Ansa, Bram]
everyone:
  gold: 3d6
  age: 2d4+20
  traits: Damp.
  details: {Clan: Reed, Luck: }
  inventory: [Rations (3 uses)]
tables:
  background:
    - background: Peat cutter
      best: str
      worst: WIL
      gold: "1,000"
      inventory: [Turf spade (d8), {name: Peat, uses: d4+4}]
      tables:
        find:
          - {bonds: You dug up a man with your face.}
          - {bonds: The mere owes you., inventory: [Eel (petty)]}
    - {background: Reeve, names: [Col], stats: {dex: 3}, hp: 9, traits: Vain., details: {Clan: Ash}}
  omen:
    - omens: The wells taste of salt.
"""


@pytest.fixture
def rolled(cli, write):
    def rolled(tables, count=4, *more):
        file = write(tables, "tables.yaml")
        result = cli("generate", "--pregens", file, "--count", str(count), "--seed", "1", *more)
        assert result.exit_code == 0, result.stderr
        return [each.to_dict() for each in sheetgen.load(*result.stdout.splitlines(), strict=True)]

    return rolled


def test_a_character_is_everyone_and_a_result_of_each_table(rolled):
    everyone = rolled(FEN, 24)
    assert len({each["name"] for each in everyone}) == 24
    assert {"Ansa", "Bram", "Col"} < {each["name"] for each in everyone}
    for each in everyone:
        assert each["omens"] == "The wells taste of salt."
        assert 22 <= int(each["age"]) <= 28
        scores, gear = each["stats"], [item["name"] for item in each["inventory"]]
        if each["background"] == "Reeve":
            assert (scores["dex"], each["hp"], each["traits"]) == (3, 9, "Damp. Vain.")
            assert (each["details"], each["name"][:3]) == ({"Clan": "Ash", "Luck": ""}, "Col")
        else:
            assert scores["str"] >= scores["dex"] >= scores["wil"]
            assert 1003 <= each["gold"] <= 1018 and 5 <= each["inventory"][2]["uses"] <= 8
            assert gear == ["Rations", "Turf spade", "Peat", *["Eel"] * ("mere" in each["bonds"])]


def test_the_file_is_a_document_with_no_page_and_its_credit_is_on_each_sheet(cli, check, rolled):
    rolled(FEN, 1)
    assert check(Path("tables.yaml")).one["everyone"]["gold"] == "3d6"
    assert "no page of its own" in cli("build", "tables.yaml").stderr
    cli("build", ".", "-o", "all.pdf")
    pdf = Pdf("all.pdf")
    assert (len(pdf.pages), pdf.faults()) == (2, [])
    assert "By its author, CC BY-SA 4.0." in pdf.text(0)


def test_rollbard_deals_the_dice_that_are_left(rolled):
    tables = {"pregens": "Crew", "everyone": {"stats": {"grace": "12"}, "best": "might"}}
    assert {(x["stats"]["grace"], x["stats"]["might"]) for x in rolled(tables)} == {("d12", "d10")}


def test_a_hack_has_pregens_in_its_own_words(rolled, write):
    write("hack: Night\nattributes: {BOD: , AGI: , CTRL: }\npools: [Mana]", "n.yaml")
    tables = {"game": "n.yaml", "pregens": "Staff", "everyone": {"mana": "d4", "best": "ctrl"}}
    for each in rolled(tables, 4, "-o", "staff"):
        assert each["game"] == "../n.yaml"
        assert 1 <= each["mana"] <= 4 and each["stats"]["ctrl"] == max(each["stats"].values())


def test_one_that_breaks_a_rule_or_has_a_full_pack_is_rolled_again(rolled):
    loads = [{"inventory": ["Rock"] * size} for size in (2, 5, 6)]
    tables = {"game": "cairn", "pregens": "Porters", "tables": {"left": loads, "right": loads}}
    assert {len(each["inventory"]) for each in rolled(tables, 30)} <= {4, 7, 8}


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("best: str", "best: luck", 14, 'unknown stat "luck"'),
        ("gold: 3d6", "gold: lots", 6, "gold cannot be"),
        ("hp: 9", "hp: 9d20", 22, "the most of HP"),
        ("- omens: The wells taste of salt.", "- Salt", 24, "a result cannot be"),
        ("- omens: The wells taste of salt.", "", 23, "needs results"),
        ("  omen:\n", "  background:\n", 23, "two tables"),
        ("- omens: The wells taste of salt.", "- &a {tables: {again: [*a]}}", 24, "without end"),
        ("[Rations (3 uses)]", f"[{'Rock, ' * 11}]", None, "no legal character in 500 tries"),
    ],
)
def test_a_mistake_is_reported_once(cli, write, old, new, line, said):
    result = cli("generate", "--pregens", write(FEN.replace(old, new), "fen.yaml"), "--seed", "1")
    (error,) = result.stderr.splitlines()
    assert re.match(f"fen.yaml:{line or ''}.* error: .*{said}", error)
    assert (result.exit_code, Path("pregens").exists()) == (1, False)


@pytest.mark.parametrize("seed", range(6 * EFFORT))
def test_each_results_words_are_in_its_character(rolled, seed):
    dice = random.Random(seed)
    game = dice.choice(["rollbard", "cairn"])
    texts = {"rollbard": ["concept", "notes"], "cairn": ["background", "bonds", "traits"]}[game]
    words = (f"q{n}x" for n in range(9999))
    results = {}

    def tables(count):
        sizes = [dice.randint(1, 3) for _ in range(count)]
        return {next(words): [result(count - 1) for _ in range(size)] for size in sizes}

    def result(depth):
        own = {key: next(words) for key in dice.sample(texts, dice.randint(1, 2))}
        own |= {"inventory": [next(words)]} if dice.random() < 0.5 else {}
        results[own[next(iter(own))]] = re.findall(r"q\d+x", str(own))
        return own | ({"tables": tables(depth)} if depth else {})

    for character in rolled({"game": game, "pregens": "Random", "tables": tables(2)}, 5):
        found = re.findall(r"q\d+x", str(character))
        had = [results[word] for word in found if word in results]
        assert (len(had), sorted(found)) == (4, sorted(word for each in had for word in each))


def test_an_import_deals_from_the_tables_and_remembers_them(cli, check, write):
    crew = EXAMPLES / "starship/crew.yaml"
    rows = "Player,Table\nAna,1\nBo,1\nCy,1\n"
    cli("import", write(rows, "players.csv"), "--pregens", crew, "-o", "con")
    cli("import", write(f"{rows}Di,1", "players.csv"), "-o", "con", "--update")
    concepts = {each["concept"] for each in check(Path("con"))["characters"]}
    assert concepts == set(re.findall("concept: (.*)", crew.read_text("utf-8")))


@pytest.mark.parametrize("game", list(GAMES))
def test_our_own_tables_are_such_files(check, game):
    assert check(Path(sheetgen.__file__).parent / "games" / game / "pregens.yaml").one["tables"]


class TestKettlewright:
    @pytest.fixture(autouse=True)
    def data(self, write, in_an_empty_folder):
        def table(question, **option):
            return {"question": question, "options": [option]}

        net = {"name": "Net", "tags": ["d6", "bulky"], "description": "It is wet"}
        eeler = {
            "background_description": "You catch eels.",
            "names": ["Tam"],
            "starting_gear": [{"name": "Torch", "tags": ["uses"], "uses": 3, "description": "-"}],
            "starting_containers": [{"name": "Cart", "slots": 4, "carried_by": 0, "load": 2}],
            "table1": table("What bit you?", description="A pike. It is wet.", items=[net]),
            "table2": table("Who pays?", description="The abbot.", bonus_gold=30, gear_table=20),
        }
        for name, content in {
            "backgrounds/eeler": {"Eeler": eeler},
            "bonds": {"Bonds": [{"description": "A debt.", "gold": 20, "items": []}]},
            "omens": {"Omens": [{"description": "Frost in June."}]},
            "traits": {"Hair": ["Lank"], "Vice": ["Greedy"]},
            "generators/names": {"Names": ["Not for pregens"]},
        }.items():
            write(json.dumps(content), f"json/{name}.json")

    def test_its_folder_becomes_a_file_of_pregens(self, cli, rolled):
        assert "1 background" in cli("import", "json").stderr
        (tam,) = rolled(edit("json-pregens.yaml"), 1)
        assert tam["notes"] == "**What bit you?** A pike. It is wet. **Who pays?** The abbot."
        assert [(x["name"], x.get("note")) for x in tam["inventory"]] == [
            (name, None) for name in ("Torch", "Carrying Cart", "Carrying Cart", "Net")
        ]
        assert (tam["name"], tam["traits"]) == ("Tam", "Hair: lank. Vice: greedy.")
        assert (tam["bonds"], tam["containers"][0]["slots"]) == ("A debt.", 4)
        assert 53 <= tam["gold"] <= 68 and 12 <= int(tam["age"]) <= 50
        assert "Frost in June." in tam["omens"] and "CC BY-SA 4.0" in tam["credit"]

    def test_an_update_keeps_a_table_that_was_changed(self, cli, check):
        cli("import", "json")
        edit("json-pregens.yaml", "A debt.", "My own debt.")
        edit("json/bonds.json", "A debt.", "A loan.")
        edit("json/omens.json", "June", "July")
        assert "yours stays" in cli("import", "json", "--update").stderr
        tables = str(check(Path("json-pregens.yaml")).one["tables"])
        assert ["My own debt." in tables, "July" in tables, "loan" in tables] == [True, True, False]


def test_a_warning_about_the_tables_is_given_when_they_are_rolled(cli, write):
    file = write("game: cairn\npregens: A\neveryone: {inventory: [Oar (d8, bulky)]}", "lake.yaml")
    said = cli("generate", "--pregens", file).stderr
    assert 'lake.yaml:3:24: warning: "Oar (d8" has an unmatched bracket' in said
