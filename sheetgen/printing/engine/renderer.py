"""Lay a job out until it fits, and paint it."""

import gc
import weakref
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from sheetgen.core.problems import Place
from sheetgen.core.words import Names
from sheetgen.printing import fonts
from sheetgen.printing.engine import geometry, log
from sheetgen.printing.engine.collisions import has_lost_words
from sheetgen.printing.engine.fetching import BASE_URL, FONT_URLS, OwnAssets
from sheetgen.printing.engine.known_styles import KnownStyles, laid_out
from sheetgen.printing.engine.painting import make_stamp, paint
from sheetgen.printing.engine.stamps import Stamp, with_empty_gaps
from sheetgen.printing.engine.trials import Trials
from sheetgen.printing.fitting.fit import Fit
from sheetgen.printing.html import Templates
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.pages import RenderResult
from sheetgen.printing.styles import UNFIXED

_NO_LONGER_FITS = (
    "with these styles a page no longer fits its design, so it is set in one column "
    "and may run on to more pages; choose smaller or narrower type to keep the design"
)


class Renderer:
    """Keeps the fonts, the parsed styles and the stamps, which cost more than a page does."""

    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self._options = templates.options
        self._fetcher = OwnAssets()
        self._fonts = FontConfiguration()
        # Its temporary folder must go even if it is never collected.
        weakref.finalize(self, self._fonts.__del__)
        self._stylesheet = cache(self._parse_stylesheet)
        self._known_styles: KnownStyles = {}
        self._stamp = lru_cache(maxsize=256)(self._make_stamp)
        # A trial often turns out to be the page, once both are stripped of the space around them.
        # A search also comes back to what it has tried.
        self._lay_out = lru_cache(maxsize=4)(self._lay_out_anew)
        self._render_once = lru_cache(maxsize=8)(self._render)
        self._paper_and_fonts, _ = self._parse_stylesheet(
            Path(), templates.styles.paper_rule + fonts.font_faces(FONT_URLS)
        )
        self._users_file = self._options.templates or self._options.css

    def render(self, job: RenderJob) -> RenderResult:
        """Return the job's pages, and extra pages for the text that did not fit."""
        job = self._templates.as_chosen(job)
        # A job with none of the user's data, such as a reference, comes again in the next run.
        return self._render(job) if job.context else self._render_once(job)

    def _render(self, job: RenderJob) -> RenderResult:
        self._lay_out.cache_clear()  # Painting changes a layout.
        gc.collect(0)  # It is cheapest now, with the last layout all garbage and no new one alive.
        warnings = [each for _, about_it in self._styles(job.stylesheets) for each in about_it]
        stamps: dict[str, Stamp] = {}

        def stamp(html: str) -> Stamp:
            made = self._stamp(job.stylesheets, with_empty_gaps(html))
            return stamps.setdefault(made.name, made)

        place = Place(self._users_file)
        # The user's rules may treat a block differently by where it stands, so it stays there.
        may_stamp = self._templates.styles.are_only_a_theme
        trials = Trials(lambda body: self._lay_out(body.strip(), job.title, job.stylesheets))
        fit = Fit(job.is_flowing, stamp if may_stamp else None, trials.try_out, trials.keep)
        with log.collecting(warnings, place):
            document = self._fitted(job, fit)
            shown = chain(
                document.pages, trials.kept.values(), *(x.laid_out for x in stamps.values())
            )
            is_spoiled = not self._templates.is_the_users(job) and self._has_lost_words(shown)
            if fit.has_failed or is_spoiled:
                warnings.append((place, _NO_LONGER_FITS))
                fit = Fit(grows=True)
                document = self._in_one_column(job, fit)
            trials.impose_on(document)
            own_pages = len(document.pages)
            if fit.leftovers:
                document.pages += self._extra_pages(job, fit)
            result = paint(document, stamps, fillable=self._options.fillable)
        for page in result.pages[own_pages:]:
            page.is_extra = True
        result.continued = dict.fromkeys(leftover.key for leftover in fit.leftovers)
        result.warnings = warnings
        return result

    def _fitted(self, job: RenderJob, fit: Fit) -> Any:
        while True:
            body = self._templates.body(job, fit)
            document = self._lay_out(body.strip(), job.title, job.stylesheets)
            if fit.grows or not fit.adjust(geometry.measure_zones(document)):
                break
        geometry.fill_with_lines(document)
        return document

    def _in_one_column(self, job: RenderJob, fit: Fit) -> Any:
        """Use the flowing layout, where the page has one. Failing that, nothing in it is fixed."""
        flowing = self._templates.flowing(job)
        if flowing and not self._templates.is_the_users(job):
            job = flowing
            document = self._fitted(job, fit)
            if not has_lost_words(document.pages):
                return document
        return self._fitted(replace(job, stylesheets=(*job.stylesheets, UNFIXED)), fit)

    def _has_lost_words(self, pages: Iterable[Any]) -> bool:
        """Look for lost words, but only in the user's styles, since our own are tested."""
        return bool(self._users_file) and has_lost_words(pages)

    def _extra_pages(self, job: RenderJob, fit: Fit) -> Any:
        context = job.context | {"leftovers": fit.leftovers}
        rest = replace(job, template="continued.html", context=context)
        pages = self._fitted(rest, Fit(grows=True)).pages
        if self._has_lost_words(pages):
            return self._in_one_column(rest, Fit(grows=True)).pages
        return pages

    def _make_stamp(self, stylesheets: Names, html: str) -> Stamp:
        document = self._lay_out(html, "", stylesheets)
        return make_stamp(document, str(hash(html)), fillable=self._options.fillable)

    def _lay_out_anew(self, body: str, title: str, stylesheets: Names) -> Any:
        source = self._templates.wrapped(title, body)
        styles = [parsed for parsed, _ in self._styles(stylesheets)]
        html = HTML(string=source, base_url=BASE_URL, url_fetcher=self._fetcher)
        # WeasyPrint changes a few rare properties as it lays out, which the user's rules may set.
        known = self._known_styles if self._templates.styles.are_only_a_theme else {}
        return laid_out(html, self._fonts, [self._paper_and_fonts, *styles], known)

    def _styles(self, stylesheets: Names) -> list[tuple[Any, log.Warnings]]:
        """Return each style sheet parsed, with the warnings about it."""
        return [
            self._stylesheet(path, css) for path, css in self._templates.styles.read(stylesheets)
        ]

    def _parse_stylesheet(self, path: Path, css: str) -> tuple[Any, log.Warnings]:
        warnings: log.Warnings = []
        with log.collecting(warnings, Place(path)):
            parsed = CSS(
                string=css, base_url=BASE_URL, font_config=self._fonts, url_fetcher=self._fetcher
            )
        return parsed, warnings
