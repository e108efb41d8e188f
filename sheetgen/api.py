"""The two public functions."""

import io
import os
import warnings
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, SheetgenError, SheetgenWarning
from sheetgen.documents.document import Document, size_of
from sheetgen.documents.loading import Loaded, load_paths, read_options, valid_documents


def load(
    *paths: str | os.PathLike[str],
    strict: bool = False,
    column: str | Iterable[str] = (),
    split_commas: bool = False,
) -> list[Document]:
    """Read and validate files and folders.

    The keywords mean what the command's options do. Raises ValueError for a bad one.
    Raises SheetgenError with every problem found. With `strict`, warnings are errors too.
    """
    report = Report(strict)
    options = read_options(column=column, split_commas=split_commas)
    loaded = load_paths(map(Path, paths), report, options)
    _raise_or_warn(report)
    return valid_documents(loaded)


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
    tents: bool = False,
    menu: bool = False,
    duplex: bool | None = None,
    jobs: int = 1,
    strict: bool = False,
) -> bytes:
    """One PDF of the documents, as `sheetgen build -o all.pdf` would write it.

    The arguments mean what the command's options do. Raises ValueError for a bad one, and
    SheetgenError if printing fails. `jobs` above 1 needs an `if __name__ == "__main__":` guard.
    """
    # The keywords are spelled out above for type checkers, and a test keeps them complete.
    keywords = {name: value for name, value in locals().items() if name != "documents"}

    from sheetgen.building.binding import bind, render_booklets
    from sheetgen.building.options import choose_options
    from sheetgen.building.plan import plan

    options = choose_options(**keywords)
    report = Report(options.strict)
    loaded = [Loaded(Path(), each.name, each) for each in _checked(documents)]
    planned = list(plan(loaded, options, report).values())
    pdf = io.BytesIO()
    with closing(render_booklets(planned, options, report)) as rendered:
        bind(rendered, pdf, planned, options.pages.language, duplex=options.is_duplex)
    _raise_or_warn(report)
    return pdf.getvalue()


def _checked(given: Document | Iterable[Document]) -> list[Document]:
    documents = [given] if isinstance(given, Document) else list(given)
    if not all(isinstance(document, Document) for document in documents):
        raise TypeError("render() takes the documents that load() returns")
    if not documents:
        raise Place().fatal("there are no documents to print")
    if sum(map(size_of, documents)) > limits.DOCUMENTS:
        raise Place().fatal(limits.TOO_MANY_DOCUMENTS)
    return documents


def _raise_or_warn(report: Report) -> None:
    if report.errors:
        raise SheetgenError(report.in_order())
    for problem in report.in_order():
        warnings.warn(str(problem), SheetgenWarning, stacklevel=3)
