"""Open, edit and save one document."""

from contextlib import suppress

from flask import Blueprint, Response, request

from sheetgen.authoring.excerpts import Excerpt
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.editor import creating
from sheetgen.editor.changing import copy_of
from sheetgen.editor.contents import Contents
from sheetgen.editor.folder import Saved, read
from sheetgen.editor.json_data import Json
from sheetgen.editor.locating import Held, already_saved, excerpt_of, found_again, number_of
from sheetgen.editor.pasting import pasted_entries
from sheetgen.editor.paths import Refused, document_file, is_editable
from sheetgen.editor.routes.state import asked, asked_file, editor
from sheetgen.editor.views import OpenDocument
from sheetgen.reading.nodes import Scalar
from sheetgen.records.pictures import PORTRAIT

api = Blueprint("documents", __name__)


def open_document() -> OpenDocument:
    """Set the browser's text among the documents that its file has now."""
    place = Excerpt("", "", "")
    with suppress(Refused, SheetgenError):  # Where it is gone, it stands alone.
        place, _ = _located(read(asked_file()))
    return OpenDocument(asked_file(), place.holding(asked()["text"] or ""), asked()["within"])


def _located(saved: Saved) -> tuple[Excerpt, int]:
    file, held = asked_file(), asked().get("held")
    if held and (excerpt := found_again(saved, Held(**held))):
        return excerpt, asked()["within"]
    contents = Contents(file, saved.text if is_editable(file) else None)
    return excerpt_of(file, saved, contents, number_of(contents, asked()["link"]))


@api.post("/open")
def open_() -> Json:
    """Send a document's own text, as it is on the disk now."""
    with editor().folder.lock:
        saved = read(asked_file())
        editor().listing.look_at(asked_file())
    excerpt, within = _located(saved)
    text = None if saved.text is None else excerpt.own
    return {"held": Held(text, len(excerpt.above), saved.version)._asdict(), "within": within}


@api.post("/edit")
def edit_text() -> Json:
    """Make some edits in a text, or none, and send its view. Nothing is saved."""
    document = open_document()
    notice = ""
    is_refused = False
    try:
        for each in asked()["edits"]:
            if document.edit(each):
                notice = "This file repeats that value elsewhere, and it changed there too."
    except CannotSplice as error:  # The later ones count on this one.
        notice = f"That was not changed: {error}. Change it under Text."
        is_refused = True
    text = None if asked()["text"] is None else document.excerpt.own
    return {"text": text, "view": document.view(), "notice": notice, "isRefused": is_refused}


@api.post("/save")
def save() -> Json:
    """Write a document, unless its own text has changed in the file."""
    with editor().folder.lock:
        saved, held = read(asked_file()), Held(**asked()["held"])
        unanswered = asked().get("unanswered", [])
        excerpt = found_again(saved, held) or already_saved(saved, held, unanswered)
        if not excerpt:
            raise Refused("this document was changed somewhere else", 409)
        excerpt = excerpt.holding(asked()["text"])
        version = editor().folder.save(asked_file(), saved, excerpt.whole)
    return {"held": Held(excerpt.own, len(excerpt.above), version)._asdict()}


@api.post("/copy")
def copy() -> Json:
    """Write the text that could not be saved in its file."""
    data = asked()["text"].encode(errors="replace")
    return {"file": editor().folder.create(copy_of(asked_file()), data).as_posix()}


@api.post("/paste")
def paste() -> Json:
    if not (found := open_document().identified):
        return {"entries": []}
    entries, notice = pasted_entries(
        asked()["pasted"], found.kind.game, asked()["key"], asked()["keys"]
    )
    return {"entries": entries, "notice": notice}


@api.post("/picture")
def add_picture() -> Json:
    document, name = document_file(request.args["file"]), request.args["name"]
    return {"picture": creating.picture(editor().folder, document, name, request.get_data())}


@api.get("/picture")
def send_picture() -> Response:
    """Send a document's picture, small. It is found by the same rules as when it is printed."""
    place = Place(str(document_file(request.args["file"])))
    found = PORTRAIT.read(Scalar(place, request.args["name"]), "", Report()).value
    if not found:
        raise Refused("there is no such picture", 404)
    return Response(found.jpeg, mimetype="image/jpeg")
