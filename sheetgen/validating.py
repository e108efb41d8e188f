"""One node to one document: picks its kind and its game, and reads it by their shape."""

from sheetgen.documents import Document, Kind, shape_of
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.problems import Report
from sheetgen.reading.nodes import Mapping, Node, Sequence, is_empty
from sheetgen.shapes.lists import ListOf
from sheetgen.shapes.records import Key, Record
from sheetgen.shapes.scalars import Choice
from sheetgen.words import closest, fold

GAME_KEY = {"game": Key(Choice("game", GAMES), "the game that it is for")}


def read_document(node: Node, report: Report) -> Document | None:
    if not isinstance(node, Mapping):
        report.error(
            node.place,
            'this is not a character; write lines of "key: value", such as "name: Wren", '
            "with a space after each colon",
        )
        return None
    adopted = (theirs for game in GAMES.values() if (theirs := game.adopt(node)))
    mapping, errors = next(adopted, node), report.errors
    kind = _kind(mapping)
    game = _game(mapping, kind, report)
    if game is None:
        return None
    reading = shape_of(kind, game).read(mapping.without("game", "$schema"), "a document", report)
    if report.errors > errors:
        return None
    places = {"": mapping.place} | {str(key): part.place for key, part in reading.parts.items()}
    if kind == "handout":
        return Document(kind, None, reading.value.handout, reading.value, places)
    if kind == "foes" and not reading.value["foes"]:
        report.error(mapping.place, "this list of foes is empty; add one, or remove the list")
        return None
    name = "Foes" if kind == "foes" else reading.value.name
    return Document(kind, game, name, reading.value, places)


def _kind(mapping: Mapping) -> Kind:
    """A misspelled `foes` or `handout` still decides, so that its error is the right one."""
    keys = [fold(key.text) for key, _ in mapping.pairs]
    kinds: tuple[Kind, ...] = ("foes", "handout")
    for kind in kinds:
        near = "name" not in keys and any(closest(key, [kind], 0.75) for key in keys)
        if kind in keys or near:
            return kind
    return "character"


def _game(mapping: Mapping, kind: Kind, report: Report) -> str | None:
    """The game that is named, else the one whose stats these are, else the default."""
    pairs = [pair for pair in mapping.pairs if fold(pair[0].text) == "game"]
    if pairs and not is_empty(pairs[0][1]):
        named = Record("a document", GAME_KEY).read(Mapping(mapping.place, pairs), "", report)
        return None if named.value is None else str(named.value.get("game", DEFAULT_GAME))
    typed = _keys_in(mapping)

    def known(game: str) -> tuple[int, bool]:
        return len(typed & _keys_of(shape_of(kind, game))), game == DEFAULT_GAME

    return max(GAMES, key=known)


def _keys_in(node: Node) -> set[str]:
    if isinstance(node, Mapping):
        own = {fold(key.text) for key, _ in node.pairs}
        inner = (node.get(name) for name in ("stats", "foes"))
        return own.union(*(_keys_in(value) for value in inner if value))
    return set().union(*map(_keys_in, node.items)) if isinstance(node, Sequence) else set()


def _keys_of(record: Record) -> set[str]:
    shapes = (record.keys[name].shape for name in ("stats", "foes") if name in record.keys)
    inner = (shape.entry.record if isinstance(shape, ListOf) else shape for shape in shapes)
    return set(record.names).union(*(_keys_of(s) for s in inner if isinstance(s, Record)))
