"""Collect every error and warning as a Problem, which says what is wrong and where."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from pathlib import Path
from typing import Literal, NamedTuple

from sheetgen.core.hints import Advice, Hint
from sheetgen.core.words import escaped, quoted

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


class Cell(NamedTuple):
    """A spot in a spreadsheet, as its user knows it. The row counts from 1."""

    sheet: str
    row: int
    column: str | int | None = None  # Its heading, or else its number.

    def __str__(self) -> str:
        words = f"row {self.row}"
        if self.sheet:
            words = f"sheet {quoted(self.sheet)}, {words}"
        if self.column:
            column = quoted(self.column) if isinstance(self.column, str) else self.column
            words += f", column {column}"
        return words


@dataclass(frozen=True)
class Problem:
    """Holds one error or warning. For a roster, `line` is the row as the spreadsheet numbers it.

    `path` has the keys and indexes from the document down, such as `("traits", 2, "name")`.
    The fields after it are private.
    """

    file: str | None
    line: int | None
    column: int | None
    severity: Severity
    message: str
    # These two are not compared: an alias repeats one mistake, and it is reported once.
    path: KeyPath = field(default=(), compare=False)
    # The document's index in its file. It is None for a problem with the whole file.
    document: int | None = field(default=None, compare=False, repr=False)
    cell: Cell | None = field(default=None, repr=False)
    hint: Hint | None = field(default=None, repr=False)

    def worded(self, advice: Advice) -> "Problem":
        """Return it as a front shows it, with its cell and its hint written into the message."""
        before = f"{self.cell}: " if self.cell else ""
        after = advice(self.hint) if self.hint else ""
        return replace(self, message=f"{before}{self.message}{after}", cell=None, hint=None)

    def as_json(self, advice: Advice) -> dict[str, object]:
        """Return the public fields, as `check --json` and the editor send them."""
        worded = self.worded(advice)
        public = ("file", "line", "column", "severity", "message", "path")
        return {name: getattr(worded, name) for name in public}

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        # A message may name a file too, and only our own have several lines.
        message = "\n".join(map(escaped, self.message.split("\n")))
        return f"{escaped(where) or 'sheetgen'}: {self.severity}: {message}"


class Place(NamedTuple):
    """A place says where a value was written."""

    file: str | Path | None = None
    line: int | None = None
    column: int | None = None
    cell: Cell | None = None
    path: KeyPath = ()
    # A rule that is broken here is only a warning. That is so in another program's export, and
    # for a value that an earlier format did not read, since its file has to go on opening.
    lenient: bool = False

    def with_path(self, path: KeyPath) -> "Place":
        return self._replace(path=path)

    @property
    def folder(self) -> Path:
        return Path(self.file or "").parent

    def below(self, key: str | int) -> "Place":
        """Return the place to report a key that is missing from the value here."""
        return self.with_path((*self.path, key))

    def problem(self, severity: Severity, message: str, hint: Hint | None = None) -> Problem:
        return Problem(
            str(self.file) if self.file else None,
            self.line,
            self.column,
            severity,
            message,
            self.path,
            cell=self.cell,
            hint=hint,
        )

    def fatal(self, message: str, hint: Hint | None = None) -> "SheetgenError":
        """Make the exception for an error after which the file, or the run, cannot go on."""
        return SheetgenError([self.problem("error", message, hint)])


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
    # Every file and picture that was asked for, found or not. --watch waits for these to change,
    # and no output may replace one.
    inputs: set[Path] = field(default_factory=set)
    # This run has no use for warnings on these topics. A variant of the rules may be one.
    hushed: set[object] = field(default_factory=set)
    _topics_warned_of: set[object] = field(default_factory=set)

    def error(self, place: Place, message: str, hint: Hint | None = None) -> None:
        """Add a problem that stops its document from being printed."""
        self.extend([place.problem("error", message, hint)])

    def warn(self, place: Place, message: str, hint: Hint | None = None) -> None:
        """Add a warning, which under --strict is an error."""
        self.extend([place.problem("error" if self.strict else "warning", message, hint)])

    def broken_rule(self, place: Place, message: str) -> None:
        """Add an error about a value that could still be printed; at a lenient place, a warning."""
        if place.lenient:
            self.warn(place, f"{message}. It is printed as it stands")
        else:
            self.error(place, message)

    def warn_once(self, topic: str, place: Place, message: str) -> None:
        """Warn once a file. Under --strict every one counts, since each stops its own document."""
        if topic in self.hushed:
            return
        if self.strict or (place.file, topic) not in self._topics_warned_of:
            self._topics_warned_of.add((place.file, topic))
            self.warn(place, message)

    def extend(self, problems: Sequence[Problem]) -> None:
        """Add problems as they are."""
        self.problems += problems
        self.errors += len(errors_among(problems))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Add the problems of a SheetgenError that ends the block, and go on after it."""
        try:
            yield
        except SheetgenError as error:
            self.extend(error.problems)

    def forget(self, is_beside_the_point: Callable[[Problem], bool]) -> None:
        self.errors -= len(errors_among(filter(is_beside_the_point, self.problems)))
        self.problems = list(filterfalse(is_beside_the_point, self.problems))

    def in_order(self) -> list[Problem]:
        files = dict.fromkeys(problem.file for problem in self.problems)
        rank = {file: index for index, file in enumerate(files)}
        return sorted(
            dict.fromkeys(self.problems),
            key=lambda problem: (rank[problem.file], problem.line or 0, problem.column or 0),
        )


def reason_for(error: OSError) -> str:
    """Return the system's own words, to follow a colon: `permission denied`."""
    return (error.strerror or str(error)).lower()


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]
