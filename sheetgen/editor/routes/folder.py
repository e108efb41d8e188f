"""List the folder, and make, change and bring back its files."""

import hashlib
import os
import re
from pathlib import Path

from flask import Blueprint

from sheetgen.authoring.history import GONE, Version
from sheetgen.core import limits
from sheetgen.core.words import counted
from sheetgen.documents.kinds import KINDS
from sheetgen.editor import changing, creating
from sheetgen.editor.folder import text_to_show
from sheetgen.editor.json_data import Json
from sheetgen.editor.listing import game_called
from sheetgen.editor.offered_options import offered_options
from sheetgen.editor.own_files import differences
from sheetgen.editor.paths import Refused, inside
from sheetgen.editor.routes.state import asked, asked_file, editor
from sheetgen.games import GAMES

api = Blueprint("folder", __name__)
_MOST_ROLLED = 200
_NAME = re.compile(r"(?m)^name: (.+?)(?: #.*)?$")


@api.get("/setup")
def setup() -> Json:
    """Send all that does not change while the editor runs."""
    kinds = {
        name: {"noun": kind.noun, "plural": kind.list_name, "belongsToGame": kind.belongs_to_game}
        for name, kind in KINDS.items()
    }
    return {
        "folder": Path.cwd().name,
        "path": str(Path.cwd()),
        "folderId": hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:16],
        "start": editor().start,
        "firstFile": editor().first_file,
        "games": {game.name: game.title for game in GAMES.values()},
        "gamesWithVariants": [game.name for game in GAMES.values() if game.variants],
        "kinds": kinds,
        "options": offered_options(),
        "hasExamples": creating.EXAMPLES.is_dir(),
        "mostMegabytes": limits.UPLOADED_PICTURE_MB,
        "mostRolled": _MOST_ROLLED,
    }


@api.post("/show")
def show() -> Json:
    """Open the browser, for a second start of the app."""
    editor().open_browser()
    return {}


@api.post("/quit")
def quit_() -> Json:
    editor().quit()
    return {}


@api.get("/files")
def files() -> Json:
    return editor().listing.as_data()


@api.post("/new")
def new() -> Json:
    kind, game = KINDS[asked()["kind"]], game_called(asked()["game"])
    if not kind.exists_in(game):
        raise Refused(f"{game.title} has no {kind.list_name}")
    file = creating.new(editor().folder, kind(game), asked()["name"].strip(), _into())
    return {"file": file.as_posix()}


@api.post("/pregens")
def pregens() -> Json:
    count = min(max(int(asked().get("count") or 1), 1), _MOST_ROLLED)
    name, table = (asked().get(key, "").strip() for key in ("name", "table"))
    with editor().folder.lock:
        made = creating.pregens(game_called(asked()["game"]), count, name, table, _into())
        done = editor().folder.act(f"Rolled {counted(count, 'character')}", made, "created")
    return {**done, "files": [path.as_posix() for path in made]}


def _into() -> Path:
    return inside(asked().get("into", ""))


@api.post("/examples")
def examples() -> Json:
    return editor().folder.act("Added the examples", creating.examples(), "created")


@api.post("/duplicate")
def duplicate() -> Json:
    with editor().folder.lock:
        return changing.duplicate(editor().folder, asked()["documents"])


@api.post("/delete")
def delete() -> Json:
    with editor().folder.lock:
        return changing.delete(editor().folder, asked()["documents"])


@api.post("/seat")
def seat() -> Json:
    with editor().folder.lock:
        return changing.seat(editor().folder, asked()["documents"], asked()["table"].strip())


@api.post("/rename")
def rename() -> Json:
    with editor().folder.lock:
        return changing.rename(editor().folder, editor().listing, asked_file(), asked()["name"])


@api.post("/undo")
def undo() -> Json:
    editor().folder.undo(asked()["action"])
    return {}


@api.get("/history")
def history() -> Json:
    """Send the versions and the actions, the newest first."""
    editor().listing.current()
    folder = editor().folder
    versions = [
        {"time": each.time, "cause": each.cause, "file": each.file.as_posix()}
        | {"name": _who_is_gone(each)}
        for each in folder.history.everything()
    ]
    actions = [{"action": name, "words": each.words} for name, each in folder.actions.items()]
    return {"versions": versions[::-1], "actions": actions[::-1]}


@api.post("/differences")
def differences_() -> Json:
    """Send what a version changed. Of one that is gone, or the first, that is all of it."""
    version = _version()
    before = None if version.cause in GONE else editor().folder.history.before(version)
    return {"lines": differences(_text_of(before), _text_of(version))}


@api.post("/restore")
def restore() -> Json:
    return editor().folder.restore(_version())


def _version() -> Version:
    for version in editor().folder.history.of(asked_file()):
        if version.time == asked()["time"]:
            return version
    raise Refused("that version is no longer kept", 404)


def _who_is_gone(version: Version) -> str:
    """Return the character's name, since its file may be named for the player."""
    found = version.cause in GONE and _NAME.search(version.path.read_text("utf-8", "replace"))
    return found[1].strip("'\"") if found else ""


def _text_of(version: Version | None) -> str:
    text = version and text_to_show(version.file, version.path.read_bytes())
    return text or ""
