"""Print in the background, and tell the browser how far that has got."""

import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sheetgen.building.booklets import Booklets, page_of_a_game
from sheetgen.building.paper import paper_advice
from sheetgen.building.pipeline import Pipeline
from sheetgen.building.plan import plan_booklets
from sheetgen.building.shares import UNKNOWN_TABLES
from sheetgen.building.tables import is_a_character
from sheetgen.core import limits
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Report, SheetgenError, errors_among
from sheetgen.core.words import Values
from sheetgen.documents.loading import Loaded, valid_documents
from sheetgen.editor import engine
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.editor.listing import Listing, game_called
from sheetgen.editor.offered_options import chosen_options, how_many
from sheetgen.editor.parties import remark_on_its_party
from sheetgen.editor.paths import Refused, document_file
from sheetgen.editor.results import Results


class Stopped(Exception):
    """The user has called the run off."""


class BackgroundRun:
    """Prints the `documents` that it is `asked` for, or else copies of a game's own `page`."""

    def __init__(self, listing: Listing, asked: Values) -> None:
        self._listing, self._asked = listing, asked
        self._options = chosen_options(asked["options"])
        self._report = Report()
        self._done = self._total = 0
        self._outcome: Values = {"asked": asked, "files": [], "leftOut": [], "remarks": []}
        self._is_stopping = False
        self.results = Results(most=limits.DOCUMENTS)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def state(self) -> Values:
        """Return its progress, and once it has ended an `outcome` with the files and problems."""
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
                # Each layout waits its own turn, so that a long run does not hold up the preview.
                pipeline = Pipeline(
                    self._options, self._report, self._count, run=engine.run, halt=self._halt
                )
                print_all = self._html if engine.trouble() else self._pdf
                made = print_all(pipeline, booklets)
                self._halt()
                self._outcome |= made
        except Stopped:
            self._outcome["wasStopped"] = True
        except Refused as error:
            self._outcome["remarks"].append(str(error))
        except SheetgenError as error:
            self._report.extend(error.problems)
        finally:
            self._outcome["problems"] = as_data(self._report.in_order())

    def _own_page(self) -> Booklets:
        game = game_called(self._asked["game"])
        copies = how_many(self._asked["copies"], limits.DOCUMENTS)
        return page_of_a_game(self._asked["page"], game, copies, self._options)

    def _documents(self) -> Booklets:
        loaded = list(self._chosen())
        if not valid_documents(loaded):
            return {}
        if self._outcome["leftOut"] and not self._asked.get("keepGoing"):
            self._outcome["canKeepGoing"] = True
            return {}
        # A part of the folder lacks the other tables that its adventure names.
        folder = self._listing.loaded()
        if len(loaded) < len(folder):
            self._report.hushed.add(UNKNOWN_TABLES)
        # With no characters in the run, an encounter has the party that its preview shows.
        if any(map(is_a_character, loaded)):
            folder = []
        else:
            self._outcome["remarks"] += filter(
                None, (remark_on_its_party(x, folder) for x in loaded)
            )
        return plan_booklets(loaded, self._options, self._report, is_merged=True, bystanders=folder)

    def _chosen(self) -> Iterator[Loaded]:
        """Yield what was asked for, and note each thing that has gone or has a mistake."""
        contents_of = cache(Contents)
        for link in self._asked["documents"]:
            contents = contents_of(document_file(link["file"]))
            try:
                number = contents.number_of(link)
            except Refused as error:
                self._outcome["remarks"].append(f"{error}.")
                continue
            if errors := errors_among(contents.problems_of(number)):
                self._outcome["leftOut"].append(
                    contents.summaries[number] | {"why": as_data(errors)}
                )
            yield contents.loaded[number]

    def _pdf(self, pipeline: Pipeline, booklets: Booklets) -> Values:
        is_merged = len(booklets) > 1
        # One document by itself gets the file that `build` would give it.
        pdf, file = pipeline.pdf(list(booklets.values()), is_merged=is_merged)
        whole = self._asked.get("table") or Path.cwd().name
        stem = slug(whole) if is_merged else next(iter(booklets))
        name = self.results.keep(pdf, "application/pdf")
        return {
            "files": [{"name": name, "title": f"{stem}.pdf"}],
            "advice": paper_advice([file]),
            "printed": list(dict.fromkeys(each.title.english for each in file.booklets)),
        }

    def _halt(self) -> None:
        if self._is_stopping:
            raise Stopped

    def _count(self) -> None:
        self._halt()
        self._done += 1

    def _html(self, pipeline: Pipeline, booklets: Booklets) -> Values:
        files = []
        for booklet in booklets.values():
            name = self.results.keep(pipeline.html(booklet), "text/html")
            files.append({"name": name, "title": booklet.title.shown})
        return {"files": files, "isHtml": True}
