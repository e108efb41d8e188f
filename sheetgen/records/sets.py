"""This is the shape of a list of lists of names."""

from dataclasses import dataclass
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.reading.nodes import Node, Sequence, child_of, is_empty
from sheetgen.records.scalars import NAME
from sheetgen.records.shape import Definitions, Schema, Shape, Validated


@dataclass
class SetsOfNames(Shape):
    """It takes `[[a, b], [c]]`. A plain list of names is one set."""

    most: int  # Names, in all of the sets.

    def read(self, node: Node, label: str, report: Report) -> Validated:
        is_nested = any(isinstance(entry, Sequence) for entry in _entries(node))
        sets = [_entries(each) for each in (_entries(node) if is_nested else [node])]
        result = Validated(node.place)
        if (total := sum(map(len, sets))) > self.most:
            report.error(node.place, f"{label} has {total:,} names; shorten it to {self.most}")
            return result
        for index, names in enumerate(filter(None, sets)):
            read = [NAME.read(name, f"a name in {label}", report) for name in names]
            values = tuple(name.value for name in read)
            result.parts[index] = Validated(names[0].place, values, dict(enumerate(read)))
        result.value = tuple(result.valid_parts())
        return result

    def write(self, value: Any) -> list[list[str]]:
        return [list(names) for names in value]

    def schema(self, definitions: Definitions) -> Schema:
        name = NAME.schema(definitions)
        one_set = {"anyOf": [name, {"type": "null"}, {"type": "array", "items": name}]}
        return {"anyOf": [name, {"type": "array", "items": one_set}]}


def _entries(node: Node) -> list[Node]:
    if not isinstance(node, Sequence):
        return [node]
    entries = (child_of(node.place, index, entry) for index, entry in enumerate(node.items))
    return [entry for entry in entries if not is_empty(entry)]
