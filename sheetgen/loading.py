"""Paths to documents: picks the reader for each file, and keeps the run within its limits."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen import limits
from sheetgen.documents import Document
from sheetgen.games import GAMES
from sheetgen.problems import Place, Report, SheetgenError
from sheetgen.reading.finding import TABLES, WORKBOOKS, find_files
from sheetgen.reading.json_file import read_json
from sheetgen.reading.nodes import Mapping, Node, Sequence, is_empty
from sheetgen.reading.roster import Column, Roster
from sheetgen.reading.tables import read_table
from sheetgen.reading.text import read_text, unfence
from sheetgen.reading.workbooks import read_workbook
from sheetgen.reading.yaml_file import read_yaml
from sheetgen.shapes.lists import ListOf
from sheetgen.shapes.records import Record
from sheetgen.validating import read_document


class Found(NamedTuple):
    """Something in a file. One that failed has no document, but still holds its file name."""

    file: Path
    name: str
    document: Document | None


def load_paths(paths: Iterable[Path], report: Report) -> list[Found]:
    read: list[tuple[Path, list[Node], Report]] = []
    count = 0
    for file in find_files(paths, report):
        reading = Report(report.strict)
        read.append((file, nodes := _read(file, reading), reading))
        if (count := count + len(nodes)) > limits.DOCUMENTS:
            report.error(Place(str(file)), limits.TOO_MANY_DOCUMENTS)
            return []
    found = [each for one in read for each in _validate(*one, report)]
    copies = 0
    for document in (each.document for each in found if each.document):
        if (copies := copies + document.copies) > limits.DOCUMENTS:
            report.error(document.place_of("copies"), limits.TOO_MANY_DOCUMENTS)
            return []
    if not found and not report.errors:
        report.error(Place(), "there are no characters, foes or handouts to print")
    return found


def _read(file: Path, report: Report) -> list[Node]:
    try:
        tops = _parse(file, report)
    except SheetgenError as error:
        report.extend(error.problems)
        return []
    if tops is None:
        return []
    nodes = [n for top in tops for n in (top.items if isinstance(top, Sequence) else [top])]
    nodes = [node for node in nodes if not is_empty(node)]
    if not nodes:
        message = "this file is empty of characters; `sheetgen new` writes one to start from"
        report.error(Place(str(file)), message)
    return nodes


def _parse(file: Path, report: Report) -> list[Node] | None:
    """None for the output of `sheetgen schema`, which may well be kept among the characters."""
    name, suffix = str(file), file.suffix.lower()
    if suffix in WORKBOOKS + TABLES:
        columns = {game.name: dict(roster_columns(game.character)) for game in GAMES.values()}
        roster = Roster(name, columns, report)
        if suffix in WORKBOOKS:
            return roster.characters(read_workbook(file, report))
        table = read_table(
            unfence(read_text(file, report), name, report), name, roster.header_score
        )
        return roster.characters([table])
    text = unfence(read_text(file, report), name, report, between="---")
    if re.match(r'\s*\{\s*"\$schema": "https?://json-schema', text):
        return None
    if suffix == ".json" and text.strip():
        return read_json(text, name)
    return read_yaml(text, name, report)


def roster_columns(record: Record, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Column]]:
    """A column for each key. Those under `current` are `current hp`, `current might` and so on."""
    if not path:
        yield "game", Column(("game",))
    for word, name in record.names.items():
        shape = record.keys[name].shape
        if isinstance(shape, Record):
            yield from roster_columns(shape, (*path, name))
            continue
        column = Column((*path, name), isinstance(shape, ListOf), record.keys[name].required)
        if path[:1] == ("current",):
            yield f"current_{word}", column
        if path[:1] != ("current",) or not _is_also_a_maximum(word):
            yield word, column


def _is_also_a_maximum(word: str) -> bool:
    characters = [game.character for game in GAMES.values()]
    stats = [character.keys["stats"].shape for character in characters]
    return any(word in shape.names for shape in (*characters, *stats) if isinstance(shape, Record))


def _validate(file: Path, nodes: list[Node], reading: Report, report: Report) -> Iterator[Found]:
    report.extend(reading.problems)
    spoiled = _spoiled(nodes, reading)
    for index, node in enumerate(nodes):
        # A row that could not be read is empty, and has had its error.
        unread = index in spoiled and isinstance(node, Mapping) and not node.pairs
        document = None if unread else read_document(node, report)
        name = document.name if document else node.text("name") if isinstance(node, Mapping) else ""
        yield Found(file, name, None if index in spoiled else document)
    if not nodes and reading.errors:
        yield Found(file, "", None)


def _spoiled(nodes: list[Node], reading: Report) -> set[int]:
    """The documents that an error in reading falls in: all of them, if it is above the first."""
    spoiled: set[int] = set()
    for line in {problem.line or 0 for problem in reading.problems if problem.severity == "error"}:
        above = bisect(nodes, line, key=lambda node: node.place.line or 0)
        spoiled.update([above - 1] if above else range(len(nodes)))
    return spoiled
