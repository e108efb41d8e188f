"""The words in brackets after an item or an attack: `Chainmail (2 Armor, bulky)`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.words import (
    fold,
    mask_brackets,
    quoted,
    split_outside_brackets,
    without_emphasis,
)
from sheetgen.games.cairn.damage import spelled
from sheetgen.reading.nodes import Mapping, Scalar

_BETWEEN = r"(?: and | ?/ ?| +|$)"
# These may follow a known word without changing what it means.
_HARMLESS = ("", "each", "ranged", "melee", "thrown", "heavy", "light")


class Split(NamedTuple):
    title: str
    found: dict[str, str]  # The values of the known words, by key.
    unknown: list[str]
    is_several: bool = False


@dataclass
class Brackets:
    """Moves the words that it knows from a name to their keys, and the rest to the note."""

    # A pattern for each key. Its group is the value; without one, the value is true.
    tags: dict[str, str]
    # Warnings about what was not understood.
    doubts: Callable[[Split], Iterator[str]]

    def __call__(self, entry: Mapping, report: Report) -> Mapping:
        name = entry.get("name")
        if not isinstance(name, Scalar) or len(name.text) > limits.TEXT:
            return entry
        name.place = name.place.with_path((*entry.place.path, "name"))
        split = self.split(name.text.strip())
        if split.is_several:
            message = "this is several things in one entry; give each a line of its own"
            report.error(name.place, f"{quoted(name.text)}: {message}")
        if not split.title:
            return entry
        expanded, note = Mapping(entry.place), ", ".join(split.unknown)
        for key, value in entry.pairs:
            if value is name:
                value = Scalar(name.place, split.title)
            elif fold(key.text) in ("note", "notes") and isinstance(value, Scalar):
                value, note = Scalar(value.place, "; ".join(filter(None, [note, value.text]))), ""
            expanded.pairs.append((key, value))
        if note:
            expanded.add("note", Scalar(name.place, note))
        for word, text in split.found.items():
            if not (given := entry.text(word)):
                expanded.add(word, Scalar(name.place, text))
            elif spelled(given) != spelled(text):
                report.warn(
                    name.place,
                    f"{word} is {quoted(text)} in the brackets and {quoted(given)} as a key; "
                    "the key is used, so remove one of them",
                )
        given_too = {word: entry.text(word) for word in self.tags if entry.text(word)}
        for warning in self.doubts(split._replace(found=split.found | given_too)):
            report.warn(name.place, warning)
        return expanded

    def after_colon(self, name: str, note: str) -> dict[str, str] | None:
        """`Axe: d8, bulky` means what `Axe (d8, bulky)` does."""
        bracketed = f"{name} ({note})"
        return {"name": bracketed} if self.split(f"_ ({note})").found else None

    def split(self, text: str) -> Split:
        title, found, unknown, is_several = text, dict[str, str](), list[str](), False
        for group in reversed(list(re.finditer(r"\(_*\)", mask_brackets(text)))):
            inside, known = text[group.start() + 1 : group.end() - 1], len(found)
            pieces = split_outside_brackets(inside, ",;")
            left = [self.take(piece, found) for piece in pieces]
            after = title[group.end() :].strip(" .")
            is_tagged = any(self.take(piece, {}) != piece for piece in pieces)
            is_several |= is_tagged and bool(re.match(r"(?:,|or |and )\s*\w", after))
            # Brackets in mid-name that say nothing we know are part of the name.
            if len(found) > known or not after:
                unknown[:0] = filter(None, left if len(found) > known else [inside.strip()])
                title = title[: group.start()].rstrip() + title[group.end() :]
        return Split(title.strip(), found, unknown, is_several)

    def take(self, piece: str, found: dict[str, str]) -> str:
        """Returns what is left. It is all or nothing, so `ignores 1 Armor` gives no Armor."""
        rest, taken = without_emphasis(piece).strip(), dict[str, str]()
        while not (taken and rest.lower() in _HARMLESS):
            for key, pattern in self.tags.items():
                word = re.match(rf"(?:{pattern}){_BETWEEN}", rest, re.IGNORECASE)
                if word and key not in taken and key not in found:
                    taken[key], rest = next(filter(None, word.groups()), "true"), rest[word.end() :]
                    break
            else:
                return piece
        found.update(taken)
        return rest
