"""Print one document as it is being typed."""

from dataclasses import dataclass, field, replace
from functools import partial

from sheetgen.authoring.pregens import dealt
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.authoring.stored import Stored
from sheetgen.building.binding import RenderedBooklet
from sheetgen.building.pipeline import Pipeline, RenderCache
from sheetgen.building.plan import plan_booklets
from sheetgen.building.run_options import RunOptions
from sheetgen.core.problems import Report
from sheetgen.core.words import Values
from sheetgen.documents.kinds.pregens import PregensKind
from sheetgen.documents.loading import Loaded
from sheetgen.editor import engine
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Contents
from sheetgen.editor.listing import Listing
from sheetgen.editor.parties import remark_on_its_party
from sheetgen.editor.results import Results
from sheetgen.editor.views import OpenDocument
from sheetgen.printing.png import png_page

_DPI = 130
_MOST_PAGES = 12
# A sheet and its reference, or the first 144 cards.
_MOST_JOBS = 2


@dataclass
class Previews:
    """Makes pictures of the real PDF's pages, which every browser shows without a flicker."""

    listing: Listing
    results: Results = field(default_factory=lambda: Results(most=8 * _MOST_PAGES))

    def of(self, document: OpenDocument, options: RunOptions) -> Values:
        """Return the preview, which has no pages if the document has an error."""
        loaded = Contents(document.file, document.text).loaded
        number = document.number
        if number >= len(loaded) or not loaded[number].document:
            return {"isValid": False}
        own, folder = loaded[number], self.listing.loaded()
        if isinstance(own.kind, PregensKind):
            own = _a_sample_from(document.stored)
        (whole,) = plan_booklets([own], options, Report(), bystanders=folder).values()
        booklet = replace(whole, copies=1, jobs=whole.jobs[:_MOST_JOBS])
        rendered: RenderCache = {}
        # A blank back is nothing to look at.
        pipeline = Pipeline(replace(options, duplex=False), Report(), cache=rendered)
        if engine.trouble():
            html = pipeline.html(booklet)
            name = self.results.keep(html, "text/html")
            return {"isValid": True, "html": name, "warnings": []}
        pdf, _ = engine.run(partial(pipeline.pdf, [booklet]))
        pages = RenderedBooklet(booklet, [rendered[job] for job in booklet.jobs]).pages
        shown = []
        for index, (painted, page) in enumerate(pages[:_MOST_PAGES]):
            identity = repr((painted.assets, page)).encode()
            draw = partial(engine.run, partial(png_page, pdf, index, _DPI))
            name = self.results.keep(identity, "image/png", draw)
            shown.append({"name": name, "size": page.size})
        return {
            "isValid": True,
            "pages": shown,
            "hasMore": len(pages) > _MOST_PAGES or len(whole.jobs) > _MOST_JOBS,
            "pdf": self.results.keep(pdf, "application/pdf"),
            "warnings": as_data(pipeline.report.in_order()),
            "remark": remark_on_its_party(own, folder),
        }


def _a_sample_from(tables: Stored) -> Loaded:
    """Roll one character from a file of pregens, which has no page of its own."""
    game = tables.kind.game
    (sample,) = dealt([(game, {})], "", tables.path.parent, {game: tables})
    return Contents(tables.path, as_a_file(sample)).loaded[0]
