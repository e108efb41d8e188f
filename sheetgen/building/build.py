"""A run: from paths or booklets to files on the disk."""

import io
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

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


@dataclass
class Outcome:
    written: list[Path] = field(default_factory=list)
    done: list[Booklet] = field(default_factory=list)
    failed: int = 0
    pages: int = 0
    paper: int = 0  # Sheets of it.
    sides: set[int] = field(default_factory=set)  # 1, 2, or both where the files differ.

    def count(self, pages: int, *, two_sided: bool) -> None:
        self.pages += pages
        self.paper += (pages + 1) // 2 if two_sided else pages
        self.sides.add(2 if two_sided else 1)


def plan(found: Sequence[Found], options: Options) -> dict[str, Booklet]:
    """The booklets in order, by the stem of the file that each would have to itself."""
    extras = list(planning.extras([each.document for each in found if each.document], options))
    booklets = [each.document and planning.for_document(each.document, options) for each in found]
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
    outcome: Outcome = field(default_factory=Outcome)

    @property
    def is_stopped(self) -> bool:
        """After an error nothing is written, unless the run is to keep going."""
        return bool(self.report.errors) and not self.keep_going

    def write(self, booklets: dict[str, Booklet]) -> Outcome:
        if not booklets or self.is_stopped:
            return Outcome()
        with Staging() as staging:
            if self.format == "html":
                self._html(booklets, staging)
            elif is_one_file(self.output):
                self._one_file(list(booklets.values()), staging)
            else:
                self._a_file_each(booklets, staging)
            if not self.outcome.done or self.is_stopped:
                return Outcome(failed=self.outcome.failed)
            self.outcome.written = staging.commit(self.report)
        return self.outcome

    def _printed(self, booklets: Sequence[Booklet]) -> Generator[Ready, None, None]:
        with closing(print_booklets(booklets, self.options, self.report, self.kept)) as printed:
            for ready in printed:
                self.progress()
                if ready.failed:
                    self.outcome.failed += 1
                else:
                    self.outcome.done.append(ready.booklet)
                    yield ready

    def _one_file(self, booklets: Sequence[Booklet], staging: Staging) -> None:
        duplex = self.options.duplex
        with closing(self._printed(booklets)) as printed, staging.open(self.output) as out:
            pages = bind(printed, out, booklets, duplex=duplex)
        self.outcome.count(pages, two_sided=duplex)

    def _a_file_each(self, booklets: dict[str, Booklet], staging: Staging) -> None:
        stems = {id(booklet): stem for stem, booklet in booklets.items()}
        with closing(self._printed(list(booklets.values()))) as printed:
            for ready in printed:
                booklet, stem, pdf = ready.booklet, stems[id(ready.booklet)], io.BytesIO()
                duplex = booklet.two_sided and self.options.duplex
                pages = bind([ready], pdf, [booklet], duplex=duplex)
                if self.format == "pdf":
                    staging.write(self.output / f"{stem}.pdf", pdf.getvalue())
                    self.outcome.count(pages, two_sided=duplex)
                    continue
                for number, png in enumerate(png_pages(pdf.getvalue()), 1):
                    staging.write(self.output / f"{stem}-{number}.png", png)

    def _html(self, booklets: dict[str, Booklet], staging: Staging) -> None:
        composer = Composer(self.options.look, template_helpers())
        for stem, booklet in booklets.items():
            page = composer.standalone([*booklet.pieces] * booklet.copies)
            staging.write(self.output / f"{stem}.html", page.encode())
            self.outcome.done.append(booklet)
            self.progress()
