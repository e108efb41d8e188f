"""The lines of a list on a sheet, and how to cut a list between two pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheetgen.printing.text import styled
from sheetgen.printing.text.styled import StyledText

# What an entry's line costs beyond its words, in letters.
_LINE_COST = 20
# The least of an entry that is worth showing.
_SHORTEST = 85
_LONGEST_FIELD_NAME = 40


class Tally(NamedTuple):
    """Something that runs out, and gets a box for each: `3 uses`."""

    label: str
    number: int
    field: str  # What its form fields are called, in English.

    @classmethod
    def of(cls, item: str, unit: str, label: str, number: int) -> "Tally":
        """An item's own, whose form fields are named after it: `Torch use 1`."""
        return cls(label, number, f"{item[:_LONGEST_FIELD_NAME]} {unit}")


class FreeSlots(NamedTuple):
    """Lines to write on, below the last thing that a container holds."""

    number: int
    field: str


@dataclass(frozen=True)
class Entry:
    """A line of a list. `tag` is a word at its right; `style` is a CSS class."""

    name: str
    note: StyledText = ()
    tag: str = ""
    numbers: tuple[int, ...] = ()  # Of the slots that it fills.
    style: str = ""
    die: str = ""
    tallies: tuple[Tally, ...] = ()
    free: FreeSlots | None = None
    continued: bool = False

    @property
    def length(self) -> int:
        """How many letters it has."""
        return styled.letters_in(self.name + self.tag) + styled.length(self.note)


def split_entries(entries: Sequence[Entry], most: int) -> tuple[list[Entry], list[Entry]]:
    """What fits in `most` letters, and in full each entry that was shortened or left out.

    The longest notes give way first, so that one essay does not push a whole list off the page:

    >>> essay = Entry("Essay", styled.as_typed("word " * 200))
    >>> shown, rest = split_entries([essay, Entry("Rope")], 300)
    >>> [(entry.name, entry.continued) for entry in shown], [entry.name for entry in rest]
    ([('Essay', True), ('Rope', False)], ['Essay'])
    """
    longest = _longest_allowed(entries, most)
    shown, rest = [], []
    room = most
    for entry in entries:
        is_too_long = entry.length > longest
        room -= min(entry.length, longest) + _LINE_COST
        # A numbered slot is part of the rules, so it stays while anything does.
        stays = room >= 0 or bool(entry.numbers and most)
        if stays:
            shown.append(_shortened(entry, longest) if is_too_long else entry)
        if is_too_long or not stays:
            # Its boxes are on one page only, so that there is one count.
            rest.append(_without_boxes(entry) if stays else entry)
    return shown, rest


def _longest_allowed(entries: Sequence[Entry], most: int) -> int:
    """Share the room out evenly. What the short entries leave goes to the long ones."""
    room = most - _LINE_COST * len(entries)
    lengths = sorted(entry.length for entry in entries)
    for done, length in enumerate(lengths):
        share = room // (len(entries) - done)
        if length > share:
            return max(share, _SHORTEST)
        room -= length
    return most


def _shortened(entry: Entry, most: int) -> Entry:
    name, _ = styled.split_plain(entry.name, most)
    tag = entry.tag if styled.letters_in(name + entry.tag) <= most else ""
    note, _ = styled.split(entry.note, most - styled.letters_in(name + tag))
    return replace(entry, name=name, tag=tag, note=note, continued=True)


def _without_boxes(entry: Entry) -> Entry:
    return replace(entry, tallies=())
