"""Work out a game's roster columns from the keys of its characters."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetgen.core.problems import Report, errors_among
from sheetgen.core.words import Names, Texts, unaccented
from sheetgen.games.base import CREDIT
from sheetgen.reading.nodes import Node
from sheetgen.reading.rosters.columns import Column, RosterFormat
from sheetgen.records.lists import ListOf
from sheetgen.records.pictures import PictureFile
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import Flag, Text

# A list may be spread over several columns: `item`, `items` and `item 2` are all inventory.
_LISTS = {"trait": "traits", "item": "inventory", "inventory": "inventory"}
_ALIASES = {"character": "name", "character_name": "name", "player_name": "player"}
# A sheet without one of these, or without a key that it requires, would be the wrong sheet.
_ESSENTIAL = ("traits", "inventory", "notes", "portrait")
# The columns that a roster in another language has beside its stats.
_TRANSLATED = {
    "name": "nombre, nom, nome, imię",
    "player": "spieler, jugador, joueur, giocatore, gracz, jogador",
    "traits": "merkmale, rasgos, tratti, cechy, traços",
    "inventory": "inventar, inventario, inventaire, ekwipunek, inventário",
    "notes": "notizen, notas, notatki",
}


def by_heading(spellings: Texts) -> Texts:
    """Turn keys with their spellings between commas into spellings with their keys."""
    keys = {}
    for key, words in spellings.items():
        for word in words.split(", "):
            keys[word] = keys[unaccented(word)] = key
    return keys


def roster_format(title: str, character: Record, translated: Callable[[], Texts]) -> RosterFormat:
    """Make a column for each key of `character`. `translated` has other languages' headings."""
    columns = {"game": Column(("game",))}
    for spelling, column in _columns(character):
        if column.path[0] == "current":
            columns[f"current_{spelling}"] = column
            # `luck` needs no prefix, but plain `hp` is the maximum.
            columns.setdefault(spelling, column)
        else:
            columns[spelling] = column
    # Its stats tell which game a roster is for. Without any, the other keys that it needs do.
    needed = {name for name, key in character.keys.items() if key.required} - {"name"}
    if "stats" in needed:
        needed = {"stats"}
    telling = frozenset(name for name, column in columns.items() if column.path[0] in needed)
    lists = {word: key for word, key in _LISTS.items() if key in columns}
    plurals = {f"{word}s": key for word, key in lists.items()}
    return RosterFormat(
        title,
        columns,
        telling,
        _ALIASES | lists | plurals,
        tuple(lists),
        lambda: by_heading(_TRANSLATED) | translated(),
    )


def _columns(record: Record, path: Names = ()) -> Iterator[tuple[str, Column]]:
    """Yield a column for each key, also of a nested record: `stats.might` is `might`."""
    for spelling, name in record.names.items():
        key = record.keys[name]
        if isinstance(key.shape, Record):
            yield from _columns(key.shape, (*path, name))
        elif key.shape is not CREDIT.shape:  # A roster's column of that name is something else.
            column = Column(
                (*path, name),
                required=key.required,
                is_text=isinstance(key.shape, ListOf | Text),
                is_flag=isinstance(key.shape, Flag),
                is_picture=isinstance(key.shape, PictureFile),
                is_essential=key.required or name in _ESSENTIAL,
                fault_in=partial(_fault_in, key, name),
            )
            if isinstance(key.shape, ListOf):
                column = column._replace(is_list=True, is_a_tag=key.shape.entry.record.is_a_tag)
            yield spelling, column


def _fault_in(key: Key, name: str, value: Node) -> str:
    report = Report()
    key.shape.read(value, key.label or name, report)
    return next((each.message for each in errors_among(report.problems)), "")
