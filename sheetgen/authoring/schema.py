"""Make the JSON Schema of every kind of file from the shapes that read them.

JSON Schema cannot ignore case, so a key or a choice that has a capital is left for `check`.
"""

import json
from collections.abc import Iterable

from sheetgen.core.words import Values
from sheetgen.documents.kinds import KINDS
from sheetgen.documents.validating import game_key
from sheetgen.games import GAMES
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.random_tables import RandomTables
from sheetgen.records.record import Key, Keys, Record
from sheetgen.records.scalars import TEXT, Choice, Flag, Integer, Language, OneDie, Prose, Text
from sheetgen.records.sets import SetsOfNames
from sheetgen.records.shape import Shape

# An editor takes `007` and `No` for a number and a boolean, which we keep as typed.
_TYPED = ["string", "number", "boolean"]
_NULL = {"type": "null"}
_ANOTHER_SPELLING = "[A-Z -]"
_HAS_ANOTHER_SPELLING = {"not": {"propertyNames": {"not": {"pattern": _ANOTHER_SPELLING}}}}
# A hack's own keys are in its file, which a schema cannot follow.
_OF_A_HACK = {"properties": {"game": {"pattern": r"\.ya?ml$"}}, "required": ["game"]}


def schema_text() -> str:
    documents = [_OF_A_HACK]
    for kind in KINDS.values():
        for game in filter(kind.exists_in, GAMES.values()):
            outer = {"game": game_key([game.name]), "$schema": Key(TEXT, "where this schema is")}
            documents.append(_of_keys(outer | kind(game).record.keys))
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "sheetgen file",
        "description": "One document, such as a character, or a list of them.",
        "if": {"type": "array"},
        "then": {"items": {"$ref": "#"}},
        "else": {"type": "object", "anyOf": documents},
    }
    return json.dumps(schema) + "\n"


def _of_keys(keys: Keys) -> Values:
    properties = {}
    for name, key in keys.items():
        about = f"{key.about[0].upper()}{key.about[1:]}."
        for spelling in (name, *key.aliases):
            properties[spelling] = {"description": about, "anyOf": [_of(key.shape), _NULL]}
    required = [name for name, key in keys.items() if key.required and not key.aliases]
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": {_ANOTHER_SPELLING: {}},
        "additionalProperties": False,
        "anyOf": [{"required": required}, _HAS_ANOTHER_SPELLING],
    }


def _of(shape: Shape) -> Values:
    match shape:
        case Record(_, keys):
            return _of_keys(keys)
        case ListOf(Named(record), most):
            # Its short forms are a name, and names with notes.
            with_notes = {"type": ["object", "null"], "properties": {"name": False}}
            entry = {"anyOf": [_of(record), _of(TEXT), with_notes]}
            return {
                "anyOf": [
                    {"type": "array", "items": entry, "maxItems": most},
                    {"type": [*_TYPED, "object"]},
                ]
            }
        case LabelledValues():
            return {"additionalProperties": {"anyOf": [_of(shape.each), _NULL]}}
        case RandomTables():
            return {"type": "object"}
        case Prose() | SetsOfNames():
            return {"type": [*_TYPED, "array"]}
        case Text(most):
            return {"type": _TYPED, "maxLength": most}
        case Integer(least, most):
            return {"type": _TYPED, "minimum": least, "maximum": most, "pattern": "[0-9]|[rR]oll"}
        case Flag():
            return _one_of([True, False, 0, 1, *Flag.YES, *Flag.NO])
        case Choice(_, options) if not isinstance(shape, Language):
            return _one_of(options)
        case OneDie(_, dice):
            return _one_of(each for die in dice for each in (str(die), f"1{die}", die.sides))
    return {"type": _TYPED}


def _one_of(options: Iterable[object]) -> Values:
    return {"anyOf": [{"enum": list(options)}, {"type": "string", "pattern": "[A-Z]"}]}
