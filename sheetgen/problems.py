"""What went wrong and where: the one way that mistakes reach the user."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """One mistake. For a roster, `line` is the row as the spreadsheet numbers it."""

    file: str | None
    line: int | None
    column: int | None
    severity: Severity
    message: str

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{where or 'sheetgen'}: {self.severity}: {self.message}"


class Place(NamedTuple):
    """Where a value was written. `cell` names a roster's row and column in words."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    cell: str = ""

    def problem(self, severity: Severity, message: str) -> Problem:
        message = f"{self.cell}: {message}" if self.cell else message
        return Problem(self.file, self.line, self.column, severity, message)

    def refusal(self, message: str) -> "SheetgenError":
        return SheetgenError([self.problem("error", message)])


class SheetgenError(Exception):
    """The input or the output has problems, all of which are in `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems: list[Problem] = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class SheetgenWarning(UserWarning):
    """Something was printed, but perhaps not as its author meant."""


@dataclass
class Report:
    """Collects problems, so that the user sees them all at once."""

    strict: bool = False
    problems: list[Problem] = field(default_factory=list)
    errors: int = 0
    # Every picture that was asked for, found or not, so that --watch can wait for it.
    pictures: set[Path] = field(default_factory=set)
    _said: set[tuple[str | None, str]] = field(default_factory=set)

    def error(self, place: Place, message: str) -> None:
        self.extend([place.problem("error", message)])

    def warn(self, place: Place, message: str) -> None:
        self.extend([place.problem("error" if self.strict else "warning", message)])

    def warn_once(self, topic: str, place: Place, message: str) -> None:
        """Once a file. Under --strict every one counts, since each stops its own document."""
        if self.strict or (place.file, topic) not in self._said:
            self._said.add((place.file, topic))
            self.warn(place, message)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.problems.append(problem)
            self.errors += problem.severity == "error"

    def in_order(self) -> list[Problem]:
        """Each problem once, file by file and from the top down."""
        files = {file: n for n, file in enumerate(dict.fromkeys(p.file for p in self.problems))}
        once = dict.fromkeys(self.problems)
        return sorted(once, key=lambda p: (files[p.file], p.line or 0, p.column or 0))


def in_plain_words(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
