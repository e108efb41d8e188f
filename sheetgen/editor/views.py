"""Turn a document's text into the browser's view of it, and apply its edits."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheetgen.authoring.editing import Edit, edited, source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.stored import Stored, documents_of, record_with_game
from sheetgen.authoring.typed import typed_values
from sheetgen.core.problems import KeyPath, Report
from sheetgen.core.words import Values
from sheetgen.documents.kinds.pregens import PregensKind
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import Identified, identify
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.editor.forms import fields_of
from sheetgen.editor.paths import is_editable
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Record
from sheetgen.records.scalars import ScalarShape
from sheetgen.records.shape import Shape, Validated


@dataclass
class OpenDocument:
    """Is one document of a file's `text`. Another program's file has none, and is on the disk."""

    file: Path
    text: str | None
    number: int

    @property
    def identified(self) -> Identified | None:
        nodes = nodes_in(self.file, self.text, Report())
        return identify(nodes[self.number], Report()) if nodes[self.number :] else None

    @property
    def stored(self) -> Stored:
        return next(x for x in documents_of(self.file, self.text or "") if x.number == self.number)

    def edit(self, edit: Edit) -> bool:
        """Return whether an alias repeats what changed. It may raise CannotSplice."""
        found = self.identified
        if not found or found.keys.place.lenient:
            raise CannotSplice("this file is written in a way that the form cannot change")
        record = record_with_game(found.kind)
        self.text, is_repeated = edited(self.text or "", self.number, record, edit)
        return is_repeated

    def view(self) -> Values:
        """Return the view, with no `fields` if the text cannot be read as a document."""
        contents, found = Contents(self.file, self.text), self.identified
        view = {
            "summary": contents.summaries[self.number] if found else None,
            "problems": as_data(contents.problems_of(self.number) if found else contents.problems),
            "isEditable": is_editable(self.file),
            "fields": None,
        }
        if not found:
            return view
        kind, keys = found
        is_of_tables = isinstance(kind, PregensKind)
        validated = kind.record.read(keys, "", Report())
        return view | {
            "fields": fields_of(kind.record),
            "isEditable": view["isEditable"] and not keys.place.lenient,
            "isTextOnly": view["isEditable"] and (is_of_tables or not source_of(self.text or "")),
            "values": typed_values(kind.record, keys),
            "understood": list(_understood(kind.record, validated, ())),
            "gauges": [gauge._asdict() for gauge in kind.game.gauges(validated)],
            "choices": kind.choices(validated),
        }


def _understood(shape: Shape, read: Validated, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """Yield each single value as it was read, to show what `Axe (d8, bulky)` was taken to mean."""
    if isinstance(shape, ScalarShape) and read.value is not None:
        yield path, shape.write(read.value)
    elif isinstance(shape, Record):
        for key, part in read.parts.items():
            yield from _understood(shape.keys[str(key)].shape, part, (*path, key))
        for key, work_out in shape.derived.items() if read.value else ():
            if isinstance(value := work_out(read.value), int):
                yield (*path, key), value
    elif isinstance(shape, ListOf):
        entries = read.parts.values()
        typed = [entry for entry in entries if entry.place.path[:-1] == path]
        for entry in typed:
            yield from _understood(shape.entry.record, entry, entry.place.path)
        # The list itself has the names of the entries that came from another key.
        yield path, [entry["name"].value for entry in entries if entry.place.path[:-1] != path]
