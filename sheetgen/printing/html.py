"""Turn render jobs into HTML and CSS, through our templates or the user's."""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from sheetgen.core import seating, wording
from sheetgen.core.problems import Place, Report
from sheetgen.printing import boxes, fonts, props, styles
from sheetgen.printing.filters import FILTERS, data_url
from sheetgen.printing.fitting import cards
from sheetgen.printing.fitting.fit import Fit
from sheetgen.printing.fitting.story import Passage
from sheetgen.printing.jobs import GameTerms, RenderJob
from sheetgen.printing.page_options import PageOptions
from sheetgen.reading.text import read_text

TEMPLATES = Path(str(files("sheetgen.templates")))

_EMPTY_PICTURE = data_url(b'<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml")
_PICTURE_RULE = '\nimg[data-picture="%d"] { background: url("%s") 0 0 / 100%% 100%% }'


class _Compiled(dict[str, bytes]):
    """Keeps compiled templates for the next run in this process. Jinja notices a changed one."""

    def set(self, key: str, code: bytes) -> None:
        self[key] = code


_COMPILED = _Compiled()


class Templates:
    """Finds the templates and fills them in. `games` gives what they know as `game`."""

    def __init__(self, options: PageOptions, games: Callable[[str, object], object]) -> None:
        self.options = options
        self._games = games
        self._folders = [folder for folder in (options.templates, TEMPLATES) if folder]
        self.styles = styles.Styles(options, self._find)
        self._environment = cache(self._new_environment)

    def body(self, job: RenderJob, fit: Fit) -> str:
        context = {**job.context, "title": job.title, "fit": fit, "flowing": job.is_flowing}
        return self._render(self._environment(job.game, job.terms), self._name(job), context)

    def wrapped(self, title: str, body: str, css: str = "") -> str:
        """Return a whole HTML document."""
        context = {"title": title, "body": Markup(body), "css": Markup(css)}
        return self._render(self._environment("", None), "base.html", context)

    def as_chosen(self, job: RenderJob) -> RenderJob:
        """Return `job` in large print, if that was asked for and its page has such a layout."""
        if not self.options.large_print:
            return job
        return self.flowing(job) or job

    def flowing(self, job: RenderJob) -> RenderJob | None:
        """Return the same page in one column, such as `flowing/sheet.html` for `sheet.html`."""
        flowing = replace(
            job,
            template=f"flowing/{job.template}",
            stylesheets=styles.flowing(job.stylesheets),
            is_flowing=True,
        )
        return flowing if self._find(self._name(flowing)) else None

    def is_the_users(self, job: RenderJob) -> bool:
        """Say whether the job's template is the user's, and so their own design."""
        return self._find(self._name(job)) != TEMPLATES / self._name(job)

    def standalone(self, jobs: Sequence[RenderJob]) -> str:
        chosen = {job: self.as_chosen(job) for job in dict.fromkeys(jobs)}
        bodies = {job: self.body(chosen[job], Fit(grows=True)) for job in chosen}
        text = "".join(bodies.values())
        urls = {name: data_url(fonts.for_browser(name, text), "font/ttf") for name in fonts.FACES}
        names = dict.fromkeys(name for job in chosen.values() for name in job.stylesheets)
        sheets = self.styles.read((*names, styles.BROWSER))
        css = fonts.font_faces(urls) + self.styles.paper_rule + "\n".join(css for _, css in sheets)
        if len(jobs) > len(bodies):
            pictures: dict[str, int] = {}
            bodies = {job: _pictures_by_style(body, pictures) for job, body in bodies.items()}
            css += "".join(_PICTURE_RULE % (number, url) for url, number in pictures.items())
        body = "".join(bodies[job] for job in jobs)
        # Nothing in the user's styles may close the <style> element.
        return self.wrapped(jobs[0].title, body, css.replace("</", r"<\/"))

    def _name(self, job: RenderJob) -> str:
        """Return the name of the job's template. A game's own comes before the default one."""
        names = (f"{folder}/{job.template}" for folder in (job.game, "default") if folder)
        return next(filter(self._find, names), job.template)

    def _new_environment(self, game: str, terms: GameTerms | None) -> jinja2.Environment:
        # Jinja applies a filter to a constant as it compiles, so the result depends on these.
        compiled = jinja2.MemcachedBytecodeCache(_COMPILED, f"{self.options.language} {terms}")  # type: ignore[arg-type]
        jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            extensions=["jinja2.ext.do", "jinja2.ext.i18n"],
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=compiled,
        )
        renamed = terms.renamed if terms else {}
        # Jinja takes a translated message for HTML, and then fills in its placeholders.
        in_html = {old: str(escape(new)).replace("%", "%%") for old, new in renamed.items()}
        jinja.policies["ext.i18n.trimmed"] = True
        jinja.install_gettext_callables(  # type: ignore[attr-defined]
            lambda message: wording.with_terms(wording._(message), in_html),
            wording.ngettext,
            newstyle=True,
            pgettext=wording.pgettext,
        )
        jinja.globals.update(
            box_paths=boxes,
            dealing=cards,
            props=props,
            seating=seating,
            Passage=Passage,
            game=self._games(game, terms) if game else "",
            terms=terms,
            options=self.options,
        )
        jinja.filters.update(FILTERS)
        jinja.filters["translated"] = lambda words: wording.with_terms(wording._(words), renamed)
        return jinja

    def _render(self, jinja: jinja2.Environment, name: str, context: Mapping[str, object]) -> str:
        try:
            with wording.in_language(self.options.language):
                return jinja.get_template(name).render(context)
        except Exception as error:
            if self.options.templates:
                _blame_templates_in(self.options.templates, error)
            raise

    def _find(self, name: str) -> Path | None:
        if ".." in Path(name).parts or Path(name).is_absolute():
            return None
        candidates = (folder / name for folder in self._folders)
        return next(filter(Path.is_file, candidates), None)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self._find(name)
        return (read_text(path, Report()), str(path), None) if path else None


def _pictures_by_style(html: str, pictures: dict[str, int]) -> str:
    """Move each picture into `pictures`, to be a background, so that its copies share its data."""

    def moved(found: re.Match[str]) -> str:
        number = pictures.setdefault(found[1], len(pictures))
        return f'<img src="{_EMPTY_PICTURE}" data-picture="{number}"'

    return re.sub(r'<img src="(data:image/jpeg;base64,[^"]*)"', moved, html)


def _blame_templates_in(folder: Path, error: Exception) -> None:
    """Raise a failure in one of the user's templates as their error. In ours it is a bug."""
    theirs = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_relative_to(folder) and not frame.filename.endswith(".py")
    ]
    what = getattr(error, "message", error)
    if isinstance(error, jinja2.TemplateNotFound):
        what = f'there is no template called "{error.name}"'
    if theirs:
        place = Place(theirs[-1].filename, theirs[-1].lineno)
        raise place.fatal(f"mistake in this template: {what}") from None
    if isinstance(error, jinja2.TemplateError):
        raise Place(folder).fatal(f"a template here lacks what ours need: {what}") from None
