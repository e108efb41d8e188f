"""Render jobs to HTML and CSS, through our templates or the user's."""

import re
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.resources import files
from pathlib import Path, PurePosixPath

import jinja2
from markupsafe import Markup

from sheetgen.core import wording
from sheetgen.core.problems import Place, Report
from sheetgen.printing import boxes, cards, fonts, props, seating, styles, trials
from sheetgen.printing.filters import FILTERS, data_url
from sheetgen.printing.fit import Fit
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.page_options import PageOptions
from sheetgen.reading.text import read_text

TEMPLATES = Path(str(files("sheetgen.templates")))

_HELPERS = {
    "box_paths": boxes,
    "dealing": cards,
    "props": props,
    "seating": seating,
    "trials": trials,
}
_EMPTY_PICTURE = data_url(b'<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml")
_PICTURE_RULE = '\nimg[data-picture="%d"] { background: url("%s") 0 0 / 100%% 100%% }'


class _Compiled(dict[str, bytes]):
    """Keeps compiled templates for the next run in this process. Jinja notices a changed one."""

    def set(self, key: str, code: bytes) -> None:
        self[key] = code


_COMPILED = _Compiled()


class Templates:
    """Finds the templates and fills them in. Every one can use the names in `shared`."""

    def __init__(self, options: PageOptions, shared: dict[str, object]) -> None:
        self.options = options
        self._folders = [folder for folder in (options.templates, TEMPLATES) if folder]
        self.styles = styles.Styles(options, self._find)
        self._jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            extensions=["jinja2.ext.do", "jinja2.ext.i18n"],
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # By language, since Jinja applies a filter to a constant as it compiles.
            bytecode_cache=jinja2.MemcachedBytecodeCache(_COMPILED, options.language),  # type: ignore[arg-type]
        )
        self._jinja.policies["ext.i18n.trimmed"] = True
        self._jinja.install_gettext_callables(  # type: ignore[attr-defined]
            wording._, wording.ngettext, newstyle=True, pgettext=wording.pgettext
        )
        self._jinja.globals.update(shared, options=options, **_HELPERS)
        self._jinja.filters.update(FILTERS)

    def page(self, job: RenderJob, fit: Fit) -> str:
        """A job's whole HTML document, without its styles."""
        return self.wrapped(job.title, self.body(job, fit))

    def body(self, job: RenderJob, fit: Fit) -> str:
        """What goes inside `<body>`."""
        return self._render(job.template, **job.context, title=job.title, fit=fit)

    def wrapped(self, title: str, body: str, css: str = "") -> str:
        """An HTML document around `body`."""
        return self._render("base.html", title=title, body=Markup(body.strip()), css=Markup(css))

    def as_chosen(self, job: RenderJob) -> RenderJob:
        """`job` in large print, if that was asked for and its page has such a layout."""
        return (self.options.large_print and self.flowing(job)) or job

    def flowing(self, job: RenderJob) -> RenderJob | None:
        """The same page in one column: `cairn/flowing/sheet.html` for `cairn/sheet.html`."""
        page = PurePosixPath(job.template)
        template = str(page.parent / "flowing" / page.name)
        if not self._find(template):
            return None
        stylesheets = styles.flowing(job.stylesheets)
        return replace(job, template=template, stylesheets=stylesheets, is_flowing=True)

    def is_the_users(self, job: RenderJob) -> bool:
        """Whether the job's template is one of theirs, and so is their own design."""
        return self._find(job.template) != TEMPLATES / job.template

    def standalone(self, jobs: Sequence[RenderJob]) -> str:
        """One self-contained page for a browser."""
        chosen = {job: self.as_chosen(job) for job in dict.fromkeys(jobs)}
        bodies = {job: self.body(chosen[job], Fit(loose=True)) for job in chosen}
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

    def _render(self, template: str, **context: object) -> str:
        options = self.options
        with _blaming_templates_in(options.templates), wording.in_language(options.language):
            return self._jinja.get_template(template).render(context)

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


@contextmanager
def _blaming_templates_in(folder: Path | None) -> Iterator[None]:
    """A failure in one of the user's templates is their error to correct. In ours it is a bug."""
    try:
        yield
    except Exception as error:
        if folder is None:
            raise
        theirs = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if Path(frame.filename).is_relative_to(folder) and not frame.filename.endswith(".py")
        ]
        what = getattr(error, "message", None) or error
        if isinstance(error, jinja2.TemplateNotFound):
            what = f'there is no template called "{error.name}"'
        if theirs:
            place = Place(theirs[-1].filename, theirs[-1].lineno)
            raise place.fatal(f"mistake in this template: {what}") from None
        if isinstance(error, jinja2.TemplateError):
            place = Place(str(folder))
            raise place.fatal(f"a template here lacks what ours need: {what}") from None
        raise
