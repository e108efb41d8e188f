"""Write the booklets of a run as files on the disk."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from sheetgen.building.booklets import Booklet, Booklets
from sheetgen.building.packets import warn_of_old_packets
from sheetgen.building.paper import OutputFile
from sheetgen.building.pipeline import Pipeline, RenderCache
from sheetgen.building.plan import plan_booklets
from sheetgen.building.run_options import RunOptions
from sheetgen.core.files.writing import Staging
from sheetgen.core.problems import Report
from sheetgen.documents.loading import Loaded
from sheetgen.printing.png import png_page

_DPI = 150


class Outcome(NamedTuple):
    written: dict[Path, OutputFile]
    failed: int = 0  # Booklets that were valid, but did not get written.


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
        self.report.hushed.add(self.options.rules.variant)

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
        # As pictures, one booklet may take several files.
        done = {id(booklet) for file in written.values() for booklet in file.booklets}
        return Outcome(written, failed=len(booklets) - len(done))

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

    def _stage_html(self, pipeline: Pipeline, booklets: Booklets, staging: Staging) -> _Staged:
        for stem, booklet in booklets.items():
            path = staging.write(self.output / f"{stem}.html", pipeline.html(booklet))
            yield path, OutputFile([booklet])
