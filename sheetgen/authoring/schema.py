"""Make the JSON Schema of every kind of file from the shapes that read them."""

import json
from collections.abc import Collection

from sheetgen.core.words import Values
from sheetgen.documents.kinds import KINDS
from sheetgen.documents.validating import game_key
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.random_tables import RandomTables
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import TEXT, Choice, Flag, Integer, Language, OneDie, Prose, Text
from sheetgen.records.sets import SetsOfNames
from sheetgen.records.shape import Shape

# An editor takes `007` and `No` for a number and a boolean, which we keep as typed.
_TYPED = ["string", "number", "boolean"]
_NULL = {"type": "null"}


def schema_text() -> str:
    definitions = _Definitions()
    # A hack's own keys are in its file, which a schema cannot follow.
    of_a_hack = {"game": {"type": "string", "pattern": r"\.ya?ml$"}}
    documents = [{"type": "object", "properties": of_a_hack, "required": ["game"]}]
    for name, kind in KINDS.items():
        if not kind.belongs_to_game:
            documents.append(definitions.document(name, kind(GAMES[DEFAULT_GAME]).record, GAMES))
            continue
        for game in filter(kind.exists_in, GAMES.values()):
            record = kind(game).record
            documents.append(definitions.document(f"{game.name}-{name}", record, [game.name]))
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "sheetgen file",
        "description": "One document, such as a character, or a list of them.",
        **_any_of(*documents, {"type": "array", "items": _any_of(*documents)}),
        "$defs": definitions,
    }
    return json.dumps(schema, separators=(",", ":")) + "\n"


class _Definitions(dict[str, Values]):
    """Holds a schema's `$defs`. Records go there, since nesting them would multiply its size."""

    def document(self, name: str, record: Record, games: Collection[str]) -> Values:
        outer = {"game": game_key(games), "$schema": Key(TEXT, "where an editor finds this schema")}
        return self._share(name, self._of_keys(outer | record.keys))

    def _share(self, name: str, schema: Values) -> Values:
        """Return a reference to `schema`. Different ones that want one name are numbered."""
        unique = name
        while self.setdefault(unique, schema) != schema:
            unique = f"{name}-{len(self)}"
        return {"$ref": f"#/$defs/{unique}"}

    def _of_keys(self, keys: dict[str, Key]) -> Values:
        properties, other_spellings, required = {}, {}, [{"type": "object"}]
        for name, key in keys.items():
            value = self._share(f"{name}-value", self._of(key.shape))
            spellings = _any_case(name, *key.aliases)
            if key.required:
                # `required` alone would turn down `Name:`.
                has_it = {"not": {"propertyNames": {"not": {"pattern": f"^{spellings}$"}}}}
                required.append(_any_of({"required": [name]}, has_it))
            else:
                value = _any_of(value, _NULL)
            properties[name] = {"description": f"{key.about[0].upper()}{key.about[1:]}.", **value}
            other_spellings[f"^(?!{name}$){spellings}$"] = value
        return {
            "allOf": required,
            "properties": properties,
            "patternProperties": other_spellings,
            "additionalProperties": False,
        }

    def _of(self, shape: Shape) -> Values:
        """Describe a shape. Where it has many spellings, `check` is left to judge them."""
        match shape:
            case Record(noun, keys):
                return self._share(f"{noun.split()[-1]}-keys", self._of_keys(keys))
            case Named(record):
                with_a_note = {"type": "object", "maxProperties": 1}
                return _any_of(self._of(TEXT), self._of(record), with_a_note)
            case ListOf(entry, most):
                one = _any_of(self._of(entry), _NULL)
                undashed = {"type": "object", "additionalProperties": self._of(TEXT)}
                return _any_of({"type": "array", "items": one, "maxItems": most}, one, undashed)
            case LabelledValues():
                return {"additionalProperties": _any_of(self._of(shape.each), _NULL)}
            case RandomTables():
                return {"type": "object", "additionalProperties": {"type": "array", "minItems": 1}}
            case Prose() | SetsOfNames():
                return {"type": [*_TYPED, "array"]}
            case Text(most):
                return {"type": _TYPED, "maxLength": most}
            case Integer(least, most):
                bounds = {"type": "integer", "minimum": least, "maximum": most}
                return _any_of(bounds, {"type": "string", "pattern": "[0-9]|^[rR]oll$"})
            case Flag():
                return _any_of({"type": "boolean"}, _one_of([0, 1, *Flag.YES, *Flag.NO]))
            case Language(_, options):
                return _any_of(_one_of(options), {"type": "string"})
            case Choice(_, options):
                return _one_of(options)
            case OneDie(_, dice):
                return _one_of([each for die in dice for each in (str(die), f"1{die}", die.sides)])
        return {"type": _TYPED}


def _any_of(*schemas: object) -> Values:
    return {"anyOf": schemas}


def _one_of(options: Collection[object]) -> Values:
    in_any_case = {"type": "string", "pattern": f"^{_any_case(*options)}$"}
    return _any_of({"enum": list(options)}, in_any_case)


def _any_case(*words: object) -> str:
    """Return a pattern for any of `words` in any case, for which JSON Schema has no flag."""
    either = "|".join(map(str, words))
    letters = (f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in either)
    return f"({''.join(letters)})".replace("_", "[ _-]")
