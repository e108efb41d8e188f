"""Pieces to HTML, through our templates or the user's."""

import base64
import re
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from sheetgen.dice import percent
from sheetgen.entries import Entry
from sheetgen.printing import boxes, fonts
from sheetgen.printing.fit import Fit
from sheetgen.printing.look import Look
from sheetgen.printing.pieces import Piece
from sheetgen.problems import Place, Report
from sheetgen.reading.text import read_text
from sheetgen.words import listed

TEMPLATES = Path(str(files("sheetgen.templates")))


class Composer:
    """`helpers` are the names that every template can use: the games put theirs there."""

    def __init__(self, look: Look, helpers: dict[str, object]) -> None:
        self.look = look
        self._folders = [folder for folder in (look.templates, TEMPLATES) if folder]
        self._jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            extensions=["jinja2.ext.do"],
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.globals.update(helpers, look=look, Entry=Entry, box_paths=boxes)
        self._jinja.filters.update(percent=percent, listed=listed, jpeg_url=_jpeg_url, typed=_typed)

    def page(self, piece: Piece, fit: Fit) -> str:
        return self.wrapped(piece.title, self.body(piece, fit))

    def wrapped(self, title: str, body: str, css: str = "") -> str:
        return self._render("base.html", title=title, body=Markup(body), css=Markup(css))

    def styles(self, game: str | None) -> list[tuple[Path, str]]:
        """Each style sheet's file and text, in the order that they apply."""
        names = ["base.css", f"{game}/style.css" if game else "handout.css"]
        paths = [*map(self._find, names), self.look.css]
        return [(path, read_text(path, Report())) for path in paths if path]

    def paper_rule(self) -> str:
        return f"@page {{ size: {self.look.paper} }}\n"

    def standalone(self, pieces: Sequence[Piece]) -> str:
        """One self-contained page for a browser."""
        bodies = {piece: self.body(piece, Fit(loose=True)) for piece in dict.fromkeys(pieces)}
        text = "".join(bodies.values())
        urls = {name: _data_url("font/ttf", fonts.for_browser(name, text)) for name in fonts.FACES}
        styles = [css for _, css in self.styles(pieces[0].game)]
        styles.insert(2, (TEMPLATES / "browser.css").read_text("utf-8"))
        css = fonts.font_faces(urls) + self.paper_rule() + "\n".join(styles)
        body = "".join(bodies[piece] for piece in pieces)
        return self.wrapped(pieces[0].title, body, css.replace("</", r"<\/"))

    def body(self, piece: Piece, fit: Fit) -> str:
        return self._render(piece.template, **piece.context, title=piece.title, fit=fit)

    def _render(self, template: str, **context: object) -> str:
        with self._users_mistakes():
            return self._jinja.get_template(template).render(context)

    def _find(self, name: str) -> Path | None:
        inside = ".." not in Path(name).parts and not Path(name).is_absolute()
        return next((f / name for f in self._folders if inside and (f / name).is_file()), None)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self._find(name)
        return (read_text(path, Report()), str(path), None) if path else None

    @contextmanager
    def _users_mistakes(self) -> Iterator[None]:
        """A failure in the user's template is their problem to mend. In ours it is a bug."""
        try:
            yield
        except Exception as error:
            theirs = [
                frame
                for frame in traceback.extract_tb(error.__traceback__)
                if self.look.templates
                and Path(frame.filename).is_relative_to(self.look.templates)
                and not frame.filename.endswith(".py")
            ]
            what = getattr(error, "message", None) or error
            if isinstance(error, jinja2.TemplateNotFound):
                what = f'there is no template called "{error.name}"'
            if theirs:
                place = Place(theirs[-1].filename, theirs[-1].lineno)
                raise place.refusal(f"mistake in this template: {what}") from None
            if self.look.templates and isinstance(error, jinja2.TemplateError):
                place = Place(str(self.look.templates))
                raise place.refusal(f"a template here lacks what ours need: {what}") from None
            raise


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _jpeg_url(jpeg: bytes) -> str:
    return _data_url("image/jpeg", jpeg)


def _typed(text: str) -> Markup:
    """The user's text, with places to break a huge word, which is otherwise slow to lay out."""
    return Markup("<wbr>").join(map(escape, re.sub(r"\S{120}(?=\S)", "\\g<0>\0", text).split("\0")))
