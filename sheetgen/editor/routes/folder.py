"""List the folder, and make and change its files."""

import hashlib
import os
from pathlib import Path

from flask import Blueprint

from sheetgen.core import limits
from sheetgen.core.words import counted
from sheetgen.documents.kinds import KINDS
from sheetgen.editor import changing, creating
from sheetgen.editor.json_data import Json
from sheetgen.editor.listing import game_called
from sheetgen.editor.offered_options import how_many, offered_options, settings, settings_as_a_file
from sheetgen.editor.paths import Refused, inside
from sheetgen.editor.routes.state import asked, asked_file, editor
from sheetgen.games import GAMES

api = Blueprint("folder", __name__)
_MOST_ROLLED = 200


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
    return editor().listing.as_data() | {"settings": settings()}


@api.post("/settings")
def change_settings() -> Json:
    return editor().folder.act("Changed the settings", settings_as_a_file(asked()))


@api.post("/new")
def new() -> Json:
    kind, game = KINDS[asked()["kind"]], game_called(asked()["game"])
    if not kind.exists_in(game):
        raise Refused(f"{game.title} has no {kind.list_name}")
    file = creating.new(editor().folder, kind(game), asked()["name"].strip(), _into())
    return {"file": file.as_posix()}


@api.post("/pregens")
def pregens() -> Json:
    count = how_many(asked().get("count") or 1, _MOST_ROLLED)
    name, table = (asked().get(key, "").strip() for key in ("name", "table"))
    with editor().folder.lock:
        made = creating.pregens(game_called(asked()["game"]), count, name, table, _into())
        return editor().folder.act(f"Rolled {counted(count, 'character')}", made)


def _into() -> Path:
    return inside(asked().get("into", ""))


@api.post("/examples")
def examples() -> Json:
    return editor().folder.act("Added the examples", creating.examples())


@api.post("/duplicate")
def duplicate() -> Json:
    with editor().folder.lock:
        return changing.duplicate(editor().folder, asked()["documents"])


@api.post("/delete")
def delete() -> Json:
    with editor().folder.lock:
        return changing.delete(
            editor().folder,
            editor().listing,
            asked()["documents"],
            is_sure=asked().get("isSure", False),
        )


@api.post("/seat")
def seat() -> Json:
    with editor().folder.lock:
        return changing.seat(editor().folder, asked()["documents"], asked()["table"].strip())


@api.post("/rename")
def rename() -> Json:
    with editor().folder.lock:
        return changing.rename(editor().folder, editor().listing, asked_file(), asked()["name"])
