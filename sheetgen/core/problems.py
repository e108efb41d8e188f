"""What went wrong and where. Every error and warning reaches the user as a Problem."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from sheetgen.core.words import escaped

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """One error or warning. For a roster, `line` is the row as the spreadsheet numbers it.

    `path` has the keys and indexes from the document down, such as `("traits", 2, "name")`.
    """

    file: str | None
    line: int | None
    column: int | None
    severity: Severity
    message: str
    # Not compared: an alias puts one mistake at several paths, and it is reported once.
    path: KeyPath = field(default=(), compare=False)

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        # A message may name a file too, and only our own have several lines.
        message = "\n".join(map(escaped, self.message.split("\n")))
        return f"{escaped(where) or 'sheetgen'}: {self.severity}: {message}"


class Place(NamedTuple):
    """Where a value was written. `cell` names a roster's row and column in words."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    cell: str = ""
    path: KeyPath = ()
    # A rule that is broken here is only a warning. That is so in another program's export, and
    # for a value that an earlier format did not read, since its file has to go on opening.
    lenient: bool = False

    def with_path(self, path: KeyPath) -> "Place":
        """The same spot in the file, as the value at `path` in its document."""
        return Place(self.file, self.line, self.column, self.cell, path, self.lenient)

    def below(self, key: str | int) -> "Place":
        """The place to report a key that is missing from the value here."""
        return self.with_path((*self.path, key))

    def problem(self, severity: Severity, message: str) -> Problem:
        """A problem at this place."""
        if self.cell:
            message = f"{self.cell}: {message}"
        return Problem(self.file, self.line, self.column, severity, message, self.path)

    def fatal(self, message: str) -> "SheetgenError":
        """The exception for an error after which the file, or the run, cannot go on."""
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
    # Nothing will be printed, so a large picture need not be decoded.
    only_checking: bool = False
    problems: list[Problem] = field(default_factory=list)
    errors: int = 0
    # Every file and picture that was asked for, found or not. --watch waits for these to change,
    # and no output may replace one.
    inputs: set[Path] = field(default_factory=set)
    # Set once the output is in place, after which a run can no longer be called off.
    has_written: bool = False
    _topics_warned_of: set[tuple[str | None, str]] = field(default_factory=set)

    def error(self, place: Place, message: str) -> None:
        """Add a problem that stops its document from being printed."""
        self.extend([place.problem("error", message)])

    def warn(self, place: Place, message: str) -> None:
        """Add a warning, which under --strict is an error."""
        severity: Severity = "error" if self.strict else "warning"
        self.extend([place.problem(severity, message)])

    def broken_rule(self, place: Place, message: str) -> None:
        """Add an error about a value that could still be printed; at a lenient place, a warning."""
        if place.lenient:
            self.warn(place, f"{message}. It is printed as it stands")
        else:
            self.error(place, message)

    def warn_once(self, topic: str, place: Place, message: str) -> None:
        """Warn once a file. Under --strict every one counts, since each stops its own document."""
        if self.strict or (place.file, topic) not in self._topics_warned_of:
            self._topics_warned_of.add((place.file, topic))
            self.warn(place, message)

    def extend(self, problems: Iterable[Problem]) -> None:
        """Add problems as they are."""
        for problem in problems:
            self.problems.append(problem)
            if problem.severity == "error":
                self.errors += 1

    def in_order(self) -> list[Problem]:
        """Each problem once, file by file and from the top down."""
        files = dict.fromkeys(problem.file for problem in self.problems)
        rank = {file: index for index, file in enumerate(files)}

        def position(problem: Problem) -> tuple[int, int, int]:
            return rank[problem.file], problem.line or 0, problem.column or 0

        return sorted(dict.fromkeys(self.problems), key=position)


def reason_for(error: OSError) -> str:
    """The system's own words, to follow a colon: `permission denied`."""
    return (error.strerror or str(error)).lower()
