"""The user's text as the templates list it, and how to cut it between two pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

# What a line costs beyond its letters, and the least of an entry that is worth showing.
_LINE = 20
_LEAST = 100


@dataclass(frozen=True)
class Entry:
    """A line of a list. `tag` is a word at its right; `style` is a CSS class."""

    name: str
    note: str = ""
    tag: str = ""
    numbers: tuple[int, ...] = ()
    style: str = ""
    continued: bool = False

    @property
    def length(self) -> int:
        return len(self.name) + len(self.note) + len(self.tag)


def split_text(text: str, most: int) -> tuple[str, str]:
    """At most `most` characters and the rest, parted between words if there is a place."""
    if len(text) <= most:
        return text, ""
    gap = re.match(r"(?s).*\s", text[: most + 1])
    cut = gap.end() if gap else 0 if re.search(r"\s", text[:_LEAST]) else most
    return text[:cut].rstrip(), text[cut:].strip()


def split_entries(entries: Sequence[Entry], most: int) -> tuple[list[Entry], list[Entry]]:
    """What fits in `most` characters, and in full each entry that was shortened or left out.

    The longest notes give way first, so that one essay does not push a whole list off the page.
    """
    room, each = most - _LINE * len(entries), most
    for done, length in enumerate(sorted(entry.length for entry in entries)):
        if length > (share := room // (len(entries) - done)):
            each = max(share, _LEAST)
            break
        room -= length
    shown, rest = [], []
    left = most
    for entry in entries:
        left -= min(entry.length, each) + _LINE
        # A numbered slot is part of the rules, so it stays while anything does.
        stays = left >= 0 or bool(entry.numbers and most)
        if stays:
            shown.append(entry if entry.length <= each else _shortened(entry, each))
        if not stays or entry.length > each:
            rest.append(entry)
    return shown, rest


def _shortened(entry: Entry, most: int) -> Entry:
    name, _ = split_text(entry.name, most)
    tag = entry.tag if len(name) + len(entry.tag) <= most else ""
    note, _ = split_text(entry.note, most - len(name) - len(tag))
    return replace(entry, name=name, tag=tag, note=note, continued=True)
