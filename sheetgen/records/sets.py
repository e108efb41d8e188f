"""Read a list of lists of names."""

from dataclasses import dataclass
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.reading.nodes import Node, Nodes, Sequence, child_of, is_empty
from sheetgen.records.scalars import NAME
from sheetgen.records.shape import Shape, Validated


@dataclass
class SetsOfNames(Shape):
    """Takes `[[a, b], [c]]`. A plain list of names is one set."""

    most: int  # Names, in all of the sets.

    def read(self, node: Node, label: str, report: Report) -> Validated:
        entries = _entries(node)
        is_nested = any(isinstance(entry, Sequence) for entry in entries)
        sets = list(map(_entries, entries)) if is_nested else [entries]
        result = Validated(node.place)
        total = sum(map(len, sets))
        if total > self.most:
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


def _entries(node: Node) -> Nodes:
    if not isinstance(node, Sequence):
        return [node]
    entries = (child_of(node.place, index, entry) for index, entry in enumerate(node.items))
    return [entry for entry in entries if not is_empty(entry)]
