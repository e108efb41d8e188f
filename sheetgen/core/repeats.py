"""Say a warning once where it is the same for many rows."""

from collections import defaultdict
from collections.abc import Iterator

from sheetgen.core.problems import Problem
from sheetgen.core.words import some_of

# Fewer than this are as quick to read one by one.
_FEWEST = 4


def without_repeats(problems: list[Problem]) -> Iterator[tuple[Problem, str]]:
    """Yield each problem to say, with a sentence about the other lines that it stands for."""
    alike: dict[object, list[Problem]] = defaultdict(list)
    for problem in problems:
        alike[_without_its_line(problem)].append(problem)
    for problem in problems:
        group = alike[_without_its_line(problem)]
        if len(group) < _FEWEST:
            yield problem, ""
        elif problem is group[0]:
            lines = [each.line for each in group]
            noun = "rows" if problem.cell else "lines"
            yield problem, f". This is so in {len(lines):,} {noun}: {some_of(lines)}"


def _without_its_line(problem: Problem) -> object:
    """Return what a problem's repeats share. An error is like no other, so every one is said."""
    if problem.severity == "error" or not problem.line:
        return problem
    column = problem.cell._replace(row=0) if problem.cell else None
    return problem.file, problem.message, column
