"""Preview a document, and print."""

import secrets

from flask import Blueprint, Response

from sheetgen.core.words import Values
from sheetgen.editor.guard import PRINTED_PAGE_POLICY
from sheetgen.editor.offered_options import chosen_options, settings
from sheetgen.editor.paths import Refused
from sheetgen.editor.results import Results
from sheetgen.editor.routes.documents import open_document
from sheetgen.editor.routes.state import asked, editor
from sheetgen.editor.runs import BackgroundRun

api = Blueprint("printing", __name__)
_MOST_RUNS_KEPT = 4


@api.get("/engine")
def engine() -> Values:
    return {"trouble": editor.engine.trouble}


@api.post("/preview")
def preview() -> Values:
    return editor.previews.of(open_document(), chosen_options(settings()))


@api.get("/previews/<name>")
def previewed(name: str) -> Response:
    return _result(editor.previews.results, name)


@api.post("/runs")
def start_run() -> Values:
    runs = editor.runs
    name = secrets.token_hex(8)
    runs[name] = BackgroundRun(editor.engine, editor.listing, dict(asked))
    for old in list(runs)[:-_MOST_RUNS_KEPT]:
        runs.pop(old).stop()
    return {"run": name}


@api.get("/runs/<run>")
def run_state(run: str) -> Values:
    return _run(run).state()


@api.post("/runs/<run>/stop")
def stop_run(run: str) -> Values:
    _run(run).stop()
    return {}


@api.get("/runs/<run>/<name>")
def printed(run: str, name: str) -> Response:
    return _result(_run(run).results, name)


def _run(name: str) -> BackgroundRun:
    if name not in editor.runs:
        raise Refused("that printing is no longer kept; print again", 404)
    return editor.runs[name]


def _result(results: Results, name: str) -> Response:
    if not (result := results.get(name)):
        raise Refused("that page is no longer kept", 404)
    response = Response(result.content(), mimetype=result.media_type)
    if result.media_type == "text/html":
        response.headers["Content-Security-Policy"] = PRINTED_PAGE_POLICY
    return response
