"""Take material, show how it is read, and then write it."""

from pathlib import PureWindowsPath

from flask import Blueprint, request

from sheetgen.core.words import Values, counted
from sheetgen.editor.folder import read
from sheetgen.editor.imports import Material, Review
from sheetgen.editor.paths import Refused, inside
from sheetgen.editor.routes.state import asked, editor

api = Blueprint("imports", __name__)


@api.post("/imports")
def start() -> Values:
    """Take dropped files, or the name of one in the folder."""
    if name := request.form.get("file"):
        source = inside(name)
        given = Material({source.name: read(source).data}, source)
    else:
        files = request.files.getlist("material")
        given = Material({_name_of(each.filename or ""): each.read() for each in files})
    return {"name": editor.imports.add(given)}


@api.post("/imports/<name>/review")
def review(name: str) -> Values:
    return Review(editor.imports[name], asked).as_data()


@api.post("/imports/<name>/write")
def write(name: str) -> Values:
    review = Review(editor.imports[name], asked)
    if review.basis != asked["basis"]:
        raise Refused("the folder has changed, so nothing was written; look again", 409)
    words = f"Imported {counted(review.count, 'file')}" if review.count else "Kept your choices"
    done = editor.folder.act(words, review.files, "imported", read=review.before)
    del editor.imports[name]
    return done


def _name_of(sent: str) -> str:
    """Keep the way to a file in a dropped folder. Of any other path, keep the last name."""
    path = PureWindowsPath(sent)  # That sort of path takes either slash.
    return path.name if path.anchor or ".." in path.parts else path.as_posix()
