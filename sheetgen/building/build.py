"""A run: from documents or booklets to files on the disk."""

import io
import os
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import count, groupby, takewhile
from pathlib import Path
from typing import NamedTuple

from sheetgen.building.binding import RenderCache, RenderedBooklet, bind, render_booklets
from sheetgen.building.booklets import Booklet
from sheetgen.building.options import RunOptions
from sheetgen.building.plan import by_file
from sheetgen.building.writing import Staging
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import counted, quoted, some_of
from sheetgen.printing.html import Templates
from sheetgen.printing.png import png_pages

_MOST_FILES_NAMED = 8
_SIDES = {
    (False,): "Print single-sided.",
    (True,): "Print two-sided, flipping on the long edge.",
    (False, True): "Print character sheets two-sided, and the rest single-sided.",
}


class OutputFile(NamedTuple):
    """What went into one file."""

    booklets: Sequence[Booklet]
    pages: int = 0  # Counted for a PDF only.
    two_sided: bool = False

    @property
    def sheets_of_paper(self) -> int:
        """How much paper it takes."""
        return (self.pages + 1) // 2 if self.two_sided else self.pages


def paper_advice(files: Collection[OutputFile]) -> str:
    """How much paper some PDFs take, and how to print them."""
    pages = counted(sum(file.pages for file in files), "page")
    paper = counted(sum(file.sheets_of_paper for file in files), "sheet")
    sides = _SIDES[tuple(sorted({file.two_sided for file in files}))]
    return f"{pages} on {paper} of paper. {sides}"


class Outcome(NamedTuple):
    """What a run wrote."""

    written: dict[Path, OutputFile]
    failed: int = 0  # Booklets that were valid, but did not get written.

    @property
    def booklet_count(self) -> int:
        """How many were written. As pictures, one takes several files."""
        return len({id(booklet) for file in self.written.values() for booklet in file.booklets})


_Staged = Iterator[tuple[Path, OutputFile]]


def is_one_file(output: Path) -> bool:
    """Whether `output` names a PDF to merge everything into, and not a folder."""
    return output.suffix.lower() == ".pdf"


@dataclass
class Run:
    """Where booklets go, and in what format."""

    options: RunOptions
    output: Path
    format: str
    report: Report
    keep_going: bool = False
    progress: Callable[[], None] = lambda: None  # Called after each booklet.
    cache: RenderCache | None = None

    @property
    def is_stopped(self) -> bool:
        """After an error nothing is written, unless the run is to keep going."""
        return bool(self.report.errors) and not self.keep_going

    def write(self, booklets: dict[str, Booklet]) -> Outcome:
        """Render the booklets, and put their files in place once all are ready."""
        if not booklets or self.is_stopped:
            return Outcome({})
        written = {}
        with Staging([*self.report.inputs, *self.options.pages.users_files()]) as staging:
            files = dict(self._stage(booklets, staging))
            if files and not self.is_stopped:
                written = {path: files[path] for path in staging.commit(self.report)}
        return Outcome(written, failed=len(booklets) - Outcome(written).booklet_count)

    def _stage(self, booklets: dict[str, Booklet], staging: Staging) -> _Staged:
        if self.format == "html":
            return self._stage_html(booklets, staging)
        if is_one_file(self.output):
            return self._stage_one_file(booklets, staging)
        if self.format == "png":
            return self._stage_pictures(booklets, staging)
        return self._stage_pdfs(booklets, staging)

    def _render(self, booklets: Sequence[Booklet]) -> Generator[RenderedBooklet, None, None]:
        with closing(render_booklets(booklets, self.options, self.report, self.cache)) as rendered:
            for each in rendered:
                self.progress()
                if not each.failed:
                    yield each

    def _stage_one_file(self, booklets: dict[str, Booklet], staging: Staging) -> _Staged:
        planned = list(booklets.values())
        duplex = self.options.is_duplex
        with closing(self._render(planned)) as rendered, staging.open(self.output) as out:
            bound, pages = bind(rendered, out, planned, self.options.pages.language, duplex=duplex)
        if bound:
            yield self.output, OutputFile(bound, pages, duplex)

    def _stage_pdfs(self, booklets: dict[str, Booklet], staging: Staging) -> _Staged:
        files = {stem: list(inside.values()) for stem, inside in by_file(booklets).items()}
        stems = {id(booklet): stem for stem, inside in files.items() for booklet in inside}
        with closing(self._render(list(booklets.values()))) as rendered:
            for stem, inside in groupby(rendered, key=lambda each: stems[id(each.booklet)]):
                planned = files[stem]
                duplex = any(each.two_sided or each.packet for each in planned)
                duplex &= self.options.is_duplex
                pdf = io.BytesIO()
                bound, pages = bind(
                    inside, pdf, planned, self.options.pages.language, duplex=duplex
                )
                path = staging.write(self.output / f"{stem}.pdf", pdf.getvalue())
                yield path, OutputFile(bound, pages, duplex)

    def _stage_pictures(self, booklets: dict[str, Booklet], staging: Staging) -> _Staged:
        stems = {id(booklet): stem for stem, booklet in booklets.items()}
        with closing(self._render(list(booklets.values()))) as rendered:
            for each in rendered:
                stem = stems[id(each.booklet)]
                duplex = each.booklet.two_sided and self.options.is_duplex
                pdf = io.BytesIO()
                bound, pages = bind(
                    [each], pdf, [each.booklet], self.options.pages.language, duplex=duplex
                )
                for number, png in enumerate(png_pages(pdf.getvalue()), 1):
                    path = staging.write(self.output / f"{stem}-{number}.png", png)
                    yield path, OutputFile(bound)
                self._warn_of_old_pages(stem, pages, staging)

    def _warn_of_old_pages(self, stem: str, pages: int, staging: Staging) -> None:
        """They may be the user's by now, so they are not deleted."""
        later = (self.output / f"{stem}-{number}.png" for number in count(pages + 1))
        old = [path for path in takewhile(os.path.exists, later) if not staging.is_an_input(path)]
        if old:
            names = some_of([quoted(path.name) for path in old], _MOST_FILES_NAMED)
            self.report.warn(
                Place(str(self.output)),
                f"there {'is' if pages == 1 else 'are'} now only {counted(pages, 'page')}; "
                f"delete what is left from before: {names}",
            )

    def _stage_html(self, booklets: dict[str, Booklet], staging: Staging) -> _Staged:
        templates = Templates(self.options.pages, self.options.rules.template_globals())
        for stem, booklet in booklets.items():
            page = templates.standalone([*booklet.jobs] * booklet.copies)
            path = staging.write(self.output / f"{stem}.html", page.encode())
            yield path, OutputFile([booklet])
            self.progress()
