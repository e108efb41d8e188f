"""The two public functions."""

import io
import os
import warnings
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from sheetgen import limits
from sheetgen.documents import Document
from sheetgen.loading import load_paths
from sheetgen.problems import Place, Report, SheetgenError, SheetgenWarning


def load(*paths: str | os.PathLike[str], strict: bool = False) -> list[Document]:
    """Read and validate files and folders.

    Raises SheetgenError with every problem found. With `strict`, warnings are errors too.
    """
    report = Report(strict)
    found = load_paths(map(Path, paths), report)
    _raise_or_warn(report)
    return [each.document for each in found if each.document]


def render(
    documents: Document | Iterable[Document],
    *,
    paper: str | None = None,
    variant: str = "simple",
    optional_rule: str | Iterable[str] = (),
    fillable: bool = False,
    css: str | os.PathLike[str] | None = None,
    templates: str | os.PathLike[str] | None = None,
    reference: str = "each",
    party: bool = False,
    duplex: bool | None = None,
    jobs: int = 1,
    strict: bool = False,
) -> bytes:
    """One PDF of the documents, as `sheetgen build -o all.pdf` would write it.

    The arguments mean what the command's options do. Raises ValueError for a bad one, and
    SheetgenError if printing fails. `jobs` above 1 needs an `if __name__ == "__main__":` guard.
    """
    from sheetgen.building import booklets
    from sheetgen.building.binding import bind, print_booklets
    from sheetgen.building.options import choose

    options = choose(
        paper=paper,
        variant=variant,
        optional_rule=optional_rule,
        fillable=fillable,
        css=css,
        templates=templates,
        reference=reference,
        party=party,
        duplex=duplex,
        jobs=jobs,
    )
    documents = [documents] if isinstance(documents, Document) else list(documents)
    if not all(isinstance(document, Document) for document in documents):
        raise TypeError("render() takes the documents that load() returns")
    if not documents:
        raise Place().refusal("there are no documents to print")
    if sum(document.copies for document in documents) > limits.DOCUMENTS:
        raise Place().refusal(limits.TOO_MANY_DOCUMENTS)
    planned = [booklets.for_document(document, options) for document in documents]
    planned += booklets.extras(documents, options)
    report, pdf = Report(strict), io.BytesIO()
    with closing(print_booklets(planned, options, report)) as printed:
        bind(printed, pdf, planned, duplex=options.duplex)
    _raise_or_warn(report)
    return pdf.getvalue()


def _raise_or_warn(report: Report) -> None:
    if report.errors:
        raise SheetgenError(report.in_order())
    for problem in report.in_order():
        warnings.warn(str(problem), SheetgenWarning, stacklevel=3)
