"""The JSON Schema of every kind of file, made from the shapes that read them."""

import json

from sheetgen.games import GAMES
from sheetgen.handout import HANDOUT
from sheetgen.shapes.records import Key, Record
from sheetgen.shapes.scalars import TEXT, Choice
from sheetgen.shapes.shape import Schema


def schema_text() -> str:
    kinds = {"handout": _document(HANDOUT, *GAMES)}
    for name, game in GAMES.items():
        kinds[f"{name}-character"] = _document(game.character, name)
        kinds[f"{name}-foes"] = _document(game.foes, name)
    documents = [{"$ref": f"#/$defs/{kind}"} for kind in kinds]
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "sheetgen file",
        "description": "A character, a list of foes or a handout, or a list of those.",
        "anyOf": [*documents, {"type": "array", "items": {"anyOf": documents}}],
        "$defs": kinds,
    }
    return json.dumps(schema, indent=1) + "\n"


def _document(record: Record, *games: str) -> Schema:
    outer = {
        "game": Key(Choice("game", games), "the game that it is for"),
        "$schema": Key(TEXT, "where an editor finds this schema"),
    }
    return Record(record.noun, outer | record.keys).schema()
