"""Read an entry with tags after its name: `Chainmail (2 Armor, bulky)`.

The phrases that may be tags are found here. A game's subclass says what each one means.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import Texts, between, fold, mask_brackets, quoted, split_outside_brackets
from sheetgen.reading.nodes import Mapping, Scalar, child_of

_NOTE_KEYS = ("note", "notes")


@dataclass
class Tagged:
    """Holds an entry, taken apart. Every word of it is in `name`, a tag or the `note`."""

    name: str
    tags: Texts = field(default_factory=dict)  # The values, by key.
    notes: list[str] = field(default_factory=list)
    text: str = ""  # These sentences follow the tags, and are as typed.
    after_commas: set[str] = field(default_factory=set)  # The keys that were not in brackets.
    is_several: bool = False  # As in `Sword (d8), Mail (2 Armor)`.
    may_be_several: bool = False  # `Sword (d8), silvered` is one, and `Sword (d8), rope` two.

    @property
    def note(self) -> str:
        return between("; ", ", ".join(self.notes), self.text)


class TagReader(ABC):
    """Moves the tags that it knows from a name to their keys, and other phrases to the note."""

    @abstractmethod
    def take(self, phrase: str, tags: Texts) -> str:
        """Add the tags that `phrase` gives and `tags` lacks. Return the words that are left."""

    @abstractmethod
    def warnings(self, entry: Tagged) -> Iterator[str]: ...

    def is_same(self, first: str, second: str) -> bool:
        return fold(first) == fold(second)

    def is_like_a_tag(self, phrase: str) -> bool:
        """Tell whether a phrase after a comma shows that the name has ended."""
        return self.take(phrase, {}) != phrase

    def is_only_tags(self, phrase: str) -> bool:
        return not self.take(phrase, {})

    def split(self, text: str) -> Tagged:
        """Take an entry apart. `Headstone, blank` has no tag, so it is all name."""
        pieces = split_outside_brackets(text, ",")
        if len(pieces) < 2:
            return self._split_brackets(text)
        head, *tail = pieces
        tail[-1] = tail[-1].removesuffix(".")
        entry = self._split_brackets(head)
        tail = [each for phrase in tail for each in self._opened(phrase)]
        has_tag = any(self.is_like_a_tag(phrase) for phrase in tail if "(" not in phrase)
        describes = bool(entry.tags and tail) and not any(phrase[0].isupper() for phrase in tail)
        has_another_item = any(self._split_brackets(each).tags for each in tail if "(" in each)
        if has_another_item or not (has_tag or describes):
            return self._split_brackets(text)
        entry.may_be_several = not has_tag
        in_brackets = set(entry.tags)
        left = [self.take(phrase, entry.tags) for phrase in tail]
        entry.notes += filter(None, left)
        entry.after_commas = entry.tags.keys() - in_brackets
        return entry

    def _opened(self, phrase: str) -> list[str]:
        """Split off the phrases in brackets after a tag: `2 charges (petty)`."""
        found = re.fullmatch(r"([^()]+)\((.*)\)", phrase)
        if found and self.is_like_a_tag(found[1].strip()):
            return [found[1].strip(), *split_outside_brackets(found[2], ",;")]
        return [phrase] if phrase else []

    def _split_brackets(self, text: str) -> Tagged:
        entry = Tagged(text)
        # From the right, so that cutting a group out moves none that is still to come.
        for group in reversed(list(re.finditer(r"\(_*\)", mask_brackets(text)))):
            inside = text[group.start() + 1 : group.end() - 1].strip()
            phrases = split_outside_brackets(inside, ",;")
            known = len(entry.tags)
            left = [self.take(phrase, entry.tags) for phrase in phrases]
            gave_tags = len(entry.tags) > known
            after = entry.name[group.end() :].strip(" .")
            if re.match(r"(?:,|or |and )\s*\w", after):
                entry.is_several |= any(self.take(phrase, {}) != phrase for phrase in phrases)
            # Brackets in mid-name that say nothing we know are part of the name.
            if gave_tags or not after:
                entry.notes[:0] = filter(None, left if gave_tags else [inside])
                entry.name = entry.name[: group.start()].rstrip() + entry.name[group.end() :]
        entry.name = entry.name.strip()
        return entry

    def retagged(self, text: str, key: str, value: str) -> str | None:
        """Change one word or number of an entry, so that `key` has it and all else reads as before.

        `Oil (3 uses)` becomes `Oil (2 uses)`, or with a maximum `Oil (3/4 uses)`. With no
        `value`, the tag goes.
        """
        meant = self.split(text)
        if value:
            meant.tags[key] = value
            found = re.finditer("[0-9]+" if value.isdigit() else r"[\w+]+", text)
            tries = [(old, new) for old in found for new in (value, f"{old[0]}/{value}")]
        else:
            patterns = (r"\s*\([^(),]*\)", r",[^(),]*", r"(?<=\()[^(),]*,\s*")
            found = chain(*(re.finditer(each, text) for each in patterns))
            tries = [(old, "") for old in found] if meant.tags.pop(key, None) else []
        for old, new in tries:
            changed = text[: old.start()] + new + text[old.end() :]
            read = self.split(changed)
            if (read.name, read.tags, read.note) == (meant.name, meant.tags, meant.note):
                return changed
        return None

    def after_colon(self, name: str, note: str) -> Texts | None:
        """Read `Axe: d8, bulky` as `Axe (d8, bulky)`, or return None if it has no tags."""
        return {"name": f"{name} ({note})"} if self.split(f"_ ({note})").tags else None

    def expand(self, mapping: Mapping, report: Report) -> Mapping:
        """Write the mapping's tags out as keys, as a record's `expand`."""
        name = mapping.get("name")
        if not isinstance(name, Scalar) or len(name.text) > limits.TEXT:
            return mapping
        place = child_of(mapping.place, "name", name).place
        entry = self.split(name.text.strip())
        if entry.is_several:
            report.error(
                place,
                f"{quoted(name.text)}: this is several things in one entry; give each a line of "
                "its own, or if it is one thing, put all that follows its name in the brackets",
            )
        if entry.may_be_several and not place.lenient:
            report.warn(
                place,
                f"{quoted(name.text)} is read as one thing with a note; put the note in the "
                "brackets, or if it is several things, give each a line of its own",
            )
        if not entry.name:
            return mapping
        expanded = _renamed(mapping, name, entry)
        self._add_tags(expanded, entry, place, report)
        # Another program's export cannot be corrected in our words.
        if not place.lenient:
            entry.tags |= {key: mapping.text(key) for key in mapping.names() if mapping.text(key)}
            for warning in dict.fromkeys(self.warnings(entry)):
                report.warn(place, warning)
        return expanded

    def _add_tags(self, mapping: Mapping, entry: Tagged, place: Place, report: Report) -> None:
        for key, value in entry.tags.items():
            given = mapping.text(key)
            if not given:
                # Format 1.0 took these for part of the name, so they must not make a file fail.
                lenient = place.lenient or key in entry.after_commas
                mapping.pairs = mapping.without(key).pairs
                mapping.add(key, Scalar(place._replace(lenient=lenient), value))
            elif not self.is_same(given, value):
                report.warn(
                    place,
                    f"{key} is {quoted(value)} in the brackets and {quoted(given)} as a key; "
                    "the key is used, so remove one of them",
                )


def _renamed(mapping: Mapping, name: Scalar, entry: Tagged) -> Mapping:
    renamed = Mapping(mapping.place)
    note = entry.note
    for key, value in mapping.pairs:
        if value is name and fold(key.text) == "name":
            value = Scalar(name.place, entry.name)
        elif fold(key.text) in _NOTE_KEYS and isinstance(value, Scalar) and note:
            own = "" if value.null else value.text
            value = Scalar(value.place, between("; ", note, own))
            note = ""
        renamed.pairs.append((key, value))
    if note:
        renamed.add("note", Scalar(name.place, note))
    return renamed
