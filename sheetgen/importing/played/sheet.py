"""Set a played sheet against its character, to find what the player has changed.

A game says which field is which key. Each field then has three values to merge: as it was before,
as it is typed now, and as the file would print it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from sheetgen.authoring.editing import Edit
from sheetgen.core.problems import KeyPath, Place, Report
from sheetgen.core.words import Entries, Texts, Values, fold, quoted
from sheetgen.importing.merging import Difference, Merge, name_before_tags, paired, whole_name
from sheetgen.importing.played.fields import Field
from sheetgen.printing.pdf.field_names import LONGEST_NAME, field_name
from sheetgen.reading.nodes import node_from
from sheetgen.records.lists import Named

T = TypeVar("T")
_BIN = re.compile(r"(?P<list>.+?) (?P<number>[0-9]+) gone: (?P<name>.+)")
_OF_AN_ENTRY = re.compile(r"(?P<name>.+) (?P<own>(?:uses?|charges?|quantity)(?: [0-9]+)?)")


@dataclass
class Fields:
    """Gives each field out once, so that those which nothing reads can be named."""

    left: list[Field] = field(default_factory=list)

    def take(self, name: str) -> Field | None:
        """Take the last of a name. A character's details stand first, and one may be Luck."""
        found = [each for each in self.left if each.name == field_name(name)]
        if not found:
            return None
        self.left.remove(found[-1])
        return found[-1]

    def take_all(self, stem: str) -> list[Field]:
        """Take `Slot 1`, `Slot 2` and so on."""
        pattern = re.compile(rf"{re.escape(field_name(stem))} [0-9]+")
        found = [each for each in self.left if pattern.fullmatch(each.name)]
        self.left = [each for each in self.left if each not in found]
        return found

    def typed(self, name: str) -> str:
        found = self.take(name)
        return found.typed if found else ""

    def lines(self, stem: str) -> list[str]:
        lines = (line.strip() for each in self.take_all(stem) for line in each.typed.split("\n"))
        return list(filter(None, lines))

    def before_and_now(self, read: Callable[["Fields"], T]) -> tuple[T, T]:
        before = Fields([each._replace(typed=each.before) for each in self.left])
        return read(before), read(self)


@dataclass
class PrintedEntry(Fields):
    """Holds an item, a trait or the like, as the sheet has it, with its own fields."""

    name: str = ""
    list_name: str = ""  # Release 1.1 did not say which list it is in, and gave it no bin.
    number: int = 0
    bin: Field | None = None

    @property
    def is_gone(self) -> bool:
        return bool(self.bin and self.bin.typed)


@dataclass(kw_only=True)
class PlayedSheet(Fields):
    in_file: Values  # The character's typed values.
    binned: Values  # As the record has them. Reading brings this up to date.
    changes: list[Difference] = field(default_factory=list)
    warn: Callable[[str], None]  # This names what is not applied.

    def value(
        self, name: str, path: KeyPath, label: str, stored: object, shown: object = None
    ) -> bool:
        """Read a text or a number. The sheet may have `shown` what the rules make of `stored`."""
        of = self.take(name)
        if of is None:
            return False
        if shown is not None and str(shown) in (of.before, of.typed):
            stored = shown
        return self.settle(path, label, (of.before, stored, of.typed), [of])

    def count(
        self,
        boxes: Sequence[Field],
        path: KeyPath,
        label: str,
        marked: int,
        meaning: Callable[[int], object],
    ) -> bool:
        """Read some boxes, of which the file has `marked`. `meaning` makes a count a value."""
        before = sum(bool(box.before) for box in boxes)
        now = sum(bool(box.typed) for box in boxes)
        values = meaning(before), meaning(marked), meaning(now)
        return bool(boxes) and self.settle(path, label, values, boxes)

    def settle(
        self, path: KeyPath, label: str, values: Sequence[object], fields: Sequence[Field] = ()
    ) -> bool:
        """Merge what a value was before, is in the file, and is now. Return whether it differs."""
        before, in_file, now = ("" if each is None else str(each) for each in values)
        for found in Merge().differences(before, in_file, now, (label,), path):
            self.changes.append(found._replace(field_ids=[each.id for each in fields]))
            return True
        return False

    def text(self, stem: str, key: str, stored: str) -> None:
        """Put the lines that were typed at the end of a text, and take out those that have gone."""
        before, now = self.before_and_now(lambda fields: fields.lines(stem))
        lines = stored.split("\n")
        staying = [line for line in lines if line in now or line not in before]
        new = [line for line in now if line not in before and line not in map(str.strip, lines)]
        gone = [line for line in lines if line not in staying]
        if new or gone:
            edit = Edit("set" if any(staying + new) else "unset", (key,), "\n".join(staying + new))
            self.changes.append(Difference((key,), gone, new, edit))

    def about(self, character: Any, *keys: str) -> None:
        """Read who a character is, with the `keys` that its game adds."""
        for key in ("pronouns", "player", *keys):
            self.value(key.title(), (key,), key, getattr(character, key))

    def details(self, details: Texts) -> None:
        for index, (label, text) in enumerate(details.items()):
            self.value(label, ("details", index, "note"), label, text)

    def entries(
        self,
        list_name: str,
        path: KeyPath,
        stored: Sequence[Any],
        lines: tuple[Entries, Entries],
    ) -> dict[int, PrintedEntry]:
        """Read a list's bins, and the entries of its free `lines`, before and now.

        Return the printed entries that stay, by their index in the file.
        """
        label = str(path[-1])
        in_file: Any = self.in_file
        for step in path:
            in_file = in_file.get(step, []) if isinstance(step, str) else in_file[step]
        printed = sorted(self.printed_in(list_name), key=lambda each: each.number)
        were_there = [each for each in printed if not (each.bin and each.bin.before)]
        indexes = paired(were_there, stored, [_short_name])
        staying = {}
        for number, entry in enumerate(were_there):
            at = indexes.get(number)
            if not (entry.bin and entry.is_gone):
                if at is not None:
                    staying[at] = entry
            elif at is None:
                self.warn(
                    f"{quoted(entry.name)} is ticked as gone, but the file has nothing of that "
                    "name; if it was renamed, remove it there"
                )
            else:
                self.binned[entry.bin.id] = in_file[at]
                edit = Edit("remove", (*path, at))
                self.changes.append(Difference((label, entry.name), in_file[at], None, edit))
        for entry in printed:
            if entry.bin and not entry.is_gone and (back := self.binned.pop(entry.bin.id, None)):
                edit = Edit("insert", (*path, min(entry.number - 1, len(in_file))), back)
                self.changes.append(Difference((label, entry.name), None, back, edit))
        # A line is never one of the entries that were printed, even if it has the same name.
        others: Entries = [
            {} if at in indexes.values() else each for at, each in enumerate(in_file)
        ]
        merge = Merge((whole_name, name_before_tags))
        for each in merge.of_lists(lines[0], others, lines[1], (label,), path):
            is_new = each.edit.action == "insert"
            edit = each.edit._replace(path=(*path, len(in_file))) if is_new else each.edit
            self.changes.append(each._replace(edit=edit))
        return staying

    def inventory_as_changed(self, stored: Sequence[Any], shape: Named) -> list[Any]:
        """Return the items as they will be, once some have come and gone."""
        edits = [each.edit for each in self.changes if each.edit.path[:-1] == ("inventory",)]
        gone = [edit.path[-1] for edit in edits if edit.action == "remove"]
        nodes = (node_from(edit.value, Place()) for edit in edits if edit.action == "insert")
        new = (shape.read(node, "", Report()).value for node in nodes)
        return [*(each for at, each in enumerate(stored) if at not in gone), *filter(None, new)]

    def assume_lists(self, lists: dict[str, Sequence[Any]]) -> None:
        """Put an entry whose list the sheet does not say in the one list that has its name."""
        for printed in self.printed_in(""):
            having = [key for key in lists if _short_name(printed) in map(_short_name, lists[key])]
            printed.list_name = having[0] if len(having) == 1 else ""

    def printed_in(self, list_name: str) -> list[PrintedEntry]:
        return [each for each in self.printed if each.list_name == list_name]

    def unread(self) -> Iterator[Field]:
        """Yield the fields that were changed, and that no key has taken."""
        of_entries = (
            each._replace(name=f"{printed.name} {each.name}")
            for printed in self.printed
            if not printed.is_gone
            for each in printed.left
        )
        return (each for each in (*of_entries, *self.left) if each.typed != each.before)

    @cached_property
    def printed(self) -> list[PrintedEntry]:
        """Take the fields of the entries. An entry's own come straight after its bin."""
        found: list[PrintedEntry] = []
        others = []
        for each in self.left:
            if bin := _BIN.fullmatch(each.name):
                found.append(PrintedEntry([], bin["name"], bin["list"], int(bin["number"]), each))
            elif own := _OF_AN_ENTRY.fullmatch(each.name):
                last = found[-1] if found else PrintedEntry()
                if last.name != own["name"] or any(had.name == own["own"] for had in last.left):
                    found.append(PrintedEntry([], own["name"]))
                found[-1].left.append(each._replace(name=own["own"]))
            else:
                others.append(each)
        self.left = others
        return found


def _short_name(entry: Any) -> str:
    return fold(field_name(entry.name[:LONGEST_NAME]))
