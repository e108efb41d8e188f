"""List the folder, and make and change its files."""

import hashlib
import os
from pathlib import Path

from flask import Blueprint

from sheetgen.authoring.pregens import read_pregens
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.core import limits
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Report
from sheetgen.core.words import Values, counted
from sheetgen.documents.kinds import KINDS
from sheetgen.editor import creating
from sheetgen.editor.listing import game_called
from sheetgen.editor.offered_options import how_many, offered_options, settings, settings_as_a_file
from sheetgen.editor.paths import document_file, inside
from sheetgen.editor.routes.state import asked, editor
from sheetgen.games import GAMES

api = Blueprint("folder", __name__)
_MOST_ROLLED = 200


@api.get("/setup")
def setup() -> Values:
    """Send all that does not change while the editor runs."""
    kinds = {
        name: {"noun": kind.noun, "plural": kind.list_name, "belongsToGame": kind.belongs_to_game}
        for name, kind in KINDS.items()
    }
    return {
        "folder": Path.cwd().name,
        "path": str(Path.cwd()),
        "folderId": hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:16],
        "start": editor.start,
        "firstFile": editor.first_file,
        "games": {game.name: game.title for game in GAMES.values()},
        "gamesWithVariants": [game.name for game in GAMES.values() if game.variants],
        "kinds": kinds,
        "options": offered_options(),
        "hasExamples": creating.EXAMPLES.is_dir(),
        "mostMegabytes": limits.UPLOADED_PICTURE_MB,
        "mostRolled": _MOST_ROLLED,
    }


@api.post("/show")
def show() -> Values:
    """Open the browser, for a second start of the app."""
    editor.open_browser()
    return {}


@api.post("/quit")
def quit_() -> Values:
    editor.quit()
    return {}


@api.get("/files")
def files() -> Values:
    return editor.listing.as_data() | {"settings": settings()}


@api.post("/settings")
def change_settings() -> Values:
    return editor.folder.act("Changed the settings", settings_as_a_file(asked))


@api.post("/new")
def new() -> Values:
    kind, game = KINDS[asked["kind"]], game_called(asked["game"])
    name, into = asked["name"].strip(), _into()
    named = {"game": game.as_named_in(into)} if kind.belongs_to_game else {}
    text = as_a_file(named | kind(game).starter(name))
    return editor.folder.create(into / f"{slug(name)}.yaml", text.encode())


@api.post("/pregens")
def pregens() -> Values:
    count = how_many(asked.get("count") or 1, _MOST_ROLLED)
    name, table = (asked.get(key, "").strip() for key in ("name", "table"))
    tables = read_pregens(
        [document_file(asked["pregens"])] if asked.get("pregens") else [], Report()
    )
    game = next(iter(tables), None) or game_called(asked["game"])
    made = creating.pregens([(game, {"table": table})] * count, tables, name, _into())
    return editor.folder.act(f"Rolled {counted(count, 'character')}", made)


def _into() -> Path:
    return inside(asked.get("into", "").strip())


@api.post("/examples")
def examples() -> Values:
    return editor.folder.act("Added the examples", creating.examples())
