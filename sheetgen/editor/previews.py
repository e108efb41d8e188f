"""One document, printed as it is being typed."""

import io
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from sheetgen.building.binding import bind, render_booklets
from sheetgen.building.booklets import Booklet, for_documents
from sheetgen.building.options import RunOptions
from sheetgen.core.problems import Report
from sheetgen.core.wording import in_language
from sheetgen.editor.contents import Contents, as_data
from sheetgen.editor.engine import Engine
from sheetgen.editor.results import Results
from sheetgen.printing.html import Templates
from sheetgen.printing.png import png_page

_DPI = 130
_MOST_PAGES = 12
# A sheet and its reference, or the first 144 cards.
_MOST_JOBS = 2


@dataclass
class Previews:
    """The pages are pictures of the real PDF, which every browser shows without a flicker."""

    engine: Engine
    results: Results = field(default_factory=lambda: Results(most=8 * _MOST_PAGES))

    def of(self, file: Path, text: str | None, number: int, options: RunOptions) -> dict[str, Any]:
        """It has no pages if the document has an error."""
        loaded = Contents(file, text, to_print=True).loaded
        document = loaded[number].document if number < len(loaded) else None
        if document is None:
            return {"isValid": False}
        with in_language(options.pages.language):
            (whole,) = for_documents([document], options)
        booklet = replace(whole, copies=1, jobs=whole.jobs[:_MOST_JOBS])
        if self.engine.trouble:
            return {
                "isValid": True,
                "html": as_html(booklet, options, self.results),
                "warnings": [],
            }
        printed = self.engine.run(partial(self._printed, booklet, options))
        return printed | {"hasMore": printed["hasMore"] or len(whole.jobs) > _MOST_JOBS}

    def _printed(self, booklet: Booklet, options: RunOptions) -> dict[str, Any]:
        report, out = Report(), io.BytesIO()
        (rendered,) = render_booklets([booklet], options, report)
        bind([rendered], out, [booklet], options.pages.language, duplex=False)
        pdf = out.getvalue()
        pages = [(painted, page) for painted in rendered.painted for page in painted.pages]
        shown = []
        for index, (painted, page) in enumerate(pages[:_MOST_PAGES]):
            identity = repr((painted.assets, page)).encode()
            draw = partial(self.engine.run, partial(png_page, pdf, index, _DPI))
            shown.append(
                {"name": self.results.keep(identity, "image/png", draw), "size": page.size}
            )
        return {
            "isValid": True,
            "pages": shown,
            "hasMore": len(pages) > _MOST_PAGES,
            "pdf": self.results.keep(pdf, "application/pdf", lambda: pdf),
            "warnings": as_data(report.in_order()),
        }


def as_html(booklet: Booklet, options: RunOptions, results: Results) -> str:
    """The name of the booklet's page for a browser."""
    templates = Templates(options.pages, options.rules.template_globals())
    page = templates.standalone([*booklet.jobs] * booklet.copies).encode()
    return results.keep(page, "text/html", lambda: page)
