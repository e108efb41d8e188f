"""The words in brackets after an item or an attack: `Chainmail (2 Armor, bulky)`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sheetgen.problems import Report
from sheetgen.reading.nodes import Mapping, Scalar
from sheetgen.shapes.scalars import NAME
from sheetgen.words import fold, mask_brackets, quoted, split_outside_brackets

# A pattern for each key that the brackets may give. Its group is the value; without one, true.
Tags = dict[str, str]


@dataclass
class Brackets:
    """Moves the words that it knows from a name to their keys, and the rest to the note."""

    tags: Tags
    doubt: Callable[[str], str | None] = lambda _: None  # A warning about a leftover, if any.

    def __call__(self, entry: Mapping, report: Report) -> Mapping:
        name = entry.get("name")
        if not isinstance(name, Scalar) or len(name.text) > NAME.most * 50:
            return entry
        title, found, unknown = self.split(name.text.strip())
        if not title:
            return entry
        expanded = Mapping(entry.place)
        for key, value in entry.pairs:
            if value is name:
                value = Scalar(name.place, title)
            elif fold(key.text) in ("note", "notes") and isinstance(value, Scalar) and unknown:
                value = Scalar(value.place, "; ".join(filter(None, [unknown, value.text])))
                unknown = ""
            expanded.pairs.append((key, value))
        for word, text in {**found, "note": unknown}.items():
            given = entry.text(word)
            if text and not given:
                expanded.add(word, Scalar(name.place, text))
            elif text and word != "note" and fold(given) != fold(text):
                report.warn(
                    name.place,
                    f"{word} is {quoted(text)} in the brackets and {quoted(given)} as a key; "
                    "the key is used, so remove one of them",
                )
        for piece in split_outside_brackets(self.split(name.text)[2], ","):
            if warning := self.doubt(piece):
                report.warn(name.place, warning)
        return expanded

    def split(self, text: str) -> tuple[str, dict[str, str], str]:
        """The name, the values of known words by key, and the words left over."""
        groups = list(re.finditer(r"\(_*\)", mask_brackets(text)))
        title, found, unknown = text, dict[str, str](), list[str]()
        for group in reversed(groups):
            inside, before = text[group.start() + 1 : group.end() - 1], dict(found)
            pieces = [p for p in split_outside_brackets(inside, ",;") if not self.take(p, found)]
            # Brackets in mid-name that say nothing we know are part of the name.
            if found != before or not title[group.end() :].strip(" ."):
                unknown[:0] = pieces if found != before else [inside.strip()]
                title = title[: group.start()].rstrip() + title[group.end() :]
        return title.strip(), found, ", ".join(filter(None, unknown))

    def take(self, piece: str, found: dict[str, str]) -> bool:
        """Take a piece only if all of it is known: `ignores 1 Armor` gives no Armor."""
        rest, taken = re.sub(r"[*_]", "", piece).strip(), {}
        while rest:
            for key, pattern in self.tags.items():
                if word := re.match(rf"(?:{pattern})(?: +|$)", rest, re.IGNORECASE):
                    if key in taken or key in found:
                        return False
                    taken[key] = next(filter(None, word.groups()), "true")
                    rest = rest[word.end() :]
                    break
            else:
                return False
        found.update(taken)
        return True
