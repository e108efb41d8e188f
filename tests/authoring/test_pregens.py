import re
from pathlib import Path

import pytest
from pdfs import Pdf
from samples import EFFORT, files_in

import sheetgen
from sheetgen.authoring.pregens import dealt
from sheetgen.games import GAMES
from sheetgen.reading.yaml_file import own_data


@pytest.fixture
def generated(cli):
    def generated(game, count, seed):
        folder = f"{game}-{count}-{seed}"
        cli("generate", "--game", game, "--count", str(count), "--seed", str(seed), "-o", folder)
        return sheetgen.load(folder, strict=True)

    return generated


def ours(game, count):
    return dealt([(GAMES[game], {})] * count, "5", Path(), {})


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_the_seed_that_was_drawn_gives_the_same_characters(cli, game):
    seed = re.search(r"--seed (\d+)", cli("generate", "--game", game).stderr)[1]
    cli("generate", "--game", game, "--seed", seed, "-o", "again")
    cli("generate", "--game", game, "--seed", f"{seed}1", "-o", "other")
    assert contents("pregens") == contents("again") != contents("other")


def test_generate_never_overwrites(cli):
    cli("generate", "--seed", "1", "--count", "2")
    (edited := min(Path("pregens").iterdir())).write_text("mine")
    assert cli("generate", "--seed", "1", "--count", "3").exit_code == 1
    assert (edited.read_text(), len(files_in("pregens"))) == ("mine", 2)


def test_two_thousand_share_no_name_and_every_table_of_them_is_a_party():
    everyone = ours("rollbard", 2000)
    assert len({c["name"] for c in everyone}) == 2000
    assert len({c["concept"] for c in everyone}) >= 24
    for c in everyone:
        assert 4 <= len(c["traits"]) <= 6 and all(trait["note"] for trait in c["traits"])
        assert {trait["kind"] for trait in c["traits"]} == {"aspect", "weapon", "skill", "power"}
        assert c["inventory"] and c["notes"]
    for start in range(1994):
        six = everyone[start : start + 6]
        assert len({stat for c in six[:4] for stat, die in c["stats"].items() if die == "d12"}) == 4
        names = [c["concept"] for c in six] + [t["name"] for c in six for t in c["traits"]]
        assert len(set(names)) == len(names)


def test_there_are_names_for_the_largest_run():
    given, family = (
        names.split() for names in own_data("sheetgen.authoring", "names.yaml").values()
    )
    assert len(set(given)) == len(given) >= 100 <= len(set(family)) == len(family)


def test_cairn_characters_are_rolled_by_the_rules_with_a_slot_to_spare(generated):
    everyone = [document.to_dict() for document in generated("cairn", 400, 5)]
    assert len({c["background"] for c in everyone}) >= 20
    assert {c["hp"] for c in everyone} == {1, 2, 3, 4, 5, 6}
    scores = [score for c in everyone for score in c["stats"].values()]
    assert sum(scores) / len(scores) == pytest.approx(10.5, abs=0.3)
    for c in everyone:
        assert (
            all(3 <= n <= 18 for n in (*c["stats"].values(), c["gold"]))
            and 12 <= int(c["age"]) <= 50
        )
        assert sum(0 if i["petty"] else 1 + i["bulky"] for i in c["inventory"]) <= 9
        assert any("damage" in item for item in c["inventory"])


@pytest.mark.parametrize(("game", "count"), [("rollbard", 28), ("cairn", 22)])
def test_the_concepts_fit_one_page(generated, game, count):
    """The wordiest few, and in `make test-long` every one."""
    everyone = generated(game, count, 2)
    wordiest = sorted(everyone, key=lambda each: len(str(each.to_dict())))[-5 * EFFORT :]
    pdf = Pdf(sheetgen.render(wordiest, paper="letter", reference="none"))
    assert len(pdf.pages) == len(wordiest)


def test_each_table_of_players_gets_a_party(cli, write):
    rows = [f"P{n},secret@example.com,{'Table ' * (n % 2)}{n % 3},G{n % 3}" for n in range(12)]
    write("\n".join(["Name,Email,Which table?,GM", *rows, ",,2,"]), "players.csv")
    result = cli("generate", "--players", "players.csv", "--seed", "1")
    assert result.stderr.count("warning") == 1 and "--packets" in result.stderr
    everyone = [document.to_dict() for document in sheetgen.load("pregens", strict=True)]
    kept = [[each.get(key) for key in ("player", "table", "gm")] for each in everyone]
    assert (kept[1], kept[-1]) == (["P1", "Table 1", "G1"], [None, "2", None])
    assert "example.com" not in str(contents("pregens"))
    for table_ in (everyone[start:12:3] for start in range(3)):
        assert len({max(c["stats"], key=lambda s: c["stats"][s] == "d12") for c in table_}) == 4
        names = [c["concept"] for c in table_] + [t["name"] for c in table_ for t in c["traits"]]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("content", "options", "status", "said"),
    [
        ("Player\nAna\n", [], 0, "Print them"),
        ("Name,Player,Table\nIo,Ana,1\n", [], 0, 'column "Name": another column is read as player'),
        ("Wer;Tisch\nAna;1\n", ["--column=Wer=player", "--column=Tisch=table"], 0, "--packets"),
        ("Wer;Wo\nAna;1\n", [], 1, '--column "HEADER=player"'),
        ("Table,GM\n1,Noor\n", [], 1, '--column "HEADER=player"'),
        ("Player,Table\n", [], 1, "no players"),
        ("Player\nAna\n", ["--count=2"], 2, "leave out --count"),
        ("Player\nAna\n", ["--column=Player=heft"], 2, "no column can be read as"),
    ],
)
def test_lists_of_players(cli, write, content, options, status, said):
    result = cli("generate", "--players", write(content, "players.csv"), *options)
    assert (result.exit_code, said in result.stderr) == (status, True), result.stderr
    assert Path("pregens").exists() == (status == 0)


def test_a_cairn_age_suits_its_background():
    ages = {}
    for character in ours("cairn", 440):
        ages.setdefault(character["background"], []).append(int(character["age"]))
    assert max(ages["Tourney squire"] + ages["Runaway novice"]) < 25 < min(ages["Sin eater"])
    assert min(map(min, ages.values())) >= 16


def test_a_table_of_twelve_shares_no_concept_or_background():
    for game, key in (("rollbard", "concept"), ("cairn", "background")):
        drawn = [character[key] for character in ours(game, 300)]
        assert {len(set(drawn[start : start + 12])) for start in range(288)} == {12}
