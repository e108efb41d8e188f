"""The editor prints in the background, and the browser asks how far that has got."""

import threading
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from sheetgen.building import booklets as pages
from sheetgen.building.booklets import Booklet
from sheetgen.building.paper import paper_advice
from sheetgen.building.pipeline import Pipeline, Rendered
from sheetgen.building.plan import plan
from sheetgen.building.shares import Share
from sheetgen.core import limits
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.wording import in_language
from sheetgen.documents.kinds import DEFAULT_KIND
from sheetgen.documents.loading import Loaded, valid_documents
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.editor.engine import Engine
from sheetgen.editor.listing import Listing, game_called
from sheetgen.editor.locating import number_of
from sheetgen.editor.offered_options import chosen_options
from sheetgen.editor.parties import by_itself
from sheetgen.editor.paths import Refused, document_file
from sheetgen.editor.results import Results

_PAGES = {"blank": pages.blank, "reference": pages.reference, "screen": pages.screen}


class Stopped(Exception):
    """The user has called the run off."""


class BackgroundRun:
    """It is `asked` for some `documents`, or else for copies of a game's own `page`."""

    def __init__(self, engine: Engine, listing: Listing, asked: dict[str, Any]) -> None:
        self._engine, self._listing, self._asked = engine, listing, asked
        is_one_sided = asked.get("page") in ("reference", "screen")
        self._options = chosen_options(
            asked["options"] | ({"duplex": False} if is_one_sided else {})
        )
        self._report = Report()
        self._done = self._total = 0
        self._outcome: dict[str, Any] = {"files": [], "leftOut": [], "remarks": []}
        self._is_stopping = False
        self.results = Results(most=limits.DOCUMENTS)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def state(self) -> dict[str, Any]:
        """Once the run has ended, its `outcome` has the files and the problems."""
        outcome = None if self._thread.is_alive() else self._outcome
        return {"done": self._done, "total": self._total, "outcome": outcome}

    def stop(self) -> None:
        self._is_stopping = True
        self._thread.join()

    def _run(self) -> None:
        try:
            booklets = self._own_page() if "page" in self._asked else self._documents()
            self._total = len(booklets)
            if booklets:
                self._outcome |= (
                    self._html(booklets) if self._engine.trouble else self._pdf(booklets)
                )
        except Stopped:
            self._outcome["wasStopped"] = True
        except Refused as error:
            self._outcome["remarks"].append(str(error))
        except SheetgenError as error:
            self._report.extend(error.problems)
        finally:
            self._outcome["problems"] = as_data(self._report.in_order())

    def _own_page(self) -> dict[str, Booklet]:
        copies = min(max(int(self._asked["copies"]), 1), limits.DOCUMENTS)
        with in_language(self._options.pages.language):
            booklet = _PAGES[self._asked["page"]](game_called(self._asked["game"]), copies)
        return {booklet.stem: booklet}

    def _documents(self) -> dict[str, Booklet]:
        found = list(self._chosen())
        loaded = [contents.loaded[number] for contents, number in found]
        share = Share(loaded, self._options.table)
        for (contents, number), each in zip(found, loaded, strict=True):
            if share.has(each) and not each.document:
                errors = (x for x in contents.problems_of(number) if x.severity == "error")
                self._outcome["leftOut"].append(
                    contents.summaries[number] | {"why": as_data(errors)}
                )
        if not valid_documents(loaded):
            return {}
        if self._outcome["leftOut"] and not self._asked.get("keepGoing"):
            self._outcome["canKeepGoing"] = True
            return {}
        booklets = plan(loaded, self._options, self._report)
        if any(isinstance(each.kind, DEFAULT_KIND) for each in loaded) or self._options.packets:
            return booklets
        return dict(self._each_by_itself(booklets, loaded))

    def _chosen(self) -> Iterator[tuple[Contents, int]]:
        contents_of = cache(partial(Contents, to_print=True))
        for link in self._asked["documents"]:
            contents = contents_of(document_file(link["file"]))
            try:
                yield contents, number_of(contents, link)
            except Refused as error:
                self._outcome["remarks"].append(f"{error}.")

    def _each_by_itself(
        self, booklets: dict[str, Booklet], loaded: list[Loaded]
    ) -> Iterator[tuple[str, Booklet]]:
        """With no characters in the run, each is printed as its preview shows it."""
        by_document = {id(each.document): each for each in loaded}
        for stem, booklet in booklets.items():
            alone = by_itself(by_document[id(booklet.documents[0])], self._listing, self._options)
            self._outcome["remarks"] += [alone.remark] if alone.remark else []
            yield stem, alone.booklet

    def _pdf(self, booklets: dict[str, Booklet]) -> dict[str, Any]:
        inside = list(booklets.values())
        pipeline = Pipeline(self._options, self._report)
        pipeline.follow = partial(self._counted, takes_turns=not pipeline.uses_workers(inside))
        # One document by itself gets the file that `build` would give it.
        pdf, file = pipeline.pdf(inside, is_merged=len(inside) > 1)
        if not pdf:
            return {}
        whole = "-".join(self._options.table) or Path.cwd().name
        stem = slug(whole) if len(inside) > 1 else next(iter(booklets))
        name = self.results.keep(pdf, "application/pdf", lambda: pdf)
        return {
            "files": [{"name": name, "title": f"{stem}.pdf"}],
            "advice": paper_advice([file]),
            "printed": list(dict.fromkeys(each.title.english for each in file.booklets)),
        }

    def _counted(self, rendered: Rendered, *, takes_turns: bool) -> Rendered:
        for each in self._engine.in_turns(rendered) if takes_turns else rendered:
            self._count()
            yield each

    def _count(self) -> None:
        if self._is_stopping:
            raise Stopped
        self._done += 1

    def _html(self, booklets: dict[str, Booklet]) -> dict[str, Any]:
        files = []
        for booklet in booklets.values():
            page = Pipeline(self._options, self._report).html(booklet)
            name = self.results.keep(page, "text/html", partial(bytes, page))
            files.append({"name": name, "title": booklet.title.shown})
            self._count()
        return {"files": files, "isHtml": True}
