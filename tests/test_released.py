"""A file that a release read opens whole in every later one. Add to released/, never edit it."""

import io
import json
import shutil
from pathlib import Path

import pypdf
import pytest
from samples import ROOT, edit

import sheetgen


def holds(now, then):
    """A later release may add keys, and nothing else may differ."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


RELEASES = sorted((ROOT / "tests/released").glob("*.json"))
EXPORTS = {"1.1": "signups.csv", "1.2": "answers.csv"}


@pytest.mark.parametrize("record", RELEASES, ids=lambda path: path.stem)
def test_a_released_format_still_reads_the_same(cli, check, record):
    """People's answers go through `import`, and are then the same characters."""
    shutil.copytree(record.with_suffix(""), "released", ignore=shutil.ignore_patterns("imported"))
    if export := EXPORTS.get(record.stem):
        assert cli("import", f"released/{export}", "-o", "imported").exit_code == 0
        Path("released", export).unlink()
        Path("imported").rename(f"released/{Path(export).stem}")
    then = json.loads(record.read_text("utf-8"))
    now = check(Path("released"))
    assert holds(now, then | {"problems": []}), now["problems"]


def test_a_sheet_that_release_1_2_printed_is_still_read_back(cli, check):
    shutil.copytree(ROOT / "tests/released/1.2", ".", dirs_exist_ok=True)
    assert cli("import", "played.pdf", "--update").exit_code == 0
    ida, wren, osric = check(Path("party.yaml"))["characters"]
    assert holds(ida, {"level": 3, "gold": 35, "connections": "The porter"})
    assert holds(ida["current"], {"ctrl": 11, "nrv": 5, "magic_dice": 0})
    assert not ida["current"].get("hunted")
    assert holds(wren, {"details": {"Stress": "High"}, "traits": [{"name": "Rooftop runner"}]})
    assert holds(wren["inventory"], [{"name": "Fiddle"}, {"name": "Rations", "quantity": 2}])
    assert holds(wren["current"], {"tracks": {"might": 4}})
    assert holds(osric, {"scars": "A bitten ear.", "current": {"hp": 1, "fatigue": 1}})
    gear = [{"uses": 2}, {"uses": 0}, {"charges": 1}, {"charges": 1}, {"damage": "d8"}]
    assert holds(osric["inventory"], gear)


def test_a_record_of_imports_still_tells_who_changed_what(cli, check):
    """The GM has changed Newt and deleted Toad, and Kim has played one game on her sheet."""
    shutil.copytree(ROOT / "tests/released/1.3/imported", ".", dirs_exist_ok=True)
    edit("fen.md", "4 HP", "5 HP")
    result = cli("import", "fen.md", "club.csv", "played.pdf", "--update")
    assert (result.stdout.split(), "yours" in result.stderr) == (["fen-foes.yaml"], False)
    assert [foe["hp"] for foe in check(Path("fen-foes.yaml"))["foes"]] == [9, 5]
    assert check(Path("kim.yaml")).one["gold"] == 7


def test_the_fields_of_release_1_2_keep_their_names():
    """People's own scripts fill them."""
    released = ROOT / "tests/released/1.2"
    printed = sheetgen.render(
        sheetgen.load(released / "party.yaml"), fillable=True, reference="none"
    )
    then, now = (
        pypdf.PdfReader(x).get_fields() for x in (released / "played.pdf", io.BytesIO(printed))
    )
    # A hack's gear now fills its last group of slots first, which leaves other slots free.
    assert {name for name in then.keys() - now.keys() if "slot" not in name.lower()} == set()
    assert {name for name in then.keys() - now.keys() if "Ida Marsh" not in name} == set()
