"""Give a document's values as they were typed, in one regular form for the editor.

Nothing here is validated or derived, so a value with a mistake is kept as it is. A record is a
dict by its keys' own names, a list is a list of those, and every other value is text.
"""

from functools import partial
from typing import Any

from sheetgen.authoring.splicing.source import Data, events_of
from sheetgen.authoring.splicing.spelling import bracketed
from sheetgen.core.problems import Report
from sheetgen.core.words import Values, fold
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, is_empty
from sheetgen.records.labelled import LabelledValues, pairs_in
from sheetgen.records.lists import ListOf, Named, entries_in
from sheetgen.records.random_tables import RandomTables
from sheetgen.records.record import Record
from sheetgen.records.scalars import Prose
from sheetgen.records.sets import SetsOfNames
from sheetgen.records.shape import Shape

# Between the names of a set, which has a line to itself.
AND = " + "


def typed_values(shape: Shape, node: Node | None) -> Any:
    """Return a node's values. Keys that the shape does not know are kept, as plain data."""
    is_null = isinstance(node, Scalar) and node.null
    if node is None or is_null or is_empty(node):
        return _nothing(shape)
    match shape:
        case Record():
            return _record(shape, node)
        case Named():
            return _record(shape.record, shape.long_form(node, Report()))
        case ListOf():
            return [typed_values(shape.entry, each) for each in entries_in(node)]
        case LabelledValues():
            return [{"name": _text(name), "note": _text(note)} for name, note in pairs_in(node)]
        case RandomTables() if isinstance(node, Mapping):
            return {
                name.text: [typed_values(shape.result, each) for each in entries_in(results)]
                for name, results in node.pairs
            }
        case SetsOfNames() if isinstance(node, Sequence):
            is_nested = any(isinstance(item, Sequence) for item in node.items)
            sets = node.items if is_nested else [node]
            return "\n".join(_joined(each, AND) for each in sets)
        case Prose():
            return _joined(node, "\n")
    return _text(node)


def written_form(shape: Shape, values: Any) -> Data:
    """Return typed values as a person would write them: no empty keys, and a lone name bare."""
    match shape:
        case LabelledValues() | RandomTables() if isinstance(values, str):  # As `slots: 6` is.
            return values
        case Record():
            written = {
                name: written_form(shape.keys[name].shape, value) if name in shape.keys else value
                for name, value in values.items()
            }
            return {name: each for name, each in written.items() if each or name not in shape.keys}
        case Named():
            keys = written_form(shape.record, values)
            assert isinstance(keys, dict)
            name = keys.pop("name", "")
            return {"name": name, **keys} if keys else name
        case ListOf():
            return [written_form(shape.entry, each) for each in values]
        case LabelledValues():
            merged = {each["name"]: each["note"] for each in values}
            if len(merged) == len(values):
                return merged
            return [{each["name"]: each["note"]} for each in values]
        case RandomTables():
            write = partial(written_form, shape.result)
            return {name: list(map(write, results)) for name, results in values.items() if results}
        case SetsOfNames():
            lines = filter(str.strip, values.split("\n"))
            return [[name.strip() for name in line.split(AND)] for line in lines]
    return str(values)


def key_in(record: Record, node: Node | None, name: str) -> Node | None:
    pairs = node.pairs if isinstance(node, Mapping) else []
    return next((value for key, value in pairs if record.names.get(fold(key.text)) == name), None)


def _nothing(shape: Shape) -> Data:
    if isinstance(shape, Record | Named | RandomTables):
        return {}
    return [] if isinstance(shape, ListOf | LabelledValues) else ""


def _record(record: Record, node: Node) -> Values:
    if not isinstance(node, Mapping):
        return {}
    values: Values = {}
    for key, value in node.pairs:
        name = record.names.get(fold(key.text))
        if name and name not in values:
            values[name] = typed_values(record.keys[name].shape, value)
        else:
            values.setdefault(key.text, _plain(value))
    return values


def _plain(node: Node) -> Data:
    if isinstance(node, Sequence):
        return list(map(_plain, node.items))
    if isinstance(node, Mapping):
        return {key.text: _plain(value) for key, value in node.pairs}
    return node.text.strip()


def _text(node: Node) -> str:
    """Return one value's text. Anything else is shown in brackets, for the user to correct."""
    return node.text.strip() if isinstance(node, Scalar) else bracketed(events_of(_plain(node)))


def _joined(node: Node, between: str) -> str:
    return between.join(map(_text, node.items)) if isinstance(node, Sequence) else _text(node)
