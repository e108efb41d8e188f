"""Turn booklets into PDFs, in one way for the API, the command line and the editor."""

import io
import operator
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from itertools import chain, groupby
from typing import BinaryIO, TypeVar

from sheetgen.building.binding import RenderedBooklet, bind
from sheetgen.building.booklets import Booklet
from sheetgen.building.paper import OutputFile, is_duplex
from sheetgen.building.run_options import RunOptions
from sheetgen.building.warnings import report_warnings
from sheetgen.building.workers import Runner, render_all
from sheetgen.core.problems import Report
from sheetgen.printing.html import Templates
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.pages import RenderResult

RenderCache = dict[RenderJob, RenderResult]
Name = TypeVar("Name")


@dataclass
class Pipeline:
    """Renders booklets and binds them into files. What goes wrong is added to `report`."""

    options: RunOptions
    report: Report
    # Called after each booklet, so that a front can count them.
    progress: Callable[[], None] = lambda: None
    # Without a cache to keep it in, a job's result is dropped after its last use.
    cache: RenderCache | None = None
    run: Runner = operator.call
    halt: Callable[[], None] = lambda: None  # Called before each copy is bound, to raise.

    def pdf(
        self, booklets: Sequence[Booklet], *, is_merged: bool = False
    ) -> tuple[bytes, OutputFile]:
        """Print one PDF into memory. It is empty if every booklet failed."""
        out = io.BytesIO()
        printed = dict(self.pdfs({"": booklets}, lambda _: nullcontext(out), is_merged=is_merged))
        return out.getvalue(), printed.get("", OutputFile([]))

    def pdfs(
        self,
        files: Mapping[Name, Sequence[Booklet]],
        open_file: Callable[[Name], AbstractContextManager[BinaryIO]],
        *,
        is_merged: bool = False,
    ) -> Generator[tuple[Name, OutputFile], None, None]:
        """Print the booklets of each named file. All of the files share the workers."""
        file_of = {id(booklet): name for name, inside in files.items() for booklet in inside}
        everything = list(chain(*files.values()))
        language = self.options.pages.language
        with closing(self._render(everything)) as rendered:
            for name, inside in groupby(rendered, key=lambda each: file_of[id(each.booklet)]):
                duplex = is_duplex(files[name], self.options, is_merged=is_merged)
                with open_file(name) as out:
                    printed = bind(inside, out, files[name], language, self.halt, duplex=duplex)
                yield name, printed

    def html(self, booklet: Booklet) -> bytes:
        """Make a self-contained page for a browser, which needs no Pango."""
        templates = Templates(
            self.options.pages.meeting(booklet.needs), self.options.rules.for_templates
        )
        page = templates.standalone([*booklet.jobs] * booklet.copies)
        self.progress()
        return page.encode()

    def _render(self, booklets: Sequence[Booklet]) -> Generator[RenderedBooklet, None, None]:
        """Yield the booklets that do not fail, rendering each different job once."""
        uses_left = Counter(job for booklet in booklets for job in booklet.jobs)
        rendered = {} if self.cache is None else self.cache
        to_render = [job for job in uses_left if job not in rendered]
        event = self.options.pages.event or ""
        with closing(render_all(to_render, self.options, self.run)) as fresh:
            for booklet in booklets:
                errors_before = self.report.errors
                results = []
                for job in booklet.jobs:
                    if job not in rendered:
                        rendered[job] = next(fresh)
                    results.append(rendered[job])
                    report_warnings(booklet, rendered[job], event, self.report)
                    uses_left[job] -= 1
                    if self.cache is None and not uses_left[job]:
                        del rendered[job]
                self.progress()
                # Under --strict, a warning from rendering is an error.
                if self.report.errors == errors_before:
                    yield RenderedBooklet(booklet, results)
