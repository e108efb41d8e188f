"""The shapes of lists, and of entries that have short forms."""

from dataclasses import dataclass
from typing import Any

from sheetgen import limits
from sheetgen.problems import Report
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, is_empty, node_from
from sheetgen.shapes.records import Record
from sheetgen.shapes.scalars import TEXT
from sheetgen.shapes.shape import Reading, Schema, Shape
from sheetgen.words import closest, fold, mask_brackets, quoted


@dataclass
class ListOf(Shape):
    """One value stands for a list of one, and empty entries are skipped."""

    entry: "Named"
    most: int = limits.ENTRIES
    rule: str = "a list holds"

    def read(self, node: Node, label: str, report: Report) -> Reading:
        entries = [entry for entry in self._entries(node) if not is_empty(entry)]
        reading, errors = Reading(node.place), report.errors
        if len(entries) == 1 and _runs_together(entries[0]):
            report.warn(
                entries[0].place,
                f"this is read as one entry of {label}; if it is several, put each on its own "
                'line after "- ", or in a roster put ; between them',
            )
        if len(entries) > self.most:
            report.error(
                entries[self.most].place,
                f"{label} has {len(entries):,} entries, but {self.rule} at most {self.most:,}; "
                f"remove {len(entries) - self.most:,}",
            )
        for index, entry in enumerate(entries[: max(self.most, limits.ENTRIES)]):
            reading.parts[index] = self.entry.read(entry, self.entry.record.noun, report)
        if report.errors == errors:
            reading.value = tuple(reading.good())
        return reading

    def _entries(self, node: Node) -> list[Node]:
        if isinstance(node, Sequence):
            return node.items
        if isinstance(node, Mapping) and node.get("name") is None:
            return [Mapping(pair[0].place, [pair]) for pair in node.pairs]  # No dashes.
        if isinstance(node, Scalar) and "\n" in node.text:
            return [Scalar(node.place, line) for line in node.text.split("\n")]
        return [node]

    def write(self, value: Any) -> list[Any]:
        return [self.entry.write(entry) for entry in value]

    def schema(self) -> Schema:
        entry = self.entry.schema()
        items = {"anyOf": [entry, {"type": "null"}]}
        undashed = {"type": "object", "additionalProperties": TEXT.schema()}
        return {
            "anyOf": [{"type": "array", "items": items, "maxItems": self.most}, entry, undashed]
        }


def _runs_together(entry: Node) -> bool:
    if not isinstance(entry, Scalar):
        return False
    return entry.folded or mask_brackets(entry.text[: limits.TEXT]).count(",") > 1


@dataclass
class Named(Shape):
    """A record that may be written as just `name`, or as `name: note`."""

    record: Record
    note: str | None = "note"

    def read(self, node: Node, label: str, report: Report) -> Reading:
        return self.record.read(self._long_form(node, report), label, report)

    def _long_form(self, node: Node, report: Report) -> Node:
        if isinstance(node, Scalar):
            return node_from({"name": node}, node.place)
        if not (self.note and isinstance(node, Mapping) and len(node.pairs) == 1):
            return node
        name, note = node.pairs[0]
        if fold(name.text) == "name":
            return node
        if isinstance(note, Mapping) and note.pairs and note.get("name") is None:
            return Mapping(node.place, [(Scalar(name.place, "name"), name), *note.pairs])
        if isinstance(note, Scalar) and name.text.count("(") > name.text.count(")"):
            # The colon was inside brackets, as in `Scroll (choose one: Sleep)`.
            return node_from({"name": f"{name.text}: {note.text}"}, node.place)
        text = note.text if isinstance(note, Scalar) and len(note.text) <= limits.TEXT else ""
        if keys := self.record.short(name.text, text):
            return node_from(keys, node.place)
        self._question(name, report)
        return node_from({"name": name, self.note: note}, node.place)

    def _question(self, name: Scalar, report: Report) -> None:
        """`Kind: helps anyone` is a fine trait, but `kind: weapon` is a slip."""
        was_read = f"this was read as {self.record.noun} called {quoted(name.text)}"
        if name.text in self.record.keys:
            report.warn(
                name.place,
                f"{was_read}; if it belongs to the entry above, make it part of that one",
            )
        elif closest(name.text, ["name"], 0.75 if name.text.islower() else 1):
            report.warn(name.place, f'{was_read}; did you mean "name"?')

    def write(self, value: Any) -> Any:
        return self.record.write(value)

    def schema(self) -> Schema:
        noted = {"type": "object", "minProperties": 1, "maxProperties": 1}
        return {"anyOf": [TEXT.schema(), self.record.schema(), *([noted] if self.note else [])]}
