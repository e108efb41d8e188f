"""Hold the folder as an import would leave it, in memory until all of it can be written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.batches import with_edits
from sheetgen.authoring.editing import Edit
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.core.files.finding import YAML, folders_with, walk
from sheetgen.core.files.ledger import LEDGER, Ledger
from sheetgen.core.files.naming import FreeNames
from sheetgen.core.files.writing import bytes_at
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import identify
from sheetgen.reading.nodes import Mapping, mapping_from
from sheetgen.reading.text import check_bytes, decoded, read_bytes
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import TEXT

Values = dict[str, Any]  # A document as plain data in the file format, with every value as text.


class Stored(NamedTuple):
    """Holds a document of the folder, which may have mistakes."""

    path: Path
    number: int  # Its place among the documents of its file.
    kind: Kind
    values: Values

    @property
    def id(self) -> str:
        return f"{self.path.as_posix()} {self.number}"


@cache
def record_with_game(kind: Kind) -> Record:
    return Record(kind.noun, {"game": Key(TEXT, "its game")} | kind.record.keys)


def values_of(kind: Kind, keys: Mapping) -> Values:
    """Return a document's values as a person would write them, in the order of its form."""
    record = record_with_game(kind)
    written = written_form(record, typed_values(record, keys))
    assert isinstance(written, dict)
    return {key: written[key] for key in record.keys if key in written} | written


def as_typed(kind: Kind, values: Values) -> Values:
    """Return them in the one regular form that an edit's path leads through."""
    return dict(typed_values(record_with_game(kind), mapping_from(values, Place())))


def documents_of(path: Path, text: str) -> Iterator[Stored]:
    """Raise SheetgenError if the text is not even YAML."""
    reading = Report()
    nodes = nodes_in(path, text, reading)
    if reading.errors and text.strip():
        raise SheetgenError(reading.problems)
    for number, node in enumerate(nodes):
        if found := identify(node, Report()):
            game = {"game": found.kind.game.as_named_in(path.parent)}
            yield Stored(path, number, found.kind, game | values_of(*found))


def edited_text(stored: Stored, text: str, edits: Sequence[Edit]) -> str:
    try:
        return with_edits(text, stored.number, record_with_game(stored.kind), edits)
    except CannotSplice as error:
        message = f"this file cannot be updated: {error}; write that out, and import again"
        raise Place(str(stored.path)).fatal(message) from None


class WorkingFolder:
    """Has each file that was read as `old`, and each that is to be written as `new`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.old: dict[Path, bytes | None] = {}
        self.new: dict[Path, bytes] = {}
        self._documents: dict[Path, list[Stored]] = {}
        self._ledgers: dict[Path, Ledger] = {}
        self._names: dict[Path, FreeNames] = {}

    def ledger(self, folder: Path) -> Ledger:
        if folder not in self._ledgers:
            self.old[folder / LEDGER] = bytes_at(folder / LEDGER)
            self._ledgers[folder] = Ledger.of(folder)
        return self._ledgers[folder]

    def ledgers(self) -> list[Ledger]:
        """Return the folder's own record of imports, and then those of its sub-folders."""
        for folder in folders_with(LEDGER, self.path):
            self.ledger(folder)
        return list(self._ledgers.values())

    def imported_files(self) -> set[Path]:
        ledgers = self.ledgers()
        return {
            file for each in ledgers for origin in each.origins for file in each.files_of(origin)
        }

    def text(self, path: Path) -> str:
        if path not in self.old:
            self.old[path] = read_bytes(path) if path.is_file() else None
        return decoded(self.new.get(path) or self.old[path] or b"", Place(str(path)))[0]

    def documents(self, path: Path) -> list[Stored]:
        """Return those of one file, if it is there. Raise SheetgenError if it cannot be read."""
        if path not in self._documents:
            self._documents[path] = list(documents_of(path, self.text(path)))
        return self._documents[path]

    def everything(self) -> list[Stored]:
        """Return the documents of each file, in and below the folder, that can be read."""
        found = []
        for path in sorted({*walk(self.path, Report()), *self.new}):
            if path.suffix.lower() in YAML:
                with suppress(SheetgenError):
                    found += self.documents(path)
        return found

    def characters(self) -> list[Stored]:
        return [each for each in self.everything() if isinstance(each.kind, CharacterKind)]

    def put(self, path: Path, text: str) -> None:
        self.new[path] = text.encode(errors="replace")
        check_bytes(self.new[path], Place(str(path)))
        self.old.setdefault(path, None)
        self._documents.pop(path, None)

    def free_path(self, folder: Path, stem: str) -> Path:
        """Name a new file. The name of one that was imported stays taken, also once it is gone."""
        if folder not in self._names:
            self._names[folder] = FreeNames([*folder.glob("*"), *self.imported_files()])
        return self._names[folder].take_path(folder / f"{stem}.yaml")

    def changes(self) -> dict[Path, bytes]:
        """Return what there is to write. The records come last, so that none is ever ahead."""
        kept = (
            ledger for ledger in self._ledgers.values() if ledger.origins or ledger.games_played
        )
        files = self.new | {ledger.folder / LEDGER: ledger.as_bytes() for ledger in kept}
        return {path: data for path, data in files.items() if data != self.old[path]}
