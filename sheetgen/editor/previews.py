"""This prints one document as it is being typed."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from sheetgen.building.binding import RenderedBooklet
from sheetgen.building.booklets import Booklet
from sheetgen.building.pipeline import Pipeline, Rendered
from sheetgen.building.run_options import RunOptions
from sheetgen.core.problems import Report
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.editor.engine import Engine
from sheetgen.editor.listing import Listing
from sheetgen.editor.parties import by_itself
from sheetgen.editor.results import Results
from sheetgen.editor.views import OpenDocument
from sheetgen.printing.png import png_page

_DPI = 130
_MOST_PAGES = 12
# A sheet and its reference, or the first 144 cards.
_MOST_JOBS = 2


@dataclass
class Previews:
    """The pages are pictures of the real PDF, which every browser shows without a flicker."""

    engine: Engine
    listing: Listing
    results: Results = field(default_factory=lambda: Results(most=8 * _MOST_PAGES))

    def of(self, document: OpenDocument, options: RunOptions) -> dict[str, Any]:
        """It has no pages if the document has an error."""
        loaded, number = (
            Contents(document.file, document.text, to_print=True).loaded,
            document.number,
        )
        if number is None or not (loaded[number:] and loaded[number].document):
            return {"isValid": False}
        whole, remark = by_itself(loaded[number], self.listing, options)
        booklet = replace(whole, copies=1, jobs=whole.jobs[:_MOST_JOBS])
        if self.engine.trouble:
            page = Pipeline(options, Report()).html(booklet)
            name = self.results.keep(page, "text/html", lambda: page)
            return {"isValid": True, "html": name, "warnings": []}
        printed = self.engine.run(partial(self._printed, booklet, options))
        has_more = printed["hasMore"] or len(whole.jobs) > _MOST_JOBS
        return printed | {"hasMore": has_more, "remark": remark}

    def _printed(self, booklet: Booklet, options: RunOptions) -> dict[str, Any]:
        rendered: list[RenderedBooklet] = []

        def keep(stream: Rendered) -> Rendered:
            rendered.extend(stream)
            return iter(rendered)

        # A blank back is nothing to look at.
        pipeline = Pipeline(replace(options, duplex=False), Report(), keep)
        pdf, file = pipeline.pdf([booklet], is_merged=False)
        shown = []
        for index, (painted, page) in enumerate(rendered[0].pages[:_MOST_PAGES]):
            identity = repr((painted.assets, page)).encode()
            draw = partial(self.engine.run, partial(png_page, pdf, index, _DPI))
            name = self.results.keep(identity, "image/png", draw)
            shown.append({"name": name, "size": page.size})
        return {
            "isValid": True,
            "pages": shown,
            "hasMore": file.pages > _MOST_PAGES,
            "pdf": self.results.keep(pdf, "application/pdf", lambda: pdf),
            "warnings": as_data(pipeline.report.in_order()),
        }
