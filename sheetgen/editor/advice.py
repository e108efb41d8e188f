"""Word each hint as something to do on the editor's screens, or in the user's own file."""

from collections.abc import Iterable
from functools import partial

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Problem, SheetgenError, reason_for
from sheetgen.core.words import Texts, Values, listed, quoted
from sheetgen.editor.paths import Refused

_IMPORT = "; press Import beside this file"
_ADVICE = {
    "missing columns": f"{_IMPORT}, and choose one",
    "choose a column": f"{_IMPORT}, and choose the column for {{keys}}",
    "import answers": f"{_IMPORT}, which leaves out what is private",
    "deal pregens": f"{_IMPORT} to give its players pregens",
    "start a file": "; press New… to start one",
}
_IN_A_REVIEW = {
    "missing columns": ", or choose {keys} below, each for its column",
    "choose a column": "; choose {keys} for the right one below",
    "choose its character": "; choose whose it is below",
}


def advice(hint: Hint, words: Texts = _ADVICE) -> str:
    return words.get(hint.remedy, "").format(keys=listed(map(quoted, hint.keys or [""])))


in_a_review = partial(advice, words=_IN_A_REVIEW)


def as_data(problems: Iterable[Problem]) -> list[dict[str, object]]:
    """Return problems as the browser shows them."""
    return [problem.as_json(advice) for problem in dict.fromkeys(problems)]


def explained(error: Exception) -> Values:
    """Return why a request was not met, with the status that HTTP has for that."""
    if isinstance(error, SheetgenError):
        problems = as_data(error.problems)
        return {"status": 422, "message": problems[0]["message"], "problems": problems}
    if isinstance(error, OSError):
        return {"status": 507, "message": f"that could not be read or written: {reason_for(error)}"}
    return {"status": error.status if isinstance(error, Refused) else 500, "message": str(error)}
