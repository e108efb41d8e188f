"""Find what a file holds, as `check` does, and which problems each document has."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from sheetgen.core.problems import Problem, Report
from sheetgen.core.seating import table_name
from sheetgen.core.words import Entries, Values
from sheetgen.documents.loading import load_paths, load_text, names_in
from sheetgen.editor.paths import Refused


class Contents:
    """Holds the documents and problems of `text`, or with none of the file itself."""

    def __init__(self, file: Path, text: str | None = None) -> None:
        report = Report()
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

    def number_of(self, link: Values) -> int:
        """Find the document that `link` means, though that line of the listing may be old."""
        summaries, number = self.summaries, int(link["number"])
        known_as = link.get("name"), link.get("kind")
        alike = [each["number"] for each in summaries if (each["name"], each["kind"]) == known_as]
        if alike:
            return int(min(alike, key=lambda each: abs(each - number)))
        # A file that is broken is shown whole, to be mended. Of several, no neighbor stands in.
        is_alone = len(summaries) == 1 == int(link.get("of", 1))
        if is_alone or not any(each["kind"] for each in summaries):
            return 0 if is_alone else number
        if not link.get("kind") and number < len(summaries):
            return number
        raise Refused(f"{link.get('name', 'that')} is no longer in {self.file}", 404)

    @cached_property
    def summaries(self) -> Entries:
        summaries = list(map(self._summary, range(len(self.loaded))))
        seen = Counter[str]()
        for each in summaries:
            known_as = f"{each['file']} {each['kind']} {each['name']}"
            seen[known_as] += 1
            each["id"] = f"{known_as} {seen[known_as]}"
        return summaries

    def _summary(self, number: int) -> Values:
        _, name, document, kind, tables, player = self.loaded[number]
        # A list of foes has no name but its kind's, which would not tell it from another.
        if not name or (kind and name.lower() == kind.name):
            name = self.file.stem
        game = kind.game if kind and kind.belongs_to_game else None
        about = ""
        if kind and document:
            about = kind.about(document.content)
            if kind.has_reference:  # A hack prints as its own game.
                game = document.printed_as.game
        return {
            "file": self.file.as_posix(),
            "number": number,
            "of": len(self.loaded),
            "name": name,
            "kind": kind.name if kind else None,
            "game": game.name if game else None,
            "gameTitle": game.title if game else None,
            "hasVariants": game is not None and len(game.variants) > 1,
            "about": about,
            "player": player,
            "tables": list(map(table_name, tables)),
            "names": names_in(self.loaded[number]),
            "hasErrors": document is None,
            "problems": len(self.problems_of(number)),
        }


def _seen_from(file: Path, problem: Problem) -> Problem:
    """Reword a problem of another file, such as a bestiary: it has no field or line in this one."""
    if problem.file is None or problem.file == str(file):
        return problem
    line = f", line {problem.line}" if problem.line else ""
    message = f"In {Path(problem.file).name}{line}: {problem.message}"
    return replace(problem, message=message, line=None, column=None, path=())
