"""Laying a job out until it fits, and painting it."""

import hashlib
import weakref
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from sheetgen.core.problems import Place
from sheetgen.printing import fonts
from sheetgen.printing.engine import geometry, log
from sheetgen.printing.engine.fetching import BASE_URL, FONT_URLS, OwnAssets
from sheetgen.printing.engine.painting import make_stamp, paint
from sheetgen.printing.engine.stamps import Stamp
from sheetgen.printing.fit import Fit, Leftover
from sheetgen.printing.html import Templates
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.pages import RenderResult

# A loose page has no end to fill up to.
_FILLER_LINES_WHEN_LOOSE = 2


class Renderer:
    """Keeps the fonts, the parsed styles and the stamps, which cost more than a page does."""

    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self._options = templates.options
        self._fetcher = OwnAssets()
        self._fonts = FontConfiguration()
        # Its temporary folder must go even if it is never collected.
        weakref.finalize(self, self._fonts.__del__)
        self._styles = cache(self._parse_styles)
        self._stamp = lru_cache(maxsize=128)(self._make_stamp)
        self._render_once = lru_cache(maxsize=8)(self._render)
        self._parse_css(fonts.font_faces(FONT_URLS))

    def render(self, job: RenderJob) -> RenderResult:
        """The job's pages, and extra pages for the text that they had no room for."""
        # A job with none of the user's data, such as a reference, comes again in the next run.
        return self._render(job) if job.context else self._render_once(job)

    def _render(self, job: RenderJob) -> RenderResult:
        _, about_styles = self._styles(job.stylesheet)
        warnings = list(about_styles)
        stamps: dict[str, Stamp] = {}

        def stamp(html: str) -> Stamp:
            made = self._stamp(job.stylesheet, html)
            return stamps.setdefault(made.name, made)

        users_file = self._options.templates or self._options.css
        place = Place(str(users_file)) if users_file else Place()
        # The user's styles may treat a block differently by where it stands, so it stays there.
        fit = Fit(stamp=None if users_file else stamp)
        with log.collecting(warnings, place):
            document = self._fitted(job, fit)
            pages, undrawn = paint(document, stamps, fillable=self._options.fillable)
            result = RenderResult(pages, undrawn=undrawn, warnings=warnings)
            if fit.leftovers:
                self._add_extra_pages(result, job, fit.leftovers)
        if fit.loose:
            message = "with these styles a page no longer fits its paper, and runs on to the next"
            warnings.append((place, message))
        return result

    def _fitted(self, job: RenderJob, fit: Fit) -> Any:
        # The search for how much text fits often comes back to a page that it has tried.
        lay_out = lru_cache(maxsize=4)(self._lay_out)
        while True:
            document = lay_out(self._templates.page(job, fit), job.stylesheet)
            if not fit.adjust(geometry.measure_zones(document)):
                break
        geometry.trim_fillers(document, keep=_FILLER_LINES_WHEN_LOOSE if fit.loose else None)
        return document

    def _add_extra_pages(
        self, result: RenderResult, job: RenderJob, leftovers: list[Leftover]
    ) -> None:
        rest = replace(job, template="continued.html", context={"leftovers": leftovers})
        document = self._lay_out(self._templates.page(rest, Fit()), job.stylesheet)
        result.extra_pages, undrawn = paint(document, {}, fillable=False)
        result.undrawn |= undrawn
        result.continued = list(dict.fromkeys(leftover.key for leftover in leftovers))

    def _make_stamp(self, stylesheet: str, html: str) -> Stamp:
        document = self._lay_out(self._templates.wrapped("", html), stylesheet)
        name = hashlib.sha256(html.encode()).hexdigest()[:16]
        return make_stamp(document, name, fillable=self._options.fillable)

    def _lay_out(self, source: str, stylesheet: str) -> Any:
        styles, _ = self._styles(stylesheet)
        html = HTML(string=source, base_url=BASE_URL, url_fetcher=self._fetcher)
        return html.render(font_config=self._fonts, stylesheets=styles)

    def _parse_styles(self, stylesheet: str) -> tuple[list[Any], log.Warnings]:
        warnings: log.Warnings = []
        styles = [self._parse_css(self._templates.paper_rule())]
        for path, css in self._templates.styles(stylesheet):
            with log.collecting(warnings, Place(str(path))):
                styles.append(self._parse_css(css))
        return styles, warnings

    def _parse_css(self, css: str) -> Any:
        return CSS(
            string=css, base_url=BASE_URL, font_config=self._fonts, url_fetcher=self._fetcher
        )
