"""Whatever is done to a valid file, it gives a result or a located problem, and nothing else."""

import json
import random
import zipfile
from io import BytesIO

import openpyxl
import pytest
from samples import EFFORT, EXAMPLES, HEADER

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report
from sheetgen.documents.loading import load_paths

CASES_A_SEED = 150
SPLINTERS = [
    *(bytes([byte]) for byte in b":-#&*!|>?'\"[]{}(),;\\\n\t \x00\xff\xe9"),
    *(b": ", b"- ", b"\n  ", b"\n---\n", b"<<: ", b"&a ", b"*a", b"null", b"[]", b"{}", b"```\n"),
    *(b"d6", b"-1", b"9" * 5000, b"\\ud800", b"\\U99999999", b" HP ", b"%YAML 9.9\n", b"!!binary "),
    *(b"name: ", b"foes: ", b"stats: ", b"statline: ", b"game: cairn\n", "²٣İß".encode()),
]
ROSTER = f'{HEADER},traits,str,dex,wil,hp\nA,6,8,10,12,"a; b: c",,,,\nB,,,,,x,9,9,9,3\n'
EXPORT = {
    "name": "A",
    "strength": 5,
    "strength_max": 9,
    "dexterity": 9,
    "willpower": 9,
    "hp": 1,
    "items": [{"name": "B", "tags": ["d6", "uses"], "uses": 1, "location": 1}],
    "containers": [{"id": 1, "name": "C", "slots": 4}],
    "pets": [{"name": "D", "attack": "e (d4)", "hp": 1, "hp_max": 2, "items": []}],
}
SOURCES = [
    *((".yaml", path.read_bytes()) for path in sorted(EXAMPLES.rglob("*.yaml"))),
    *[(".csv", ROSTER.encode()), (".json", json.dumps(EXPORT, indent=1).encode())] * 3,
]


def mutated(data, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 3, 12, 80])
        elsewhere = data[rng.randrange(len(data) + 1) :][: rng.randrange(60)]
        data = data[:start] + rng.choice([b"", elsewhere, *rng.sample(SPLINTERS, 3)]) + data[end:]
    return data


def mutated_workbook(rng):
    book = openpyxl.Workbook()
    for row in ROSTER.splitlines():
        book.active.append(row.split(","))
    book.save(saved := BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(out := BytesIO(), "w") as damaged:
        victim = rng.choice([name for name in source.namelist() if name.startswith("xl/w")])
        for name in source.namelist():
            damaged.writestr(
                name, mutated(source.read(name), rng) if name == victim else source.read(name)
            )
    return out.getvalue()


@pytest.mark.parametrize("seed", range(6 * EFFORT))
def test_a_damaged_file_gives_a_result_or_a_located_problem(write, seed):
    rng = random.Random(seed)
    for case in range(CASES_A_SEED):
        suffix, source = rng.choice(SOURCES)
        data = mutated(source, rng) if case % 25 else mutated_workbook(rng)
        path, report = write(data, f"a{suffix if case % 25 else '.xlsx'}"), Report()
        found = load_paths([path], report)
        documents = [each.document.to_dict() for each in found if each.document]
        assert documents or report.errors, data
        assert len(documents) == len(found) or report.errors, data
        for problem in report.problems:
            is_a_table = problem.hint == Hint("change the reading")
            assert problem.file == str(path) and (is_a_table or "\n" not in problem.message), data
            whole_file = ("this file", "text file", "workbook", "sheet", "formula")
            assert problem.line or any(words in problem.message for words in whole_file), problem
