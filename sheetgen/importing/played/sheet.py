"""A played sheet is set against its character, to find what the player has changed.

A game says which field is which key. Each field then has three values: as printed, as typed, and
as the file would print it now.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sheetgen.core.problems import KeyPath, Place, Report
from sheetgen.core.words import fold, quoted
from sheetgen.importing.played.fields import Field
from sheetgen.printing.pdf.field_names import LONGEST_NAME, field_name
from sheetgen.reading.nodes import node_from
from sheetgen.records.lists import Named
from sheetgen.records.record import Record

Keys = dict[KeyPath, str]  # These are the values of a new entry.

_GONE = re.compile(r"(?P<list>.+?) (?P<number>[0-9]+) gone: (?P<name>.+)")
_OF_AN_ENTRY = re.compile(r"(?P<name>.+) (?P<own>(?:uses?|charges?|quantity)(?: [0-9]+)?)")


class Change(NamedTuple):
    """To set an empty value is to take its key away. An entry is inserted with some `keys`."""

    action: Literal["set", "insert", "remove"]
    path: KeyPath
    said: str  # This is for the user. A change that follows from another says nothing.
    value: str = ""
    keys: Keys | None = None


@dataclass
class Fields:
    """A field is taken once it is read, so that those which nothing reads can be named."""

    left: list[Field] = field(default_factory=list)

    def take(self, name: str) -> Field | None:
        """A character's own details stand first, and one may well be called Luck."""
        found = [each for each in self.left if each.name == field_name(name)]
        if found:
            self.left.remove(found[-1])
        return found[-1] if found else None

    def take_all(self, stem: str) -> list[Field]:
        """Take `Slot 1`, `Slot 2` and so on."""
        pattern = re.compile(rf"{re.escape(field_name(stem))}( [0-9]+)?")
        found = [each for each in self.left if pattern.fullmatch(each.name)]
        self.left = [each for each in self.left if each not in found]
        return found

    def typed(self, name: str) -> str:
        found = self.take(name)
        return found.typed if found else ""

    def lines(self, stem: str) -> list[str]:
        lines = (line.strip() for each in self.take_all(stem) for line in each.typed.split("\n"))
        return list(filter(None, lines))


@dataclass
class PrintedEntry(Fields):
    """This is an item, a trait or the like, as the sheet has it, with its own fields."""

    name: str = ""
    list_name: str = ""  # Release 1.1 did not say which list it is in.
    number: int = 0
    is_gone: bool = False


@dataclass(kw_only=True)
class PlayedSheet(Fields):
    record: Record
    changes: list[Change] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # These name what is not applied.
    is_recorded: bool = field(init=False)  # It says what was printed on it.

    def __post_init__(self) -> None:
        self.is_recorded = any(each.printed is not None for each in self.left)

    def value(
        self, of: Field | None, path: KeyPath, label: str, stored: object, shown: object = None
    ) -> bool:
        """Read a text or a number. The sheet may have `shown` what the rules make of `stored`."""
        if of is None:
            return False
        in_file = [_as_text(each) for each in (stored if shown is None else shown, stored)]
        printed = in_file[0] if of.printed is None else of.printed
        return self.settle(path, label, printed, of.typed, in_file)

    def count(
        self,
        ticks: Sequence[Field],
        path: KeyPath,
        label: str,
        marked: int,
        meaning: Callable[[int], object],
    ) -> bool:
        """Read some boxes, of which the file has `marked`. `meaning` makes a count a value."""
        if not ticks:
            return False
        typed = sum(bool(each.typed) for each in ticks)
        printed = marked if ticks[0].printed is None else sum(bool(x.printed) for x in ticks)
        was, now, stored = (_as_text(meaning(each)) for each in (printed, typed, marked))
        return self.settle(path, label, was, now, [stored])

    def settle(
        self, path: KeyPath, label: str, printed: str, typed: str, in_file: Sequence[str]
    ) -> bool:
        """Only what the player changed is applied, and not where the file has changed too."""
        if typed in (printed, in_file[-1]):
            return False
        was, now = (each or "nothing" for each in (printed, typed))
        if printed not in in_file:
            self.remarks.append(
                f"{label} went from {was} to {now} on the sheet, but the file has changed too, "
                f"so it keeps {in_file[-1] or 'nothing'}"
            )
            return False
        said = f"{label}: from {was} to {now}" if printed else f"{label}: {now}"
        self.changes.append(Change("set", path, said, typed))
        return True

    def text(self, stem: str, path: KeyPath, stored: str) -> None:
        """New lines go at the end of a text, unless it has them already."""
        had = [line.strip() for line in stored.split("\n")]
        new = [line for line in self.lines(stem) if line not in had]
        if new:
            said = f"{path[-1]}: new, {' / '.join(new)}"
            self.changes.append(Change("set", path, said, "\n".join([stored, *new]).strip()))

    def details(self, details: dict[str, str]) -> None:
        for index, (label, text) in enumerate(details.items()):
            self.value(self.take(label), ("details", index, "note"), label, text)

    def entries(
        self, list_name: str, path: KeyPath, stored: Sequence[Any], typed: Sequence[Keys] = ()
    ) -> list[tuple[int, PrintedEntry]]:
        """Take away what is gone, and add what was `typed`. Return those that stay, by index."""
        entry = self._entry_shape(path)
        by_name: dict[str, _Namesakes] = defaultdict(_Namesakes)
        for printed in sorted(self.printed, key=lambda each: each.number):
            if printed.list_name == list_name:
                by_name[fold(printed.name)].printed.append(printed)
        for index, model in enumerate(stored):
            by_name[_short(model.name)].stored[index] = model
        for keys in typed:
            model = _model_of(keys, entry)
            by_name[_short(model.name if model else keys["name",])].typed.append((keys, model))
        staying, new = [], []
        for namesakes in by_name.values():
            for index, printed in namesakes.pairs():
                if printed.is_gone:
                    said = f"{path[-1]}, {stored[index].name}: gone"
                    self.changes.append(Change("remove", (*path, index), said))
                else:
                    staying.append((index, printed))
            new += namesakes.new()
        for keys in typed:
            if any(keys is each for each in new):
                said = f"{path[-1]}: new, {keys['name',]}"
                self.changes.append(Change("insert", (*path, len(stored)), said, keys=keys))
            elif not self.is_recorded and stored:
                self.remarks.append(f"{quoted(keys['name',])} is in the file, so it is not added")
        return sorted(staying, key=lambda pair: pair[0])

    def as_changed(self, path: KeyPath, stored: Sequence[Any]) -> list[Any]:
        """Return a list as it will be, once its entries have come and gone."""
        own = [each for each in self.changes if each.path[:-1] == path]
        gone = [each.path[-1] for each in own if each.action == "remove"]
        new = (_model_of(each.keys, self._entry_shape(path)) for each in own if each.keys)
        return [*(each for at, each in enumerate(stored) if at not in gone), *filter(None, new)]

    def assume_lists(self, lists: dict[str, Sequence[Any]]) -> None:
        """Where the sheet does not say, an entry is in the one list that has its name."""
        for printed in (each for each in self.printed if not each.list_name):
            name = fold(printed.name)
            having = [key for key in lists if any(_short(x.name) == name for x in lists[key])]
            printed.list_name = having[0] if len(having) == 1 else ""

    def unread(self) -> Iterator[Field]:
        """These were changed, and no key has taken them."""
        of_entries = (
            each._replace(name=f"{printed.name} {each.name}")
            for printed in self.printed
            if not printed.is_gone
            for each in printed.left
        )
        return (each for each in (*of_entries, *self.left) if each.typed != (each.printed or ""))

    @cached_property
    def printed(self) -> list[PrintedEntry]:
        """An entry's own fields come straight after its bin."""
        found: list[PrintedEntry] = []
        others = []
        for each in self.left:
            if gone := _GONE.fullmatch(each.name):
                place = gone["list"], int(gone["number"])
                found.append(PrintedEntry([], gone["name"], *place, is_gone=bool(each.typed)))
            elif own := _OF_AN_ENTRY.fullmatch(each.name):
                last = found[-1] if found else PrintedEntry()
                if last.name != own["name"] or any(x.name == own["own"] for x in last.left):
                    found.append(PrintedEntry([], own["name"]))
                found[-1].left.append(each._replace(name=own["own"]))
            else:
                others.append(each)
        self.left = others
        return found

    def _entry_shape(self, path: KeyPath) -> Named:
        shape: Any = self.record
        for step in path:
            shape = shape.keys[step].shape.entry if isinstance(step, str) else shape.record
        assert isinstance(shape, Named)
        return shape


@dataclass
class _Namesakes:
    """These are a list's entries of one name. Their numbers tell whether an import is done."""

    printed: list[PrintedEntry] = field(default_factory=list)
    stored: dict[int, Any] = field(default_factory=dict)
    typed: list[tuple[Keys, Any]] = field(default_factory=list)

    def pairs(self) -> list[tuple[int, PrintedEntry]]:
        printed = self._staying if self._is_done else self.printed
        return list(zip(self.stored, printed, strict=False))

    def new(self) -> list[Keys]:
        staying = len(self.stored) - sum(printed.is_gone for _, printed in self.pairs())
        wanted = 0 if self._is_done else len(self._staying) + len(self.typed) - staying
        return [keys for keys, _ in self.typed[max(len(self.typed) - wanted, 0) :]]

    @property
    def _staying(self) -> list[PrintedEntry]:
        return [each for each in self.printed if not each.is_gone]

    @property
    def _is_done(self) -> bool:
        meant, stored = len(self._staying) + len(self.typed), list(self.stored.values())
        if meant == len(self.printed):  # A spent torch may have been swapped for a fresh one.
            return stored[len(self._staying) :] == [model for _, model in self.typed]
        return len(stored) >= meant if meant > len(self.printed) else len(stored) <= meant


def _as_data(keys: Keys) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for (*above, name), value in keys.items():
        (data.setdefault(str(above[0]), {}) if above else data)[str(name)] = value
    return data


def _model_of(keys: Keys, entry: Named) -> Any:
    return entry.read(node_from(_as_data(keys), Place()), "", Report(only_checking=True)).value


def _short(name: str) -> str:
    return fold(field_name(name[:LONGEST_NAME]))


def _as_text(value: object) -> str:
    return "" if value is None else str(value)
