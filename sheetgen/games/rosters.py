"""A game's roster columns, worked out from the keys of its characters."""

from collections.abc import Iterable, Iterator
from functools import partial

from sheetgen.core.problems import Place, Report
from sheetgen.reading.columns import Column, RosterFormat
from sheetgen.reading.nodes import Scalar
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Record
from sheetgen.records.scalars import Text
from sheetgen.records.shape import Shape

_ALIASES = {"character": "name", "character_name": "name", "player_name": "player"}
# For each key, the words by which a form may ask for it. A game need not have the key.
_ASKED_AS = {
    "gm": "dm, game master, gamemaster, referee, running, running table, table gm, warden",
    "inventory": "belongings, carry, carrying, equipment, gear, pack",
    "notes": "backstory",
    "age": "old",
    "gold": "coins, gold pieces",
    "hp": "hit points, hit protection",
    "pronouns": "pronoun",
}


def roster_format(
    title: str, character: Record, signature: Iterable[str], lists: dict[str, str]
) -> RosterFormat:
    """A column for each key of `character`.

    `signature` has the keys that only this game's rosters have. `lists` has the words for one
    entry of a list: with `{"item": "inventory"}`, `item`, `items` and `item 2` are all inventory.
    """
    columns = {"game": Column(("game",))}
    for spelling, column in _columns(character):
        if column.path[0] == "current":
            columns[f"current_{spelling}"] = column
            # `luck` needs no prefix, but plain `hp` is the maximum.
            columns.setdefault(spelling, column)
        else:
            columns[spelling] = column
    keys = set(signature)
    telling = frozenset(name for name, column in columns.items() if column.path[0] in keys)
    plurals = {f"{word}s": key for word, key in lists.items()}
    asked_as = {word: key for key, words in _ASKED_AS.items() for word in words.split(", ")}
    asked_as["describe"] = "concept" if "concept" in columns else "description"
    aliases = _ALIASES | lists | plurals
    return RosterFormat(title, columns, telling, aliases, tuple(lists), asked_as)


def _columns(record: Record, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Column]]:
    """A nested record gives a column for each of its own keys: `stats.might` is `might`."""
    for spelling, name in record.names.items():
        key = record.keys[name]
        if isinstance(key.shape, Record):
            yield from _columns(key.shape, (*path, name))
        else:
            column = Column(
                (*path, name),
                is_list=isinstance(key.shape, ListOf),
                required=key.required,
                is_text=isinstance(key.shape, ListOf | Text),
                accepts=partial(_accepts, key.shape) if key.newer else None,
            )
            yield spelling, column


def _accepts(shape: Shape, text: str) -> bool:
    return shape.read(Scalar(Place(), text), "", Report()).value is not None
