"""Describe the entries of a sheet's lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheetgen.core.words import Texts
from sheetgen.printing.pdf.field_names import LONGEST_NAME
from sheetgen.printing.pdf.typing_font import can_be_typed
from sheetgen.printing.text import styled
from sheetgen.printing.text.markdown import parse
from sheetgen.printing.text.styled import StyledText

# A row of details holds this much, and each has some room beyond its words for a pencil.
_ROW, _FOR_PENCIL = 88, 16
_BESIDE = 24  # This many letters can stand beside an entry's name.


class Tally(NamedTuple):
    """A tally is something that runs out, and gets a box for each: `3 uses`."""

    label: str
    number: int
    field: str  # What its form fields are called, in English.
    spent: int = 0

    @classmethod
    def of(cls, item: str, unit: str, label: str, number: int, spent: int = 0) -> "Tally":
        return cls(label, number, f"{item[:LONGEST_NAME]} {unit}", spent)


class FreeSlots(NamedTuple):
    number: int
    field: str


@dataclass(frozen=True)
class Entry:
    """An entry is a line of a list. `tag` is a word at its right, and `style` is a CSS class."""

    name: str
    note: StyledText = ()
    tag: str = ""
    numbers: Sequence[int] = ()  # Of the slots that it fills.
    groups: Sequence[str] = ()  # For each of those, the name of any group that it starts.
    style: str = ""
    die: str = ""
    tallies: Sequence[Tally] = ()
    free: FreeSlots | None = None
    continued: bool = False
    quantity: int | None = None
    field: str = ""  # A form calls it this, such as `Item 3`.

    @property
    def short_name(self) -> str:
        return self.name[:LONGEST_NAME]

    @property
    def length(self) -> int:
        return styled.letters_in(self.name + self.tag) + styled.length(self.note)

    @property
    def has_tag_at_the_right(self) -> bool:
        """Say whether the tag is short enough. A longer one follows the name, in brackets."""
        return len(self.tag) <= _BESIDE

    @property
    def run_in(self) -> StyledText:
        """Return the note's first paragraph for the entry's line, unless boxes leave no room."""
        first = self.note[:1]
        if not first or first[0].role != "paragraph":
            return ()
        return () if self.tallies and len(first[0].text) > _BESIDE else first

    def shortened(self, most: int) -> "Entry":
        name, _ = styled.split_plain(self.name, most)
        tag = self.tag if styled.letters_in(name + self.tag) <= most else ""
        note, _ = styled.split(self.note, most - styled.letters_in(name + tag))
        return replace(self, name=name, tag=tag, note=note, continued=True)


def labelled(values: Texts, markdown: bool | None) -> list[Entry]:
    """Turn a character's own details into the entries of a list."""
    return [Entry(label, parse(text, markdown)) for label, text in values.items()]


def fits_a_field(detail: Entry, letters: int) -> bool:
    """Say whether a form can change a detail, which takes one short line in our own typeface."""
    text = "\n".join(block.text for block in detail.note)
    return not detail.continued and len(detail.name + text) <= letters and can_be_typed(text)


def in_rows(entries: Sequence[Entry]) -> Iterator[tuple[Entry, float]]:
    """Yield each entry with its share of a row. Every row is full."""

    def room(*entries: Entry) -> int:
        return sum(entry.length + _FOR_PENCIL for entry in entries)

    rows: list[list[Entry]] = []
    for entry in entries:
        if not rows or room(*rows[-1], entry) > _ROW:
            rows.append([])
        rows[-1].append(entry)
    for row in rows:
        yield from ((entry, room(entry) / room(*row)) for entry in row)
