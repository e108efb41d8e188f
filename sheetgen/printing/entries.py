"""The user's text as the templates list it, and how to cut it between two pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

# What an entry's line costs beyond its letters, in characters.
_LINE_COST = 20
# The least of an entry that is worth showing.
_SHORTEST = 100


@dataclass(frozen=True)
class Entry:
    """A line of a list. `tag` is a word at its right; `style` is a CSS class."""

    name: str
    note: str = ""
    tag: str = ""
    numbers: tuple[int, ...] = ()  # Of the slots that it fills.
    style: str = ""
    continued: bool = False

    @property
    def length(self) -> int:
        """How many characters it has."""
        return len(self.name) + len(self.note) + len(self.tag)


def split_text(text: str, most: int) -> tuple[str, str]:
    """At most `most` characters, and the rest. Only a huge word is cut in the middle.

    >>> split_text("one two three", 9)
    ('one two', 'three')
    """
    if len(text) <= most:
        return text, ""
    if whole_words := re.match(r"(?s).*\s", text[: most + 1]):
        cut = whole_words.end()
    elif re.search(r"\s", text[:_SHORTEST]):
        cut = 0
    else:
        cut = most
    return text[:cut].rstrip(), text[cut:].strip()


def split_entries(entries: Sequence[Entry], most: int) -> tuple[list[Entry], list[Entry]]:
    """What fits in `most` characters, and in full each entry that was shortened or left out.

    The longest notes give way first, so that one essay does not push a whole list off the page:

    >>> shown, rest = split_entries([Entry("Essay", "word " * 200), Entry("Rope")], 300)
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
            rest.append(entry)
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
    name, _ = split_text(entry.name, most)
    tag = entry.tag if len(name) + len(entry.tag) <= most else ""
    note, _ = split_text(entry.note, most - len(name) - len(tag))
    return replace(entry, name=name, tag=tag, note=note, continued=True)
