"""Pick a node's kind and its game, and read it by their record."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report
from sheetgen.core.words import Names, closest, fold
from sheetgen.documents.document import Document
from sheetgen.documents.hacks import game_named, is_a_hacks_file
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import DEFAULT_KIND, KINDS
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.games.game import Game
from sheetgen.printing.text.markdown import what_cannot_be_set
from sheetgen.reading.nodes import Mapping, Node, Sequence, child_of, is_empty
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import Choice
from sheetgen.records.shape import Validated

_ONLY_A_HACKS = {"attributes", "words", "pools", "sections", "rules"}
ANOTHER_PROGRAMS = (
    "this looks like another program's file; the JSON that sheetgen reads is its own "
    "format, or a character exported from Kettlewright"
)


def game_key(games: Collection[str]) -> Key:
    return Key(
        Choice("game", games, ", or a hack's file, such as my-hack.yaml"), "the game that it is for"
    )


class Identified(NamedTuple):
    """Holds a document's kind and its keys: an export's as ours, and without `game`."""

    kind: Kind
    keys: Mapping


def read_document(kind: Kind, keys: Mapping, report: Report) -> tuple[Document | None, Names]:
    """Return the document, if it has no error, and the tables that it names even if it has."""
    result = kind.record.read(keys, "a document", report)
    table = result["table"].value or ()
    tables = (table,) if isinstance(table, str) else table
    if result.value is None:
        return None, tables
    if result["markdown"].value is not False:
        _warn_of_markdown(result, report)
    places = {str(key): part.place for key, part in result.parts.items()}
    game = kind.game_of(result.value)
    named = game.as_named_in(keys.place.folder)
    document = Document(
        kind=kind.name,
        game=named if kind.belongs_to_game else None,
        name=kind.name_of(result.value),
        content=result.value,
        tables=tables,
        places={"": keys.place, **places},
        printed_as=replace(kind, game=game),
    )
    return document, tables


def _warn_of_markdown(value: Validated, report: Report) -> None:
    if isinstance(value.value, str):
        for warning in what_cannot_be_set(value.value):
            report.warn(value.place, warning)
    for part in value.parts.values():
        _warn_of_markdown(part, report)


def identify(node: Node, report: Report) -> Identified | None:
    if not isinstance(node, Mapping):
        report.error(
            node.place,
            'this is not a character; write lines of "key: value", such as "name: Wren", '
            "with a space after each colon",
        )
        return None
    exports = (game.convert_export(node) for game in GAMES.values())
    mapping = next(filter(None, exports), node)
    kind_class = _kind(mapping)
    game = _game(mapping, kind_class, report)
    if game is None:
        return None
    if not kind_class.exists_in(game):
        report.error(
            mapping.place,
            f"{game.title} has no {kind_class.list_name}; "
            f"name one that has, as in game: {_games_of(kind_class)[0].name}",
        )
        return None
    kind = kind_class(game)
    keys = mapping.without("game", "$schema")
    # People type YAML, so each of its errors is given.
    is_json = str(mapping.place.file).lower().endswith(".json")
    if is_json and has_strange_keys(keys, kind.record):
        report.error(mapping.place, ANOTHER_PROGRAMS, Hint("start a file"))
        return None
    return Identified(kind, keys)


def has_strange_keys(mapping: Mapping, record: Record) -> bool:
    """Tell whether most of a document's keys are nothing like ours."""
    names = mapping.names()
    strange = [name for name in names if not closest(name, record.names, 0.85)]
    return 2 * len(strange) > len(names)


def _kind(mapping: Mapping) -> type[Kind]:
    """Pick the kind whose name is a key. A misspelled one decides too, so its error is right."""
    keys = mapping.names()
    for kind in reversed(KINDS.values()):
        if kind is DEFAULT_KIND or kind.is_ruled_out_by(keys):
            continue
        if kind.name in keys:
            return kind
        if "name" not in keys and any(closest(key, [kind.name], 0.75) for key in keys):
            return kind
    lacks_its_title = "name" not in keys and _ONLY_A_HACKS.intersection(keys)
    return KINDS["hack"] if lacks_its_title else DEFAULT_KIND


def _games_of(kind: type[Kind]) -> list[Game]:
    return list(filter(kind.exists_in, GAMES.values()))


def _game(mapping: Mapping, kind: type[Kind], report: Report) -> Game | None:
    """Take the game that is named, else the one that knows most of the keys, else the default."""
    pairs = [(key, value) for key, value in mapping.pairs if fold(key.text) == "game"]
    value = mapping.get("game")
    typed = mapping.text("game")
    if value and len(pairs) == 1 and is_a_hacks_file(typed):
        with report.catching():
            return game_named(typed, child_of(mapping.place, "game", value).place, report)
        return None
    if value and not is_empty(value):
        record = Record("a document", {"game": game_key(GAMES)})
        named = record.read(Mapping(mapping.place, pairs), "", report).value
        return None if named is None else GAMES[named.get("game", DEFAULT_GAME)]

    def evidence(game: Game) -> tuple[int, bool]:
        return len(_known_keys(mapping, kind(game).record)), game.name == DEFAULT_GAME

    return max(_games_of(kind), key=evidence)


def _known_keys(node: Node, record: Record) -> set[str]:
    """Find the keys in `node` that `record` knows, and likewise below the keys that it requires.

    So the stats tell a character's game, even where they were not indented below `stats:`.
    """
    if isinstance(node, Sequence):
        return {key for item in node.items for key in _known_keys(item, record)}
    if not isinstance(node, Mapping):
        return set()
    known = record.names.keys() & node.names()
    for name, key in record.keys.items():
        inner = key.shape.entry.record if isinstance(key.shape, ListOf) else key.shape
        if key.required and isinstance(inner, Record):
            known |= _known_keys(node.get(name) or node, inner)
    return known
