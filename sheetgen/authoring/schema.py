"""Make the JSON Schema of every kind of file from the shapes that read them."""

import json
from collections.abc import Collection

from sheetgen.documents.kinds import KINDS
from sheetgen.documents.validating import game_key
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import TEXT
from sheetgen.records.shape import Definitions, Schema


def schema_text() -> str:
    definitions = Definitions()
    documents = []
    for name, kind in KINDS.items():
        if not kind.belongs_to_game:
            record = kind(GAMES[DEFAULT_GAME]).record
            documents.append(_document(name, record, GAMES, definitions))
            continue
        for game in filter(kind.exists_in, GAMES.values()):
            record = kind(game).record
            documents.append(_document(f"{game.name}-{name}", record, [game.name], definitions))
    # A hack's own keys are in its file, which a schema cannot follow.
    of_a_hack = {"game": {"type": "string", "pattern": r"\.ya?ml$"}}
    documents.append({"type": "object", "properties": of_a_hack, "required": ["game"]})
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "sheetgen file",
        "description": "One document, such as a character, or a list of them.",
        "anyOf": [*documents, {"type": "array", "items": {"anyOf": documents}}],
        "$defs": definitions,
    }
    return json.dumps(schema) + "\n"


def _document(name: str, record: Record, games: Collection[str], shared: Definitions) -> Schema:
    outer = {
        "game": game_key(games),
        "$schema": Key(TEXT, "where an editor finds this schema"),
    }
    whole = Record(record.noun, outer | record.keys)
    return shared.share(name, whole.own_schema(shared))
