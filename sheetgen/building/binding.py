"""Booklets to printed booklets, and those to one PDF with the right backs left blank."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import BinaryIO

from sheetgen.building.booklets import Booklet
from sheetgen.building.notices import report_notices
from sheetgen.building.options import Options
from sheetgen.building.workers import print_all
from sheetgen.printing.binder import Binder
from sheetgen.printing.pieces import Part, Piece, Printed
from sheetgen.problems import Report

# Tags on more booklets than this make a file slow to open, and such a file is for the printer.
MOST_TAGGED = 500


@dataclass
class Ready:
    booklet: Booklet
    parts: list[Part]
    failed: bool  # Under --strict, by a warning that printing found.


def print_booklets(
    booklets: Sequence[Booklet],
    options: Options,
    report: Report,
    kept: dict[Piece, Printed] | None = None,
) -> Generator[Ready, None, None]:
    """Each piece is printed once, and let go after its last use unless it is to be `kept`."""
    uses = Counter(piece for booklet in booklets for piece in booklet.pieces)
    printed = {} if kept is None else kept
    fresh = [piece for piece in uses if piece not in printed]
    with closing(print_all(fresh, options.look, options.jobs)) as results:
        for booklet in booklets:
            errors, own = report.errors, []
            for piece in booklet.pieces:
                if piece not in printed:
                    printed[piece] = next(results)
                uses[piece] -= 1
                own.append(printed[piece])
                report_notices(booklet, printed[piece], report)
                if kept is None and not uses[piece]:
                    del printed[piece]
            parts = [each.front for each in own] + [each.extra for each in own if each.extra]
            yield Ready(booklet, parts, report.errors > errors)


def bind(
    booklets: Iterable[Ready], out: BinaryIO, planned: Sequence[Booklet], *, duplex: bool
) -> tuple[list[Booklet], int]:
    """Returns those of the `planned` booklets that came, and the number of pages."""
    more = len(planned) - 1
    title = f"{planned[0].title} and {more:,} more" if more else planned[0].title
    binder = Binder(out, title, tagged=sum(each.copies for each in planned) <= MOST_TAGGED)
    bound = []
    for ready in booklets:
        bound.append(ready.booklet)
        pages = [(part, page) for part in ready.parts for page in part.pages]
        for _ in range(ready.booklet.copies):
            for index, (part, page) in enumerate(pages):
                if duplex and binder.page_count % 2 and (index == 0 or ready.booklet.bare_backs):
                    binder.add_blank()
                if index == 0:
                    binder.start(ready.booklet.title)
                binder.add(part, page)
    if bound:
        binder.close()
    return bound, binder.page_count
