"""Turn a document's text into the browser's view of it, and apply its edits."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheetgen.authoring.editing import Edit, documents_in, edited, retyped, source_of
from sheetgen.authoring.excerpts import Excerpt
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.typed import typed_values
from sheetgen.core.problems import KeyPath, Problem, Report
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


class OpenDocument:
    """Is the document with the number `within` among those of an excerpt."""

    def __init__(self, file: Path, excerpt: Excerpt, within: int) -> None:
        self.file, self.excerpt, self.within = file, excerpt, within

    @property
    def text(self) -> str | None:
        """Return the file's text. Another program's file has none, and is read from the disk."""
        return self.excerpt.whole if is_editable(self.file) else None

    @property
    def number(self) -> int | None:
        """Return its number in the file. Text that is broken or empty has none."""
        nodes, lines = nodes_in(self.file, self.text, Report()), self.excerpt.lines
        own = [at for at, x in enumerate(nodes) if self.text is None or x.place.line in lines]
        return own[min(self.within, len(own) - 1)] if own else None

    @property
    def identified(self) -> Identified | None:
        return _identified(self.file, self.text, self.number)

    def edit(self, asked: dict[str, Any]) -> bool:
        """Return whether an alias repeats what changed. It may raise CannotSplice."""
        above, own, below = self.excerpt
        if asked["action"] == "retype":
            self.excerpt = self.excerpt.holding(retyped(own, asked["value"]))
            return False
        edit = Edit(asked["action"], tuple(asked["path"]), asked.get("value", ""))
        text, is_repeated = with_edit(self.file, self.excerpt.whole, self.number, edit)
        if not (text.startswith(above) and text.endswith(below)):
            raise CannotSplice("it would change another document of this file")
        self.excerpt = Excerpt(above, text[len(above) : len(text) - len(below)], below)
        return is_repeated

    def view(self) -> dict[str, Any]:
        """Return the view, with no `fields` if the text cannot be read as a document."""
        contents, number = Contents(self.file, self.text), self.number
        is_listed = number is not None and number < len(contents.loaded)
        problems = contents.problems if number is None else contents.problems_of(number)
        view = {
            "summary": contents.summaries[number or 0] if is_listed else None,
            "problems": as_data(map(self._by_its_own_lines, problems)),
            "isEditable": is_editable(self.file),
            "fields": None,
        }
        if not (found := _identified(self.file, self.text, number)):
            return view
        kind, keys = found
        validated = kind.record.read(keys, "", Report(only_checking=True))
        return view | {
            "fields": fields_of(kind.record),
            "isEditable": view["isEditable"] and not keys.place.lenient,
            "isTextOnly": view["isEditable"] and source_of(self.text or "") is None,
            "values": typed_values(kind.record, keys),
            "understood": list(_understood(kind.record, validated, ())),
            "gauges": [gauge._asdict() for gauge in kind.game.gauges(validated)],
            "choices": kind.choices(validated),
        }

    def _by_its_own_lines(self, problem: Problem) -> Problem:
        lines = self.excerpt.lines
        if problem.line is None or self.text is None:
            return problem
        if problem.line < lines.start or (self.excerpt.below and problem.line > lines.stop):
            message = f"On line {problem.line} of the whole file: {problem.message}"
            return replace(problem, line=None, message=message)
        return replace(problem, line=problem.line - lines.start + 1)


def with_edit(file: Path, text: str, number: int | None, edit: Edit) -> tuple[str, bool]:
    """Return the new text, and whether an alias repeats what changed. It may raise CannotSplice."""
    source, found = source_of(text), _identified(file, text, number)
    if not (source and found and number is not None and number < len(documents_in(source))):
        raise CannotSplice("this file is written in a way that the form cannot change")
    return edited(source, number, found.kind.record, found.keys, edit)


def _identified(file: Path, text: str | None, number: int | None) -> Identified | None:
    nodes = nodes_in(file, text, Report())
    return identify(nodes[number], Report()) if number is not None and nodes[number:] else None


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
