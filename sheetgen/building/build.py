"""A run: from paths or booklets to files on the disk."""

import io
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sheetgen.building import booklets as planning
from sheetgen.building.binding import Ready, bind, print_booklets
from sheetgen.building.booklets import Booklet
from sheetgen.building.names import stems_for
from sheetgen.building.options import Options, template_helpers
from sheetgen.building.writing import Staging
from sheetgen.loading import Found
from sheetgen.printing.html import Composer
from sheetgen.printing.pieces import Piece, Printed
from sheetgen.printing.png import png_pages
from sheetgen.problems import Report


class File(NamedTuple):
    booklets: Sequence[Booklet]
    pages: int = 0  # Counted for a PDF only.
    two_sided: bool = False

    @property
    def paper(self) -> int:
        return (self.pages + 1) // 2 if self.two_sided else self.pages


Files = Iterator[tuple[Path, File]]


class Outcome(NamedTuple):
    written: dict[Path, File]
    failed: int = 0  # Booklets that were valid, but did not get written.


def plan(found: Sequence[Found], options: Options) -> dict[str, Booklet]:
    """The booklets in order, by the stem of the file that each would have to itself."""
    extras = list(planning.extras([each.document for each in found if each.document], options))
    booklets = [planning.for_document(d, options) if d else None for _, _, d in found]
    stems = stems_for(found, [extra.stem for extra in extras])
    return {stem: each for stem, each in zip(stems, booklets + extras, strict=True) if each}


def is_one_file(output: Path) -> bool:
    return output.suffix.lower() == ".pdf"


@dataclass
class Run:
    options: Options
    output: Path
    format: str
    report: Report
    keep_going: bool = False
    progress: Callable[[], None] = lambda: None
    kept: dict[Piece, Printed] | None = None

    @property
    def is_stopped(self) -> bool:
        """After an error nothing is written, unless the run is to keep going."""
        return bool(self.report.errors) and not self.keep_going

    def write(self, booklets: dict[str, Booklet]) -> Outcome:
        if not booklets or self.is_stopped:
            return Outcome({})
        with Staging() as staging:
            files = dict(self._staged(booklets, staging))
            ready = files and not self.is_stopped
            written = {path: files[path] for path in staging.commit(self.report)} if ready else {}
        return Outcome(
            written, len(booklets) - sum(len(file.booklets) for file in written.values())
        )

    def _staged(self, booklets: dict[str, Booklet], staging: Staging) -> Files:
        if self.format == "html":
            return self._html(booklets, staging)
        if is_one_file(self.output):
            return self._one_file(booklets, staging)
        return self._a_file_each(booklets, staging)

    def _printed(self, booklets: Sequence[Booklet]) -> Generator[Ready, None, None]:
        with closing(print_booklets(booklets, self.options, self.report, self.kept)) as printed:
            for ready in printed:
                self.progress()
                if not ready.failed:
                    yield ready

    def _one_file(self, booklets: dict[str, Booklet], staging: Staging) -> Files:
        planned, duplex = list(booklets.values()), self.options.duplex
        with closing(self._printed(planned)) as printed, staging.open(self.output) as out:
            bound, pages = bind(printed, out, planned, duplex=duplex)
        if bound:
            yield self.output, File(bound, pages, duplex)

    def _a_file_each(self, booklets: dict[str, Booklet], staging: Staging) -> Files:
        stems = {id(booklet): stem for stem, booklet in booklets.items()}
        with closing(self._printed(list(booklets.values()))) as printed:
            for ready in printed:
                stem, pdf = stems[id(ready.booklet)], io.BytesIO()
                duplex = ready.booklet.two_sided and self.options.duplex
                bound, pages = bind([ready], pdf, [ready.booklet], duplex=duplex)
                if self.format == "pdf":
                    path = staging.write(self.output / f"{stem}.pdf", pdf.getvalue())
                    yield path, File(bound, pages, duplex)
                    continue
                for number, png in enumerate(png_pages(pdf.getvalue()), 1):
                    path = staging.write(self.output / f"{stem}-{number}.png", png)
                    yield path, File(bound if number == 1 else ())

    def _html(self, booklets: dict[str, Booklet], staging: Staging) -> Files:
        composer = Composer(self.options.look, template_helpers())
        for stem, booklet in booklets.items():
            page = composer.standalone([*booklet.pieces] * booklet.copies)
            yield staging.write(self.output / f"{stem}.html", page.encode()), File([booklet])
            self.progress()
