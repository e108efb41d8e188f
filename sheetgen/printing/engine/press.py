"""Laying a piece out until it fits, and painting it."""

import base64
import hashlib
import logging
import re
import sys
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sheetgen.printing import fonts
from sheetgen.printing.engine import geometry
from sheetgen.printing.engine.painting import cut_stamp, paint
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.fit import Fit
from sheetgen.printing.html import Composer
from sheetgen.printing.pieces import Complaint, Piece, Printed
from sheetgen.problems import Place

_FONT_URLS = {name: f"font:{name}" for name in fonts.FACES}
# Relative addresses need something to resolve against, to reach the fetcher and be refused.
_BASE_URL = "file:///"


class OwnAssets(URLFetcher):  # type: ignore[misc]
    """Serves our fonts and pictures that are already inlined. No file, and no network."""

    def fetch(self, url: str, headers: object = None) -> Any:
        if url in _FONT_URLS.values():
            return URLFetcherResponse(url, fonts.font_file(url.removeprefix("font:")))
        if inline := re.match(r"data:([\w.+/-]+);base64,", url):
            data = base64.b64decode(url[inline.end() :])
            return URLFetcherResponse(url, data, {"Content-Type": inline[1]})
        raise ValueError("styles and templates cannot load files; inline it as a base64 data: URL")


class Press:
    """Keeps the fonts, the parsed styles and the stamps, which cost more than a page does."""

    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._fetcher = OwnAssets()
        self._fonts = FontConfiguration()
        # Its temporary folder must go even if it is never collected.
        weakref.finalize(self, self._fonts.__del__)
        self._styles = cache(self._parse_styles)
        self._stamp = lru_cache(maxsize=128)(self._cut_stamp)
        self._sheet(fonts.font_faces(_FONT_URLS))

    def print(self, piece: Piece) -> Printed:
        styles, about_styles = self._styles(piece.game)
        complaints, look = list(about_styles), self._composer.look
        stamps: dict[str, Stamp] = {}

        def stamp(html: str) -> Stamp:
            made = self._stamp(piece.game, html)
            return stamps.setdefault(made.name, made)

        # The user's styles may treat a block differently by where it stands, so it stays there.
        custom = str(look.templates or look.css or "") or None
        with _complaints_about(Place(custom), complaints):
            fit = Fit(stamp=None if custom else stamp)
            document = self._lay_out(self._composer.page(piece, fit), styles)
            while fit.adjust(geometry.measure_zones(document)):
                document = self._lay_out(self._composer.page(piece, fit), styles)
            geometry.trim_fillers(document, keep=2 if fit.loose else None)
            front, undrawn = paint(document, stamps, fillable=look.fillable)
            extra = None
            if leftovers := fit.leftovers:
                rest = Piece("continued.html", piece.game, piece.title, {"leftovers": leftovers})
                document = self._lay_out(self._composer.page(rest, Fit()), styles)
                extra, more = paint(document, {}, fillable=False)
                undrawn |= more
        if fit.loose:
            message = "with these styles a page no longer fits its paper, and runs on to the next"
            complaints.append(Complaint(Place(custom), message))
        continued = list(dict.fromkeys(leftover.key for leftover in leftovers))
        return Printed(front, extra, continued, undrawn, complaints)

    def _cut_stamp(self, game: str | None, html: str) -> Stamp:
        document = self._lay_out(self._composer.wrapped("", html), self._styles(game)[0])
        name = hashlib.sha256(html.encode()).hexdigest()[:16]
        return cut_stamp(document, name, fillable=self._composer.look.fillable)

    def _lay_out(self, source: str, styles: list[Any]) -> Any:
        html = HTML(string=source, base_url=_BASE_URL, url_fetcher=self._fetcher)
        return html.render(font_config=self._fonts, stylesheets=styles)

    def _parse_styles(self, game: str | None) -> tuple[list[Any], list[Complaint]]:
        complaints: list[Complaint] = []
        sheets = [self._sheet(self._composer.paper_rule())]
        for path, css in self._composer.styles(game):
            with _complaints_about(Place(str(path)), complaints):
                sheets.append(self._sheet(css))
        return sheets, complaints

    def _sheet(self, css: str) -> Any:
        return CSS(
            string=css, base_url=_BASE_URL, font_config=self._fonts, url_fetcher=self._fetcher
        )


@contextmanager
def _complaints_about(place: Place, complaints: list[Complaint]) -> Iterator[None]:
    """WeasyPrint only logs what it cannot do."""

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if isinstance(stop := sys.exception(), KeyboardInterrupt):
                raise stop  # WeasyPrint swallows a Ctrl-C that lands while it draws an SVG.
            message = record.getMessage().replace(_BASE_URL, "").replace("ValueError: ", "")
            if message.startswith(".notdef"):
                return  # Painting returns these, to be reported with their field.
            at = re.search(r" at (\d+):(\d+)", message)
            where = place._replace(line=int(at[1]), column=int(at[2])) if at else place
            words = message.replace(at[0], "") if at else message
            complaints.append(Complaint(where, words[:300]))

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)
