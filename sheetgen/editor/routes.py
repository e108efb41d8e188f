"""The browser can ask for these. Each route is thin, and the browser keeps the text."""

import hashlib
import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, current_app, request

from sheetgen.authoring.editing import Edit, retyped
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.documents.kinds import KINDS
from sheetgen.editor import creating, folder, views
from sheetgen.editor.advice import as_data
from sheetgen.editor.contents import Listing
from sheetgen.editor.engine import Engine
from sheetgen.editor.forms import fields_of
from sheetgen.editor.guard import PRINTED_PAGE_POLICY
from sheetgen.editor.offered_options import chosen_options, offered_options
from sheetgen.editor.previews import Previews
from sheetgen.editor.results import Results
from sheetgen.editor.runs import BackgroundRun
from sheetgen.games import GAMES
from sheetgen.reading.nodes import Scalar
from sheetgen.records.pictures import PORTRAIT

api = Blueprint("api", __name__)
_MOST_RUNS_KEPT = 4
Answer = dict[str, Any]


@dataclass
class Editor:
    first_file: str | None
    engine: Engine = field(default_factory=Engine)
    listing: Listing = field(default_factory=Listing)
    runs: dict[str, BackgroundRun] = field(default_factory=dict)
    # Tells the browser that what it kept is from before this server started.
    start: str = field(default_factory=lambda: secrets.token_hex(8))

    def __post_init__(self) -> None:
        self.previews = Previews(self.engine)


def _editor() -> Editor:
    editor: Editor = current_app.extensions["sheetgen"]
    return editor


def _asked() -> dict[str, Any]:
    return dict(request.get_json())


def _file() -> Path:
    return folder.document_file(_asked()["file"])


@api.get("/setup")
def setup() -> Answer:
    """Send all that does not change while the editor runs."""
    games = {
        game.name: {
            "title": game.title,
            "variants": game.variants,
            "forms": {
                name: fields_of(kind(game).record)
                for name, kind in KINDS.items()
                if kind.exists_in(game)
            },
        }
        for game in GAMES.values()
    }
    kinds = {
        name: {"noun": kind.noun, "plural": kind.list_name, "belongsToGame": kind.belongs_to_game}
        for name, kind in KINDS.items()
    }
    return {
        "folder": Path.cwd().name,
        "folderId": hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:16],
        "start": _editor().start,
        "firstFile": _editor().first_file,
        "games": games,
        "kinds": kinds,
        "options": offered_options(),
        "mostMegabytes": {"file": limits.FILE_MB, "picture": limits.UPLOADED_PICTURE_MB},
    }


@api.get("/engine")
def engine() -> Answer:
    return {"trouble": _editor().engine.trouble}


@api.get("/files")
def files() -> Answer:
    return {"files": _editor().listing.files()}


@api.post("/read")
def read() -> Answer:
    return folder.read(_file())._asdict()


@api.post("/edit")
def edit() -> Answer:
    """Make some edits in a text, or none, and send its view. Nothing is saved."""
    asked, file = _asked(), _file()
    text, notices = asked["text"], []
    is_refused = False
    for each in asked["edits"]:
        if each["action"] == "retype":
            text = retyped(text, each["value"])
            continue
        change = Edit(each["action"], tuple(each["path"]), each.get("value", ""))
        try:
            text, is_repeated = views.with_edit(file, text, each["number"], change)
        except CannotSplice as error:
            # The later ones count on this one.
            notices.append(f"That was not changed: {error}. Change it under Text.")
            is_refused = True
            break
        if is_repeated:
            notices.append("This file repeats that value elsewhere, and it changed there too.")
    view = views.view_of(file, text, asked["number"])
    return {"text": text, "view": view, "notice": notices[-1:], "isRefused": is_refused}


@api.post("/save")
def save() -> Answer:
    """Write a file, unless it has changed."""
    return {"version": folder.save(_file(), _asked()["text"], str(_asked()["version"]))}


@api.post("/new")
def new() -> Answer:
    kind, game = KINDS[_asked()["kind"]], GAMES[_asked()["game"]]
    if not kind.exists_in(game):
        raise folder.Refused(f"{game.title} has no {kind.list_name}")
    return {"file": creating.new(kind(game), _asked()["name"].strip()).as_posix()}


@api.post("/pregen")
def pregen() -> Answer:
    return {"file": creating.pregen(GAMES[_asked()["game"]]).as_posix()}


@api.post("/duplicate")
def duplicate() -> Answer:
    """Copy a file, or the text that could not be saved in it."""
    return {"file": creating.duplicate(_file(), _asked().get("text")).as_posix()}


@api.post("/delete")
def delete() -> Answer:
    return {"trashed": folder.delete(_file())}


@api.post("/restore")
def restore() -> Answer:
    return {"file": folder.restore(_asked()["trashed"], _file()).as_posix()}


@api.post("/convert")
def convert() -> Answer:
    made, problems = creating.editable_copies(_file(), _file().name, _file().parent)
    return {"files": [path.as_posix() for path in made], "problems": as_data(problems)}


@api.post("/import")
def import_() -> Answer:
    made, problems = creating.from_upload(request.args["name"], request.get_data())
    return {"files": [path.as_posix() for path in made], "problems": as_data(problems)}


@api.post("/picture")
def add_picture() -> Answer:
    document = folder.document_file(request.args["file"])
    return {"picture": creating.picture(document, request.args["name"], request.get_data())}


@api.get("/picture")
def picture() -> Response:
    """Send a document's picture, small. It is found by the same rules as when it is printed."""
    place = Place(str(folder.document_file(request.args["file"])))
    found = PORTRAIT.read(Scalar(place, request.args["name"]), "", Report()).value
    if not found:
        raise folder.Refused("there is no such picture", 404)
    return Response(found.jpeg, mimetype="image/jpeg")


@api.post("/preview")
def preview() -> Answer:
    asked = _asked()
    options = chosen_options(asked["options"])
    return _editor().previews.of(_file(), asked["text"], asked["number"], options)


@api.get("/previews/<name>")
def previewed(name: str) -> Response:
    return _result(_editor().previews.results, name)


@api.post("/runs")
def start_run() -> Answer:
    asked, runs = _asked(), _editor().runs
    chosen = [(folder.document_file(each["file"]), each["number"]) for each in asked["documents"]]
    options = chosen_options(asked["options"])
    name = secrets.token_hex(8)
    runs[name] = BackgroundRun(_editor().engine, chosen, options, bool(asked.get("keepGoing")))
    for old in list(runs)[:-_MOST_RUNS_KEPT]:
        runs.pop(old).is_cancelled = True
    return {"run": name}


@api.get("/runs/<run>")
def run_state(run: str) -> Answer:
    return _run(run).state()


@api.post("/runs/<run>/stop")
def stop_run(run: str) -> Answer:
    _run(run).is_cancelled = True
    return {}


@api.get("/runs/<run>/<name>")
def printed(run: str, name: str) -> Response:
    return _result(_run(run).results, name)


def _run(name: str) -> BackgroundRun:
    if name not in _editor().runs:
        raise folder.Refused("that printing is no longer kept; print again", 404)
    return _editor().runs[name]


def _result(results: Results, name: str) -> Response:
    if not (result := results.get(name)):
        raise folder.Refused("that page is no longer kept", 404)
    response = Response(result.content(), mimetype=result.media_type)
    if result.media_type == "text/html":
        response.headers["Content-Security-Policy"] = PRINTED_PAGE_POLICY
    return response
