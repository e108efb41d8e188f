"""Read lists, and entries that have short forms."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from sheetgen.core import limits
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Report
from sheetgen.core.words import closest, fold, mask_brackets, quoted
from sheetgen.reading.nodes import (
    Mapping,
    Node,
    Nodes,
    Scalar,
    Sequence,
    child_of,
    is_empty,
    node_from,
)
from sheetgen.records.record import Record
from sheetgen.records.shape import Shape, Validated


@dataclass
class ListOf(Shape):
    """Takes a list. One value stands for a list of one, and empty entries are skipped."""

    entry: "Named"
    most: int = limits.ENTRIES
    rule: str = "a list holds"  # Whose limit `most` is, for the message.

    def read(self, node: Node, label: str, report: Report) -> Validated:
        entries = [entry for entry in _with_paths(node) if not is_empty(entry)]
        result = Validated(node.place)
        errors_before = report.errors
        if len(entries) > self.most:
            report.error(
                entries[self.most].place,
                f"{label} has {len(entries):,} entries, but {self.rule} at most {self.most:,}; "
                f"remove {len(entries) - self.most:,}",
            )
        worth_checking = max(self.most, limits.ENTRIES)
        for index, entry in enumerate(entries[:worth_checking]):
            result.parts[index] = self.entry.read(entry, self.entry.record.noun, report)
        if len(entries) == 1 and _runs_together(entries[0], result[0]["name"].value):
            report.warn(
                entries[0].place,
                f"this is read as one entry of {label}; if it is several, put each on its own "
                'line after "- ", or in a roster put ; between them',
                Hint("split commas"),
            )
        if report.errors == errors_before:
            result.value = tuple(result.valid_parts())
        return result

    def write(self, value: Any) -> list[Any]:
        return [self.entry.write(entry) for entry in value]


def entries_in(node: Node) -> Nodes:
    if isinstance(node, Sequence):
        return node.items
    if isinstance(node, Mapping) and node.get("name") is None:  # The dashes were left out.
        return [Mapping(name.place, [(name, note)]) for name, note in node.pairs]
    if isinstance(node, Scalar) and "\n" in node.text:
        return [Scalar(node.place, line) for line in node.text.split("\n")]
    return [node]


def _with_paths(node: Node) -> Iterator[Node]:
    """Yield each entry with its path. That leads to what was written, so empty entries count.

    One that another key gave, as a stat line gives attacks, keeps the path of that key.
    """
    indexes = count()
    for entry in entries_in(node):
        is_from_elsewhere = entry.place.path not in ((), node.place.path)
        yield entry if is_from_elsewhere else child_of(node.place, next(indexes), entry)


def _runs_together(entry: Node, name: str | None) -> bool:
    """Tell whether a list's only entry looks like several: `Rope, Lantern, Bread`."""
    if not isinstance(entry, Scalar):
        return False
    # The name, since commas that set off tags are not in it.
    return entry.folded or mask_brackets(name or entry.text[: limits.TEXT]).count(",") > 1


@dataclass
class Named(Shape):
    """Takes a record, which may be written as just `name`, or as `name: note`."""

    record: Record
    note: str | None = "note"  # The key that takes the note, if the record has one.

    def read(self, node: Node, label: str, report: Report) -> Validated:
        return self.record.read(self.long_form(node, report), label, report)

    def long_form(self, node: Node, report: Report) -> Node:
        if isinstance(node, Scalar):
            return node_from({"name": node}, node.place)
        if not (self.note and isinstance(node, Mapping) and len(node.pairs) == 1):
            return node
        name, note = node.pairs[0]
        if fold(name.text) == "name":
            return node
        if isinstance(note, Mapping) and note.pairs and note.get("name") is None:
            # The other keys are indented below the name.
            return Mapping(node.place, [(Scalar(name.place, "name"), name), *note.pairs])
        if isinstance(note, Scalar) and name.text.count("(") > name.text.count(")"):
            # The colon was inside brackets, as in `Scroll (choose one: Sleep)`.
            return node_from({"name": f"{name.text}: {note.text}"}, node.place)
        text = note.text if isinstance(note, Scalar) and len(note.text) <= limits.TEXT else ""
        if keys := self.record.short(name.text, text):
            return node_from(keys, node.place)
        self._warn_if_meant_as_key(name, node, report)
        return node_from({"name": name, self.note: note}, node.place)

    def _warn_if_meant_as_key(self, name: Scalar, entry: Node, report: Report) -> None:
        """Warn of a slip such as `kind: weapon`. `Kind: helps anyone` is a fine trait."""
        place = name.place.with_path(entry.place.path)
        was_read = f"this was read as {self.record.noun} called {quoted(name.text)}"
        if name.text in self.record.keys:
            report.warn(
                place, f"{was_read}; if it belongs to the entry above, make it part of that one"
            )
        elif closest(name.text, ["name"], 0.75 if name.text.islower() else 1):
            report.warn(place, f'{was_read}; did you mean "name"?')

    def write(self, value: Any) -> Any:
        return self.record.write(value)
