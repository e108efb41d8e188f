"""Read random tables, each of whose results is a record that may have tables of its own."""

from dataclasses import dataclass
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.core.words import Values, quoted
from sheetgen.reading.nodes import Mapping, Node, Sequence, child_of
from sheetgen.records.record import Record
from sheetgen.records.shape import Shape, Validated


@dataclass
class RandomTables(Shape):
    """Takes each table's name with its list of results."""

    result: Record

    def read(self, node: Node, label: str, report: Report) -> Validated:
        tables: dict[str, list[Any]] = {}
        if not isinstance(node, Mapping):
            report.error(node.place, f'{label} needs each table\'s name, as in "omen:", indented')
            return Validated(node.place)
        for name, results in node.pairs:
            table = child_of(node.place, name.text, results)
            if name.text in tables:
                report.error(name.place, f"there are two tables {quoted(name.text)}; rename one")
            if isinstance(table, Sequence) and table.items:
                own = (child_of(table.place, *each) for each in enumerate(table.items))
                tables[name.text] = [self.result.read(x, "a result", report).value for x in own]
            else:
                fix = 'put each below it, after "- "'
                report.error(table.place, f"the table {quoted(name.text)} needs results; {fix}")
        return Validated(node.place, tables)

    def write(self, value: Any) -> Values:
        return {name: list(map(self.result.write, results)) for name, results in value.items()}
