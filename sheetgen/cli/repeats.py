"""A warning that is the same for many rows, said once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from sheetgen.core.problems import Problem
from sheetgen.core.words import some_of

# Fewer than this are as quick to read one by one.
_FEWEST = 4
_MOST_NAMED = 6
_ROW = re.compile(r'(sheet ".*", )?row [0-9]+')


def without_repeats(problems: list[Problem]) -> Iterator[Problem]:
    """The first of each repeated warning stands for them all. Every error is kept."""
    alike: dict[object, list[Problem]] = defaultdict(list)
    for problem in problems:
        row = _ROW.match(problem.message)
        words = (row[1], problem.message[row.end() :]) if row else problem.message
        can_repeat = problem.severity == "warning" and problem.line
        alike[(problem.file, words) if can_repeat else problem].append(problem)
    said_as: dict[Problem, Problem | None] = {}
    for group in alike.values():
        if len({problem.line for problem in group}) >= _FEWEST:
            said_as |= dict.fromkeys(group) | {group[0]: _summary(group)}
    yield from filter(None, (said_as.get(problem, problem) for problem in problems))


def _summary(group: list[Problem]) -> Problem:
    first = group[0]
    lines = list(dict.fromkeys(problem.line for problem in group))
    noun = "rows" if _ROW.match(first.message) else "lines"
    where = f"This is so in {len(lines):,} {noun}: {some_of(lines, _MOST_NAMED)}"
    return replace(first, message=f"{first.message}. {where}")
