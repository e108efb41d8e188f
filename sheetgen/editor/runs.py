"""Printing from the editor. A run goes on in the background, and the browser asks how it is."""

import io
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from sheetgen.building.binding import RenderedBooklet, bind, render_booklets
from sheetgen.building.booklets import Booklet
from sheetgen.building.build import OutputFile, paper_advice
from sheetgen.building.options import RunOptions
from sheetgen.building.plan import plan
from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.documents.document import size_of
from sheetgen.documents.loading import Loaded, valid_documents
from sheetgen.editor.contents import Contents, as_data
from sheetgen.editor.engine import Engine
from sheetgen.editor.previews import as_html
from sheetgen.editor.results import Results


class Run:
    """`chosen` has each document's file and number."""

    def __init__(
        self, engine: Engine, chosen: list[tuple[Path, int]], options: RunOptions, keep_going: bool
    ) -> None:
        self._engine = engine
        self._options = options
        self._report = Report()
        self._done = self._total = 0
        self._outcome: dict[str, Any] | None = None
        self.results = Results(most=limits.DOCUMENTS)
        self.is_cancelled = False
        threading.Thread(target=self._run, args=(chosen, keep_going), daemon=True).start()

    def state(self) -> dict[str, Any]:
        """How far it is. Once it has ended, its `outcome` has the files and the problems."""
        return {"done": self._done, "total": self._total, "outcome": self._outcome}

    def _run(self, chosen: list[tuple[Path, int]], keep_going: bool) -> None:
        outcome: dict[str, Any] = {"files": []}
        try:
            loaded = list(self._load(chosen))
            documents = valid_documents(loaded)
            outcome["canKeepGoing"] = bool(documents and self._report.errors and not keep_going)
            if sum(map(size_of, documents)) > limits.DOCUMENTS:
                raise Place().fatal(limits.TOO_MANY_DOCUMENTS)
            if documents and not outcome["canKeepGoing"]:
                booklets = plan(loaded, self._options, self._report)
                self._total = len(booklets)
                outcome |= self._html(booklets) if self._engine.trouble else self._pdf(booklets)
        except SheetgenError as error:
            self._report.extend(error.problems)
        finally:
            self._outcome = outcome | {"problems": as_data(self._report.in_order())}

    def _load(self, chosen: list[tuple[Path, int]]) -> Iterator[Loaded]:
        numbers = defaultdict(list)
        for file, number in chosen:
            numbers[file].append(number)
        for file, wanted in numbers.items():
            contents = Contents(file, to_print=True)
            for number in wanted:
                if number < len(contents.loaded):
                    self._report.extend(contents.problems_of(number))
                    yield contents.loaded[number]
                else:
                    self._report.error(Place(str(file)), "this document is no longer in its file")

    def _pdf(self, booklets: dict[str, Booklet]) -> dict[str, Any]:
        planned, out = list(booklets.values()), io.BytesIO()
        # By itself, a document is two-sided only where `build` would make its own file so.
        duplex = self._options.is_duplex and (len(planned) > 1 or planned[0].two_sided)
        with closing(render_booklets(planned, self._options, self._report)) as rendered:
            language = self._options.pages.language
            bound, pages = bind(self._counted(rendered), out, planned, language, duplex=duplex)
        stem = next(iter(booklets)) if len(planned) == 1 else Path.cwd().name or "sheets"
        name = self.results.keep(out.getbuffer().tobytes(), "application/pdf", out.getvalue)
        return {
            "files": [{"name": name, "title": f"{stem}.pdf"}],
            "advice": paper_advice([OutputFile(bound, pages, duplex)]),
        }

    def _counted(self, rendered: Iterator[RenderedBooklet]) -> Iterator[RenderedBooklet]:
        for each in self._engine.in_turns(rendered):
            if self.is_cancelled:
                raise Place().fatal("the printing was stopped")
            self._done += 1
            yield each

    def _html(self, booklets: dict[str, Booklet]) -> dict[str, Any]:
        files = []
        for booklet in booklets.values():
            if not self.is_cancelled:
                name = as_html(booklet, self._options, self.results)
                files.append({"name": name, "title": booklet.title.shown})
                self._done += 1
        return {"files": files}
