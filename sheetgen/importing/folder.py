"""This finds the documents that a folder has already, with the text that each was read from."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.core.files.finding import YAML, find_files
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import identify
from sheetgen.reading.text import decoded, read_bytes


class Existing(NamedTuple):
    path: Path
    number: int  # This is its place among the documents of its file.
    kind: Kind
    data: dict[str, Any]  # These are its values as typed, by their keys' own names.

    def text(self, key: str) -> str:
        return str(self.data.get(key, ""))


def documents_of(path: Path) -> Iterator[Existing]:
    """Raise SheetgenError if the file is not even YAML. A document may have mistakes."""
    text, _ = decoded(read_bytes(path), Place(str(path)))
    reading = Report()
    nodes = nodes_in(path, text, reading)
    if reading.errors and text.strip():
        raise SheetgenError(reading.problems)
    for number, node in enumerate(nodes):
        if found := identify(node, Report()):
            data = written_form(found.kind.record, typed_values(found.kind.record, found.keys))
            assert isinstance(data, dict)
            yield Existing(path, number, found.kind, data)


def characters_in(folder: Path, report: Report) -> list[Existing]:
    """A file that cannot be read may be anyone's, so it is named in a warning."""
    found: list[Existing] = []
    for path in find_files([folder], Report()):
        try:
            found += documents_of(path) if path.suffix.lower() in YAML else ()
        except SheetgenError as error:
            problem = error.problems[0]
            place = Place(str(path), problem.line, problem.column)
            report.warn(place, f"this file is passed over, since {problem.message}")
    return [
        each
        for each in found
        if isinstance(each.kind, CharacterKind) and each.data.get("name", each.data.get("player"))
    ]
