"""Cut a list between two pages, and share a row among short entries."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetgen.printing.entries import Entry
from sheetgen.printing.text import styled

# In letters. An entry's line costs this much beyond its words.
_LINE_COST = 20
# Less of an entry than this is not worth showing.
_SHORTEST = 85
# A row of details holds this much, and each has some room beyond its words for a pencil.
_ROW, _FOR_PENCIL = 88, 16


def split_entries(entries: Sequence[Entry], most: int) -> tuple[list[Entry], list[Entry]]:
    """Return what fits in `most` letters, and in full each entry that was shortened or left out.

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
            rest.append(replace(entry, tallies=(), field="") if stays else entry)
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
