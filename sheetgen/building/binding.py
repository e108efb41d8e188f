"""Booklets to rendered booklets, and those to one PDF with the right backs left blank."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import BinaryIO

from sheetgen.building.booklets import Booklet
from sheetgen.building.options import RunOptions
from sheetgen.building.warnings import report_warnings
from sheetgen.building.workers import render_all
from sheetgen.core.languages import language_tag
from sheetgen.core.problems import Report
from sheetgen.core.wording import in_language, ngettext
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.pages import PaintedPages, RenderResult
from sheetgen.printing.pdf.binder import Binder

# Tags on more booklets than this make a file slow to open, and such a file is for the printer.
MOST_TAGGED = 500

RenderCache = dict[RenderJob, RenderResult]


@dataclass
class RenderedBooklet:
    """A booklet with its pages."""

    booklet: Booklet
    painted: list[PaintedPages]
    failed: bool  # Under --strict, by a warning that rendering found.


def render_booklets(
    booklets: Sequence[Booklet],
    options: RunOptions,
    report: Report,
    cache: RenderCache | None = None,
) -> Generator[RenderedBooklet, None, None]:
    """Each job is rendered once. Without a `cache` to keep it in, it goes after its last use."""
    uses_left = Counter(job for booklet in booklets for job in booklet.jobs)
    rendered = {} if cache is None else cache
    to_render = [job for job in uses_left if job not in rendered]
    with closing(render_all(to_render, options)) as fresh:
        for booklet in booklets:
            errors_before = report.errors
            results = []
            for job in booklet.jobs:
                if job not in rendered:
                    rendered[job] = next(fresh)
                results.append(rendered[job])
                report_warnings(booklet, rendered[job], options.pages.event or "", report)
                uses_left[job] -= 1
                if cache is None and not uses_left[job]:
                    del rendered[job]
            painted = [result.pages for result in results]
            painted += [result.extra_pages for result in results if result.extra_pages]
            yield RenderedBooklet(booklet, painted, failed=report.errors > errors_before)


def bind(
    rendered: Iterable[RenderedBooklet],
    out: BinaryIO,
    planned: Sequence[Booklet],
    language: str,
    *,
    duplex: bool,
) -> tuple[list[Booklet], int]:
    """Write one PDF. Returns those of the `planned` booklets that came, and the number of pages."""
    copies = sum(booklet.copies for booklet in planned)
    with in_language(language):
        title = _title(planned)
    binder = Binder(out, title, language_tag(language), tagged=copies <= MOST_TAGGED)
    bound = []
    for each in rendered:
        bound.append(each.booklet)
        for _ in range(each.booklet.copies):
            _add_copy(binder, each, duplex=duplex)
    if bound:
        # Cards with no blank backs between them would be spoiled by printing on both sides.
        is_cut_up = any(booklet.bare_backs for booklet in bound)
        binder.close(duplex=duplex if duplex or is_cut_up else None)
    return bound, binder.page_count


def _add_copy(binder: Binder, rendered: RenderedBooklet, *, duplex: bool) -> None:
    pages = [(painted, page) for painted in rendered.painted for page in painted.pages]
    for index, (painted, page) in enumerate(pages):
        is_on_a_back = binder.page_count % 2 == 1
        needs_a_front = index == 0 or rendered.booklet.bare_backs
        if duplex and is_on_a_back and needs_a_front:
            binder.add_blank()
        if index == 0:
            packet = rendered.booklet.packet
            binder.start(rendered.booklet.title, packet and (packet.stem, packet.title))
        binder.add(painted, page)


def _title(booklets: Sequence[Booklet]) -> str:
    packets = list(dict.fromkeys(booklet.packet for booklet in booklets if booklet.packet))
    first = packets[0].title if packets else booklets[0].title.shown
    more = len(packets or booklets) - 1
    if not more:
        return first
    title = ngettext("%(first)s and %(n)s more", "%(first)s and %(n)s more", more)
    return title % {"first": first, "n": f"{more:,}"}
