"""The editor words each hint as something to do on its screens, or in the user's own file."""

from collections.abc import Iterable

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Problem
from sheetgen.core.words import listed, quoted

_ADVICE = {
    "missing questions": "; in the spreadsheet, put {keys} at the head of the right column",
    "choose a column": "; in the spreadsheet, put {keys} at the head of the right one",
    "change the reading": "\nTo change that, give the columns other headers in the spreadsheet",
    "leave out": "; to leave it out, delete it in the spreadsheet",
    "start a file": "; press New… to start one",
}


def advice(hint: Hint) -> str:
    return _ADVICE.get(hint.remedy, "").format(keys=listed(map(quoted, hint.keys or [""])))


def as_data(problems: Iterable[Problem]) -> list[dict[str, object]]:
    """Return problems as the browser shows them."""
    return [problem.as_json(advice) for problem in dict.fromkeys(problems)]
