"""Read a file of pregens: tables whose results are pieces of a character. It prints no page."""

from copy import copy
from dataclasses import replace
from functools import cache
from typing import cast

from sheetgen.core.words import Values
from sheetgen.documents.kind import Kind
from sheetgen.games.base import CREDIT
from sheetgen.games.game import Game
from sheetgen.records.lists import ListOf
from sheetgen.records.random_tables import RandomTables
from sheetgen.records.record import Key, Keys, Record
from sheetgen.records.scalars import NAME, Choice, Integer, NameList, OrDice, ScalarShape

_NAMES = Key(NameList(), "their names; ours if not given")


class PregensKind(Kind):
    name = "pregens"
    noun = "pregen file"
    list_name = "pregens"

    @classmethod
    def exists_in(cls, game: Game) -> bool:
        return game.scores is not None

    @property
    def record(self) -> Record:
        result = result_record(self.game)
        keys = {
            "pregens": Key(NAME, "what the tables are called", required=True, label="a title"),
            "credit": CREDIT,
            "names": _NAMES,
            "everyone": Key(result, "what every character has"),
            "tables": result.keys["tables"],
        }
        return Record("a file of pregens", keys)

    def starter(self, name: str) -> Values:
        gear = [{"inventory": [each]} for each in ("Rope", "Lantern")]
        return {"pregens": name, "everyone": {"inventory": ["Bread"]}, "tables": {"gear": gear}}


@cache
def result_record(game: Game) -> Record:
    """Make the record of a result. The game's rules wait until the character is whole."""
    stat = Choice("stat", game.stats)
    tables = RandomTables(game.character)
    own = {
        "best": Key(stat, "the stat that gets the highest score or die"),
        "worst": Key(stat, "the stat that gets the lowest"),
        "names": _NAMES,
        "tables": Key(tables, "the tables to take one result from, each"),
    }
    tables.result = Record("a result", _as_a_piece(game.character).keys | own)
    return tables.result


def _as_a_piece(record: Record) -> Record:
    keys = {name: replace(key, required=False) for name, key in _with_dice(record).items()}
    return Record(record.noun, keys, key_noun=record.key_noun)


def _with_dice(record: Record) -> Keys:
    """Let each number be dice. An age is text elsewhere, since it may be `ancient`."""
    keys = {}
    for name, key in record.keys.items():
        shape = key.shape
        if isinstance(shape, Integer) or name == "age":
            shape = OrDice(cast(ScalarShape, shape))
        elif isinstance(shape, Record):
            shape = _as_a_piece(shape)
        elif isinstance(shape, ListOf):
            shape = replace(shape, entry=replace(shape.entry, record=copy(shape.entry.record)))
            shape.entry.record.keys = _with_dice(shape.entry.record)
        keys[name] = replace(key, shape=shape)
    return keys
