"""Open and edit one document."""

from flask import Blueprint, Response, request

from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import Values
from sheetgen.editor import creating
from sheetgen.editor.advice import explained
from sheetgen.editor.folder import read
from sheetgen.editor.pasting import pasted_entries
from sheetgen.editor.paths import Refused, document_file, is_editable
from sheetgen.editor.routes.chosen import alone, copy_of
from sheetgen.editor.routes.state import asked, asked_file, editor
from sheetgen.editor.saving import Saving
from sheetgen.editor.views import OpenDocument
from sheetgen.reading.nodes import Scalar
from sheetgen.records.pictures import PORTRAIT

api = Blueprint("documents", __name__)


def open_document() -> OpenDocument:
    text = asked["text"] if is_editable(asked_file()) else None
    return OpenDocument(asked_file(), text, int(asked["link"]["number"]))


@api.post("/open")
def open_() -> Values:
    """Send a file's text as it is on the disk now, and the document's number in that."""
    text = read(asked_file()).text
    contents = editor.listing.look_at(asked_file()).contents
    return {"text": text, "number": contents.number_of(asked["link"])}


@api.post("/edit")
def edit() -> Values:
    """Make some edits in a text, or none, save it, and send its view."""
    document = open_document()
    saving = Saving(document, asked, editor.listing)
    saving.make_the_edits()
    try:
        saving.save(editor.folder)
    except (Refused, SheetgenError, OSError) as error:
        saving.answer["trouble"] = explained(error)
    text = document.text if is_editable(document.file) else asked["text"]
    return saving.answer | {"text": text, "view": document.view()}


@api.post("/copy")
def copy() -> Values:
    """Write the document that could not be saved in its file."""
    text, number = asked["text"], asked["link"]["number"]
    data = alone(asked_file(), text, number).encode(errors="replace")
    return editor.folder.create(copy_of(asked_file()), data)


@api.post("/paste")
def paste() -> Values:
    if not (found := open_document().identified):
        return {"entries": []}
    entries, notice = pasted_entries(asked["pasted"], found.kind.game, asked["key"], asked["keys"])
    return {"entries": entries, "notice": notice}


@api.post("/picture")
def add_picture() -> Values:
    document, name = document_file(request.args["file"]), request.args["name"]
    path = creating.picture(document, name, request.data)
    editor.folder.act("", {path: request.data})
    return {"picture": f"art/{path.name}"}


@api.get("/picture")
def send_picture() -> Response:
    """Send a document's picture, small. It is found by the same rules as when it is printed."""
    place = Place(document_file(request.args["file"]))
    found = PORTRAIT.read(Scalar(place, request.args["name"]), "", Report()).value
    if not found:
        raise Refused("there is no such picture", 404)
    return Response(found.jpeg, mimetype="image/jpeg")
