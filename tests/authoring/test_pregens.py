import re
from itertools import islice
from pathlib import Path

import pytest
from pdfs import Pdf
from samples import EFFORT, files_in

import sheetgen
from sheetgen.authoring.pregens import named_pregens
from sheetgen.games import GAMES
from sheetgen.games.random_tables import table


@pytest.fixture
def generated(cli):
    def generated(game, count, seed):
        folder = f"{game}-{count}-{seed}"
        cli("generate", "--game", game, "--count", str(count), "--seed", str(seed), "-o", folder)
        return sheetgen.load(folder, strict=True)

    return generated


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
    everyone = list(islice(named_pregens(GAMES["rollbard"], "5"), 2000))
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
    given, family = (names.split() for names in table("sheetgen.authoring", "names.yaml").values())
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
