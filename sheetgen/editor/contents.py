"""This finds what a file holds, as `check` does, and which problems each document has."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheetgen.core.problems import Problem, Report, SheetgenError
from sheetgen.documents.loading import load_paths, load_text
from sheetgen.editor import folder
from sheetgen.reading.text import read_bytes
from sheetgen.reading.versions import Version, versions_of


class Contents:
    """It reads `text`, or with none the file itself."""

    def __init__(self, file: Path, text: str | None = None, *, to_print: bool = False) -> None:
        report = Report(only_checking=not to_print)
        self.file = file
        self.loaded = load_paths([file], report) if text is None else load_text(text, file, report)
        report.problems = [_seen_from(file, problem) for problem in report.problems]
        # A file to pass over, such as the schema, has only the error that the run is empty.
        self.problems = [problem for problem in report.in_order() if problem.file]
        self.inputs = report.inputs
        self._by_document: dict[int | None, list[Problem]] = defaultdict(list)
        for problem in report.problems:
            self._by_document[problem.document].append(problem)

    def problems_of(self, number: int) -> list[Problem]:
        """Return one document's problems, with those that concern the whole file."""
        return Report(problems=self._by_document[None] + self._by_document[number]).in_order()

    def summaries(self) -> list[dict[str, Any]]:
        lines = []
        for number, each in enumerate(self.loaded):
            kind, document = each.kind, each.document
            lines.append(
                {
                    "file": self.file.as_posix(),
                    "number": number,
                    "name": self._name(number),
                    "kind": kind and kind.name,
                    "game": kind.game.name if kind and kind.belongs_to_game else None,
                    "about": kind.about(document.content) if kind and document else "",
                    "hasErrors": document is None,
                    "problems": len(self.problems_of(number)),
                }
            )
        return lines

    def _name(self, number: int) -> str:
        """A list of foes has no name but its kind's, which would not tell it from another."""
        each = self.loaded[number]
        is_named = each.name and not (each.kind and each.name.lower() == each.kind.name)
        return each.name if is_named else self.file.stem


class Listing:
    """Reads a file again only when it, or a picture that it names, has changed."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[dict[Path, Version], dict[str, Any]]] = {}

    def files(self) -> list[dict[str, Any]]:
        self._known = {path: self._current(path) for path in folder.files()}
        return [listed for _, listed in self._known.values()]

    def _current(self, path: Path) -> tuple[dict[Path, Version], dict[str, Any]]:
        known = self._known.get(path)
        if known and versions_of(known[0]) == known[0]:
            return known
        # Noted before reading, so that a save in the meantime counts as a change.
        before = versions_of([path])
        contents = Contents(path)
        version = None
        with suppress(SheetgenError):
            version = folder.version_of_bytes(read_bytes(path))
        listed = {
            "file": path.as_posix(),
            "version": version,
            "isEditable": folder.is_editable(path),
            "documents": contents.summaries(),
        }
        return versions_of(contents.inputs) | before, listed


def _seen_from(file: Path, problem: Problem) -> Problem:
    """A problem in another file, such as a bestiary, has no field or line in this one."""
    if problem.file in (None, str(file)):
        return problem
    line = f", line {problem.line}" if problem.line else ""
    message = f"In {Path(problem.file or '').name}{line}: {problem.message}"
    return replace(problem, message=message, line=None, column=None, path=())
