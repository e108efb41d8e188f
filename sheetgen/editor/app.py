"""Make the editor's web application, with its guard, its own files and its errors."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask, Response, jsonify, redirect, request, send_file, send_from_directory
from markupsafe import escape
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError
from sheetgen.editor.advice import explained
from sheetgen.editor.guard import Guard, harden
from sheetgen.editor.paths import Refused
from sheetgen.editor.routes import chosen, documents, folder, history, imports, printing
from sheetgen.editor.routes.state import Editor
from sheetgen.games import GAMES
from sheetgen.printing import fonts
from sheetgen.printing.html import TEMPLATES

MOST_BYTES = limits.UPLOADED_PICTURE_MB * 2**20
_STATIC = Path(__file__).parent / "static"
# Windows may have other types on record, with which a browser would refuse our files.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}


def create_app(guard: Guard, editor: Editor) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.config["MAX_FORM_PARTS"] = limits.DOCUMENTS
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["sheetgen"] = editor
    home = f"/{guard.token}/"
    app.before_request(lambda: redirect(home) if guard.admit(request) else None)
    app.after_request(harden)
    for routes in (chosen, documents, folder, history, imports, printing):
        app.register_blueprint(routes.api, url_prefix=f"{home}api")
    for name, route in app.view_functions.items():
        if not name.startswith(printing.api.name):
            app.view_functions[name] = partial(editor.folder.in_its_turn, route)
    app.add_url_rule(home, "home", lambda: _static("index.html"))
    app.add_url_rule(f"{home}family.css", view_func=_family)
    faces = ", ".join(map(repr, fonts.FACES))
    app.add_url_rule(f"{home}fonts/<any({faces}):name>", view_func=_font)
    app.add_url_rule(f"{home}<name>", view_func=_static)
    for kind in (Refused, SheetgenError, OSError, HTTPException):
        app.register_error_handler(kind, _explained)
    return app


def _static(name: str) -> Response:
    return send_from_directory(_STATIC, name, mimetype=_TYPES.get(Path(name).suffix))


def _font(name: str) -> Response:
    return send_file(fonts.font_path(name), "font/ttf", max_age=86_400)


def _family() -> Response:
    """Serve the sheets' own fonts and colors. A game's hold wherever `data-game` names it."""
    css = [fonts.font_faces({name: f"fonts/{name}" for name in fonts.FACES})]
    family = (TEMPLATES / "styles/family.css").read_text("utf-8")
    css += re.findall(r":root \{[^}]*\}", family)
    for game in GAMES:
        theme = (TEMPLATES / game / "theme.css").read_text("utf-8")
        css.append(theme.replace(":root", f'[data-game="{game}"]'))
    return Response("\n".join(css), mimetype="text/css")


def _explained(error: Any) -> tuple[Response, int]:
    if isinstance(error, RequestEntityTooLarge):
        error = Refused(f"that is over the limit of {limits.UPLOADED_PICTURE_MB} MB", 413)
    elif isinstance(error, HTTPException):
        error = Refused(error.description or "", error.code or 400)
    why = explained(error)
    if "text/html" in request.headers.get("Accept", ""):  # Someone has reloaded an old tab.
        page = f"<!DOCTYPE html><title>sheetgen</title><p>Sorry: {escape(why['message'])}."
        return Response(page, mimetype="text/html"), why["status"]
    return jsonify(why), why["status"]
