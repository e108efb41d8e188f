"""This turns a file's text into the browser's view of one document, and applies its edits."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sheetgen.authoring.editing import Edit, documents_in, edited, source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.typed import typed_values
from sheetgen.core.problems import KeyPath, Report
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import Identified, identify
from sheetgen.editor import folder
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Record
from sheetgen.records.scalars import ScalarShape
from sheetgen.records.shape import Shape, Validated


def view_of(file: Path, text: str | None, number: int) -> dict[str, Any]:
    """It has no `form` where the text cannot be read as a document."""
    contents = Contents(file, text)
    number = max(min(number, len(contents.loaded) - 1), 0)
    view = {
        "number": number,
        "documents": contents.summaries(),
        "problems": as_data(contents.problems_of(number) if contents.loaded else contents.problems),
        "allProblems": as_data(contents.problems),
        "isEditable": folder.is_editable(file),
        "form": None,
    }
    if not (found := _identified(file, text, number)):
        return view
    kind, keys = found
    validated = kind.record.read(keys, "", Report(only_checking=True))
    return view | {
        "form": {"game": kind.game.name, "kind": kind.name},
        "isEditable": view["isEditable"] and not keys.place.lenient,
        "isTextOnly": view["isEditable"] and source_of(text or "") is None,
        "values": typed_values(kind.record, keys),
        "understood": list(_understood(kind.record, validated, ())),
        "gauges": [gauge._asdict() for gauge in kind.gauges(validated)],
    }


def with_edit(file: Path, text: str, number: int, edit: Edit) -> tuple[str, bool]:
    """Return the new text, and whether an alias repeats what changed. It may raise CannotSplice."""
    source, found = source_of(text), _identified(file, text, number)
    if not (source and found and number < len(documents_in(source))):
        raise CannotSplice("this file is written in a way that the form cannot change")
    return edited(source, number, found.kind.record, found.keys, edit)


def _identified(file: Path, text: str | None, number: int) -> Identified | None:
    nodes = nodes_in(file, text, Report())
    return identify(nodes[number], Report()) if number < len(nodes) else None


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
