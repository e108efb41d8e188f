"""The editor prints in the background, and the browser asks how far that has got."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from sheetgen.building.booklets import Booklet
from sheetgen.building.paper import paper_advice
from sheetgen.building.pipeline import Pipeline, Rendered
from sheetgen.building.plan import plan
from sheetgen.building.run_options import RunOptions
from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.documents.loading import Loaded, valid_documents
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.editor.engine import Engine
from sheetgen.editor.results import Results


class BackgroundRun:
    """`chosen` has each document's file and number."""

    def __init__(
        self, engine: Engine, chosen: list[tuple[Path, int]], options: RunOptions, keep_going: bool
    ) -> None:
        self._engine = engine
        self._report = Report()
        self._pipeline = Pipeline(options, self._report, self._counted)
        self._done = self._total = 0
        self._outcome: dict[str, Any] | None = None
        self.results = Results(most=limits.DOCUMENTS)
        self.is_cancelled = False
        threading.Thread(target=self._run, args=(chosen, keep_going), daemon=True).start()

    def state(self) -> dict[str, Any]:
        """Once the run has ended, its `outcome` has the files and the problems."""
        return {"done": self._done, "total": self._total, "outcome": self._outcome}

    def _run(self, chosen: list[tuple[Path, int]], keep_going: bool) -> None:
        outcome: dict[str, Any] = {"files": []}
        try:
            loaded = list(self._load(chosen))
            documents = valid_documents(loaded)
            outcome["canKeepGoing"] = bool(documents and self._report.errors and not keep_going)
            if documents and not outcome["canKeepGoing"]:
                booklets = plan(loaded, self._pipeline.options, self._report)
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
        # One document by itself gets the file that `build` would give it.
        is_merged = len(booklets) > 1
        pdf, file = self._pipeline.pdf(list(booklets.values()), is_merged=is_merged)
        stem = Path.cwd().name or "sheets" if is_merged else next(iter(booklets))
        name = self.results.keep(pdf, "application/pdf", lambda: pdf)
        return {"files": [{"name": name, "title": f"{stem}.pdf"}], "advice": paper_advice([file])}

    def _counted(self, rendered: Rendered) -> Rendered:
        for each in self._engine.in_turns(rendered):
            if self.is_cancelled:
                raise Place().fatal("the printing was stopped")
            self._done += 1
            yield each

    def _html(self, booklets: dict[str, Booklet]) -> dict[str, Any]:
        files = []
        for booklet in booklets.values():
            if not self.is_cancelled:
                page = self._pipeline.html(booklet)
                name = self.results.keep(page, "text/html", partial(bytes, page))
                files.append({"name": name, "title": booklet.title.shown})
                self._done += 1
        return {"files": files}
