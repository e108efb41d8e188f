"""Preview a document, and print."""

from flask import Blueprint, Response

from sheetgen.core.words import Values
from sheetgen.editor import engine
from sheetgen.editor.guard import PRINTED_PAGE_POLICY
from sheetgen.editor.offered_options import chosen_options, settings
from sheetgen.editor.results import Result
from sheetgen.editor.routes.documents import open_document
from sheetgen.editor.routes.state import asked, editor
from sheetgen.editor.runs import BackgroundRun

api = Blueprint("printing", __name__)


@api.get("/engine")
def engine_state() -> Values:
    return {"trouble": engine.trouble()}


@api.post("/preview")
def preview() -> Values:
    return editor.previews.of(open_document(), chosen_options(settings()))


@api.get("/previews/<name>")
def previewed(name: str) -> Response:
    return _response(editor.previews.results[name])


@api.post("/runs")
def start_run() -> Values:
    return {"run": editor.runs.add(BackgroundRun(editor.listing, dict(asked)))}


@api.get("/runs/<run>")
def run_state(run: str) -> Values:
    return editor.runs[run].state()


@api.post("/runs/<run>/stop")
def stop_run(run: str) -> Values:
    editor.runs[run].stop()
    return {}


@api.get("/runs/<run>/<name>")
def printed(run: str, name: str) -> Response:
    return _response(editor.runs[run].results[name])


def _response(result: Result) -> Response:
    media_type, content = result
    response = Response(content(), mimetype=media_type)
    if media_type == "text/html":
        response.headers["Content-Security-Policy"] = PRINTED_PAGE_POLICY
    return response
