"""Offer the two public functions, `load` and `render`."""

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sheetgen.core.hints import Hint
from sheetgen.core.options import values_for
from sheetgen.core.problems import Place, Report, SheetgenError, SheetgenWarning
from sheetgen.documents.document import Document
from sheetgen.documents.loading import as_loaded, load_paths, read_options, valid_documents
from sheetgen.games.rule_options import RuleOptions

# The API words each hint as the keyword that helps.
_ADVICE = {
    "missing columns": ', or name one with column="HEADER={key}"',
    "choose a column": '; name the right one with column="HEADER={key}"',
    "import answers": "; the command `sheetgen import` reads a form, less what is private",
    "deal pregens": "; the command `sheetgen import` gives a pregen to a player who has none",
    "split commas": " or pass split_commas=True",
    "import it": "; the command `sheetgen import` takes the foes and items out of its text",
    "fewer workers": "; try again with jobs=1",
}


def load(
    *paths: str | os.PathLike[str],
    strict: bool = False,
    column: str | Iterable[str] = (),
    split_commas: bool = False,
    variant: str | None = None,
) -> list[Document]:
    """Read and validate files and folders.

    The keywords mean what the command's options do. Raises ValueError for a bad one.
    Raises SheetgenError with every problem found. With `strict`, warnings are errors too.
    """
    options = read_options(column=column, split_commas=split_commas)
    rules = RuleOptions(**values_for(RuleOptions, {"variant": variant}))
    with _reporting(strict) as report:
        report.hushed.add(rules.variant)
        return valid_documents(load_paths(map(Path, paths), report, options))


def render(
    documents: Document | Iterable[Document],
    *,
    paper: str | None = None,
    language: str | None = None,
    variant: str | None = None,
    optional_rule: str | Iterable[str] = (),
    fillable: bool = False,
    large_print: bool = False,
    event: str | None = None,
    css: str | os.PathLike[str] | None = None,
    templates: str | os.PathLike[str] | None = None,
    reference: str = "each",
    party: bool = False,
    packets: bool = False,
    table: str | int | Iterable[str | int] = (),
    only: str | Iterable[str] = (),
    tents: bool = False,
    menu: bool = False,
    door_list: bool = False,
    duplex: bool | None = None,
    jobs: int = 1,
    strict: bool = False,
) -> bytes:
    """Return one PDF of the documents, as `sheetgen build -o all.pdf` would write it.

    The arguments mean what the command's options do. Raises ValueError for a bad one, and
    SheetgenError if printing fails. `jobs` above 1 needs an `if __name__ == "__main__":` guard.
    """
    # The keywords are spelled out above for type checkers, and a test keeps them complete.
    keywords = dict(locals())

    from sheetgen.building.pipeline import Pipeline
    from sheetgen.building.plan import plan_booklets
    from sheetgen.building.run_options import choose_options

    options = choose_options(**keywords)
    given = [documents] if isinstance(documents, Document) else list(documents)
    if not all(isinstance(each, Document) for each in given):
        raise TypeError("render() takes the documents that load() returns")
    with _reporting(options.strict) as report:
        if not given:
            raise Place().fatal("there are no documents to print")
        loaded = list(map(as_loaded, given))
        booklets = list(plan_booklets(loaded, options, report, is_merged=True).values())
        pdf, _ = Pipeline(options, report).pdf(booklets, is_merged=True)
    return pdf


@contextmanager
def _reporting(strict: bool) -> Iterator[Report]:
    """Turn the block's problems into an exception, or into Python's warnings."""
    report = Report(strict)
    with report.catching():
        yield report
    problems = [problem.worded(_advice) for problem in report.in_order()]
    if report.errors:
        raise SheetgenError(problems)
    for problem in problems:
        warnings.warn(str(problem), SheetgenWarning, stacklevel=4)


def _advice(hint: Hint) -> str:
    key = hint.keys[0] if hint.keys else "KEY"
    return _ADVICE.get(hint.remedy, "").format(key=key)
