import json
import re
from pathlib import Path

import pytest
from samples import files_in


@pytest.mark.parametrize("game", ["rollbard", "Cairn"])
@pytest.mark.parametrize("file", ["a.yaml", "a.csv", "a.tsv"])
@pytest.mark.parametrize("name", ["No", 'Sir: #1, "Łucky"', "=1+1", "'=x"])
def test_a_starter_is_valid_and_keeps_the_name(cli, check, game, file, name):
    assert cli("new", name, "--game", game, "-o", file).stdout == f"{file}\n"
    read = check(Path(file)).one
    assert (read["name"], read["game"]) == (name, game.lower())


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_the_commented_example_of_current_is_valid(cli, check, game):
    cli("new", "A", "--game", game)
    assert check(Path("a.yaml").read_text().replace("# current", "current")).one["current"]


def test_a_formula_stays_text_in_a_roster(cli):
    cli("new", "=1+1", "-o", "a.csv")
    assert Path("a.csv").read_text("utf-8-sig").splitlines()[1].startswith("'=1+1,")


def test_new_never_overwrites(cli, write):
    mine = write("mine", "wren-ashdown.yaml")
    result = cli("new", "Wren Ashdown")
    assert (result.exit_code, "never overwrites" in result.stderr) == (1, True)
    assert (mine.read_text(), files_in(".")) == ("mine", [mine.name])


@pytest.mark.parametrize("arguments", [[" "], ["n" * 201], ["A", "-o", "a.xlsx"]])
def test_new_refuses_what_it_could_not_read_back(cli, arguments):
    assert (cli("new", *arguments).exit_code, files_in(".")) == (1, [])


def test_editors_are_pointed_at_a_schema_beside_the_file(cli):
    cli("new", "A", "-o", "party/a.yaml")
    pointed = re.match(r"# yaml-language-server: \$schema=(.*)", Path("party/a.yaml").read_text())
    assert json.loads(Path("party", pointed[1]).read_text()) == json.loads(cli("schema").stdout)
