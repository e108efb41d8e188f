"""Make an edit of a document's values in the text of its file."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from sheetgen.authoring.splicing import changes
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.splicing.source import Event, Part, Source, meaning
from sheetgen.authoring.typed import key_in, typed_values, written_form
from sheetgen.core.problems import KeyPath, Place, Report
from sheetgen.core.words import fold
from sheetgen.reading.nodes import Mapping, Node, Scalar, documents_among
from sheetgen.reading.text import tidy
from sheetgen.reading.yaml_file import read_yaml
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.lists import ListOf, Named, entries_in
from sheetgen.records.record import Record
from sheetgen.records.shape import Shape


class Edit(NamedTuple):
    """Changes what `path` leads to in the typed values: a value to set, or an entry of a list.

    To swap an entry is to change its place with the next one's. To unset a value is to empty it,
    and if it can be to take its key away. To rekey it is to give it another key, or with none to
    remove it, and that also works for a key that the record does not know.
    """

    action: Literal["set", "unset", "insert", "remove", "swap", "rekey"]
    path: KeyPath
    value: Any = ""  # As typed values. A new entry may be just its name.


def source_of(text: str) -> Source | None:
    """Parse a text. Return None if it means something else once our reader has tidied it."""
    with suppress(yaml.YAMLError):
        source = Source(text)
        tidied = [event._replace(text=tidy(event.text)) for event in source.events]
        if tidy(text) == text or meaning(tidied) == meaning(Source(tidy(text)).events):
            return source
    return None


def documents_in(source: Source) -> list[Part]:
    tops = (top.children if top.sort == "list" else [top] for top in source.roots)
    return [part for top in tops for part in top if part.sort != "text" or part.text.strip()]


def parsed(text: str) -> Source:
    if source := source_of(text):
        return source
    raise CannotSplice("this file is written in a way that the form cannot change")


def edited(text: str, number: int, record: Record, edit: Edit) -> tuple[str, bool]:
    """Edit the document with this `number`. Also return whether an alias repeats what changed.

    Raise CannotSplice.
    """
    walk = _Walk(parsed(text), edit)
    node = documents_among(read_yaml(tidy(text), Path(), Report()))[number]
    if isinstance(edit.value, str):
        walk.edit = _in_its_tags(edit._replace(value=tidy(edit.value).strip()), record, node)
    changed = walk.change(documents_in(walk.source)[number], record, node, walk.edit.path)
    return changed.text, walk.is_repeated


def _in_its_tags(edit: Edit, record: Record, node: Node) -> Edit:
    """Change a value among an entry's tags, if it is there, so that it gets no key beside it."""
    *above, key = edit.path
    if edit.action != "set" or not (above and isinstance(above[-1], int)):
        return edit
    shape: Shape = record
    values = typed_values(record, node)
    for step in above:
        if isinstance(step, str):
            shape, values = _shape_of(shape, step), values.get(step, {})
        else:
            shape, values = shape.entry if isinstance(shape, ListOf) else shape, values[step]
    if not isinstance(shape, Named) or values.get(key):
        return edit
    retagged = partial(shape.record.retagged, values.get("name", ""), str(key))
    if name := retagged(edit.value):
        return Edit("set", (*above, "name"), name)
    # What cannot be a tag, as while it is being typed, takes the tag's place as a key.
    name = retagged("")
    return Edit("set", tuple(above), values | {"name": name, key: edit.value}) if name else edit


def retyped(old: str, typed: str) -> str:
    """Give `typed` the line ends that `old` had, since a text box knows only one sort."""
    ending = next((end for end in ("\r\n", "\r") if end in old), "\n")
    return typed.replace("\n", ending)


def applied(shape: Shape, values: Any, path: KeyPath, edit: Edit) -> Any:
    """Make the edit in some typed values. `path` is what is left of the edit's own."""
    if not path:
        return edit.value
    step, rest = path[0], path[1:]
    if edit.action == "rekey" and not rest:
        rekeyed = {edit.value if key == step else key: value for key, value in values.items()}
        return {key: value for key, value in rekeyed.items() if key}
    if isinstance(step, str):
        inner = _shape_of(shape, step)
        old = values[step] if step in values else typed_values(inner, None)
        return {**values, step: applied(inner, old, rest, edit)}
    entries = list(values)
    if rest:
        entry = shape.entry if isinstance(shape, ListOf) else shape
        entries[step] = applied(entry, entries[step], rest, edit)
    elif edit.action == "insert":
        entries.insert(step, _new_entry(shape, edit))
    elif edit.action == "set":
        entries[step] = edit.value
    elif edit.action == "remove":
        del entries[step]
    else:
        entries[step], entries[step + 1] = entries[step + 1], entries[step]
    return entries


def _new_entry(shape: Shape, edit: Edit) -> Any:
    if isinstance(edit.value, dict):
        return edit.value
    return {"name": edit.value} if isinstance(shape, ListOf) else {"name": edit.value, "note": ""}


def _shape_of(shape: Shape, key: str) -> Shape:
    record = shape.record if isinstance(shape, Named) else shape
    return record.keys[key].shape if isinstance(record, Record) else shape


@dataclass
class _Walk:
    """Follows a path down while the file has the regular form, to change as little as it can."""

    source: Source
    edit: Edit
    is_repeated: bool = False

    def change(self, part: Part, shape: Shape, node: Node, path: KeyPath) -> Source:
        if part.anchor and Event("alias", part.anchor) in self.source.events:
            self.is_repeated = True
        if not path:
            return self._rewritten(part, shape, node, path)
        match shape, part.sort:
            case Record(), "mapping":
                return self._in_record(part, shape, node, path)
            case Named(), "mapping":
                return self._in_entry(part, shape, node, path)
            case (ListOf(), "list") | (LabelledValues(), "mapping"):
                return self._in_list(part, shape, node, path)
        return self._rewritten(part, shape, node, path)

    def _rewritten(self, part: Part, shape: Shape, node: Node, path: KeyPath) -> Source:
        values = applied(shape, typed_values(shape, node), path, self.edit)
        return changes.replace(self.source, part, written_form(shape, values))

    def _in_record(self, part: Part, record: Record, node: Node, path: KeyPath) -> Source:
        name = str(path[0])
        names = [record.names.get(fold(tidy(key.text)), key.text) for key, _ in part.entries]
        if self.edit.action == "rekey" and len(path) == 1:
            if name not in names:  # It came by `<<`.
                return self._rewritten(part, record, node, path)
            if not self.edit.value:
                return changes.remove(self.source, part, names.index(name))
            return changes.replace(self.source, part.entries[names.index(name)][0], self.edit.value)
        shape, inner = record.keys[name].shape, key_in(record, node, name)
        if inner and name in names:
            if len(names) > 1 and self._empties(shape, inner, path[1:]):
                return changes.remove(self.source, part, names.index(name))
            return self.change(part.entries[names.index(name)][1], shape, inner, path[1:])
        # The key is new, or came by `<<` and gets a value of its own.
        data = written_form(shape, applied(shape, typed_values(shape, inner), path[1:], self.edit))
        if not data and not inner:
            return self.source
        earlier = list(record.keys)[: list(record.keys).index(name)]
        after = max((at for at, each in enumerate(names, 1) if each in earlier), default=len(names))
        return changes.insert(self.source, part, after, data, key=name)

    def _empties(self, shape: Shape, node: Node, path: KeyPath) -> bool:
        if self.edit.action != "unset":
            return False
        return not written_form(shape, applied(shape, typed_values(shape, node), path, self.edit))

    def _in_entry(self, part: Part, entry: Named, node: Node, path: KeyPath) -> Source:
        assert isinstance(node, Mapping)
        if entry.long_form(node, Report()) is node:
            return self._in_record(part, entry.record, node, path)
        # It is `name: note`, or has its other keys indented below its name.
        (key, value), (name, note) = part.entries[0], node.pairs[0]
        meant = applied(entry, typed_values(entry, node), path, self.edit)
        text = Scalar(Place(), str(self.edit.value))
        for changed, pair in ((key, (text, note)), (value, (name, text))):
            if self.edit.value and typed_values(entry, Mapping(Place(), [pair])) == meant:
                return changes.replace(self.source, changed, self.edit.value)
        if value.sort == "mapping" and path != ("name",):
            return self.change(value, entry.record, note, path)
        return self._rewritten(part, entry, node, path)

    def _in_list(self, part: Part, shape: Shape, node: Node, path: KeyPath) -> Source:
        index, rest = int(path[0]), path[1:]
        if isinstance(node, Mapping) and len(node.pairs) != len(part.entries):  # It has a `<<`.
            return self._rewritten(part, shape, node, path)
        if rest and isinstance(shape, ListOf):
            return self.change(part.children[index], shape.entry, entries_in(node)[index], rest)
        if rest:
            label, value = part.entries[index]
            return changes.replace(
                self.source, label if rest == ("name",) else value, self.edit.value
            )
        if self.edit.action == "set" and isinstance(shape, ListOf):
            entry = written_form(shape.entry, self.edit.value)
            return changes.replace(self.source, part.children[index], entry)
        if self.edit.action == "insert":
            entry = _new_entry(shape, self.edit)
            if isinstance(shape, ListOf):
                return changes.insert(self.source, part, index, written_form(shape.entry, entry))
            return changes.insert(self.source, part, index, entry["note"], key=entry["name"])
        change = changes.remove if self.edit.action == "remove" else changes.swap
        return change(self.source, part, index)
