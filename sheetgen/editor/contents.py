"""This finds what a file holds, as `check` does, and which problems each document has."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sheetgen.core.problems import Problem, Report
from sheetgen.core.seating import table_name
from sheetgen.documents.document import kind_of
from sheetgen.documents.loading import load_paths, load_text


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

    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        summaries = list(map(self._summary, range(len(self.loaded))))
        seen = Counter[str]()
        for each in summaries:
            seen[known_as := f"{each['file']} {each['kind']} {each['name']}"] += 1
            each["id"] = f"{known_as} {seen[known_as]}"
        return summaries

    def _summary(self, number: int) -> dict[str, Any]:
        _, _, document, kind, table = self.loaded[number]
        game = kind.game if kind and kind.belongs_to_game else None
        if kind and kind.has_reference and document:  # A hack prints as its own game.
            game = kind_of(document).game
        tables = kind.tables(document.content) if kind and document else ()
        return {
            "file": self.file.as_posix(),
            "number": number,
            "of": len(self.loaded),
            "name": self._name(number),
            "kind": kind and kind.name,
            "game": game and game.name,
            "gameTitle": game and game.title,
            "hasVariants": bool(game and game.variants[1:]),
            "about": kind.about(document.content) if kind and document else "",
            "player": getattr(document and document.content, "player", ""),
            "tables": [table_name(each) for each in (table, *tables) if each],
            "hasErrors": document is None,
            "problems": len(self.problems_of(number)),
        }

    def _name(self, number: int) -> str:
        """A list of foes has no name but its kind's, which would not tell it from another."""
        each = self.loaded[number]
        is_named = each.name and not (each.kind and each.name.lower() == each.kind.name)
        return each.name if is_named else self.file.stem


def _seen_from(file: Path, problem: Problem) -> Problem:
    """A problem in another file, such as a bestiary, has no field or line in this one."""
    if problem.file in (None, str(file)):
        return problem
    line = f", line {problem.line}" if problem.line else ""
    message = f"In {Path(problem.file or '').name}{line}: {problem.message}"
    return replace(problem, message=message, line=None, column=None, path=())
