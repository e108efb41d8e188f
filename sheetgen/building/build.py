"""Write the booklets of a run as files on the disk."""

import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from sheetgen.building.booklets import Booklet, Booklets
from sheetgen.building.packets import warn_of_old_packets
from sheetgen.building.paper import OutputFile
from sheetgen.building.pipeline import Pipeline, RenderCache
from sheetgen.building.plan import plan_booklets
from sheetgen.building.run_options import RunOptions
from sheetgen.core.files.writing import Staging
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import counted, quoted, some_of
from sheetgen.documents.loading import Loaded
from sheetgen.printing.png import png_page

_DPI = 150


class Outcome(NamedTuple):
    written: dict[Path, OutputFile]
    failed: int = 0  # Booklets that were valid, but did not get written.

    @property
    def booklet_count(self) -> int:
        """Count each booklet once, though as pictures it may take several files."""
        return len({id(booklet) for file in self.written.values() for booklet in file.booklets})


_Staged = Iterator[tuple[Path, OutputFile]]


@dataclass
class Build:
    options: RunOptions
    output: Path
    format: str
    report: Report
    keep_going: bool = False
    progress: Callable[[], None] = lambda: None  # Called after each booklet.
    cache: RenderCache | None = None

    def __post_init__(self) -> None:
        self._is_merged = self.output.suffix.lower() == ".pdf"
        self.report.needless_topics = self.options.rules.needless_warnings

    @property
    def is_stopped(self) -> bool:
        """Say whether an error keeps the run from writing anything."""
        return bool(self.report.errors) and not self.keep_going

    def plan(self, loaded: Sequence[Loaded]) -> Booklets:
        if self.options.packets:
            warn_of_old_packets(loaded, self.output, self.report)
        return plan_booklets(loaded, self.options, self.report, is_merged=self._is_merged)

    def write(self, booklets: Booklets) -> Outcome:
        """Render the booklets, and put their files in place once all are ready."""
        if not booklets or self.is_stopped:
            return Outcome({})
        pipeline = Pipeline(self.options, self.report, self.progress, self.cache)
        stages = {"pdf": self._stage_pdfs, "png": self._stage_pictures, "html": self._stage_html}
        written = {}
        with Staging([*self.report.inputs, *self.options.pages.users_files()]) as staging:
            files = dict(stages[self.format](pipeline, booklets, staging))
            if files and not self.is_stopped:
                written = {path: files[path] for path in staging.commit(self.report)}
        return Outcome(written, failed=len(booklets) - Outcome(written).booklet_count)

    def _stage_pdfs(self, pipeline: Pipeline, booklets: Booklets, staging: Staging) -> _Staged:
        files: dict[Path, list[Booklet]] = {}
        for stem, booklet in booklets.items():
            name = booklet.packet.stem if booklet.packet else stem
            path = self.output if self._is_merged else self.output / f"{name}.pdf"
            files.setdefault(path, []).append(booklet)
        return pipeline.pdfs(files, staging.open, is_merged=self._is_merged)

    def _stage_pictures(self, pipeline: Pipeline, booklets: Booklets, staging: Staging) -> _Staged:
        # A picture has no back to leave blank.
        pipeline.options = replace(self.options, duplex=False)
        buffers = {stem: io.BytesIO() for stem in booklets}
        files = {stem: [booklet] for stem, booklet in booklets.items()}
        with closing(pipeline.pdfs(files, lambda stem: nullcontext(buffers[stem]))) as pdfs:
            for stem, file in pdfs:
                pdf = buffers.pop(stem).getvalue()
                for index in range(file.pages):
                    png = png_page(pdf, index, _DPI, compression=6)
                    path = staging.write(self.output / f"{stem}-{index + 1}.png", png)
                    yield path, OutputFile(file.booklets)
                self._warn_of_old_pages(stem, file.pages, staging)

    def _warn_of_old_pages(self, stem: str, pages: int, staging: Staging) -> None:
        """Name the pictures left from a longer run. They may be the user's by now, so they stay."""
        later = (self.output / f"{stem}-{number}.png" for number in count(pages + 1))
        old = [path for path in takewhile(os.path.exists, later) if not staging.is_an_input(path)]
        if old:
            names = some_of([quoted(path.name) for path in old])
            self.report.warn(
                Place(str(self.output)),
                f"there {'is' if pages == 1 else 'are'} now only {counted(pages, 'page')}; "
                f"delete what is left from before: {names}",
            )

    def _stage_html(self, pipeline: Pipeline, booklets: Booklets, staging: Staging) -> _Staged:
        for stem, booklet in booklets.items():
            path = staging.write(self.output / f"{stem}.html", pipeline.html(booklet))
            yield path, OutputFile([booklet])
