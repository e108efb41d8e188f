"""Read the documents of a file as they were typed, mistakes and all, and edit one of them."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.batches import with_edits
from sheetgen.authoring.editing import Edit
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import Values
from sheetgen.documents.kind import Kind
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import identify
from sheetgen.games.game import Game
from sheetgen.reading.nodes import Mapping, mapping_from
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import TEXT


class Stored(NamedTuple):
    """Holds a document of the folder, which may have mistakes."""

    path: Path
    number: int  # Its place among the documents of its file.
    kind: Kind
    values: Values

    @property
    def title(self) -> str:
        typed = self.values.get("name") or self.values.get(self.kind.name)
        return typed if isinstance(typed, str) else self.path.stem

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
        message = f"this file cannot be updated: {error}; write that out, and try again"
        raise Place(stored.path).fatal(message) from None


def seen_from(folder: Path, source: Path, game: Game, values: Values) -> Values:
    """Name a document's game, and a picture beside its `source`, from its own folder."""
    values = {"game": game.as_named_in(folder)} | values
    if "portrait" in values:
        picture = os.path.relpath(source.parent / values["portrait"], folder)
        values["portrait"] = Path(picture).as_posix()
    return values
