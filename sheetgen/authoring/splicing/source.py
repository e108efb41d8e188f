"""Parse a YAML text, and keep the position of each of its values."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, Literal, NamedTuple

import yaml

from sheetgen.core.words import batched
from sheetgen.reading.yaml_file import LOADER

# A value to write. Every leaf is text.
Data = str | list["Data"] | dict[str, "Data"]
Sort = Literal["text", "alias", "list", "mapping"]

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_ANCHOR_OR_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*[ \t]*)*")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_STARTS: dict[type, Sort] = {
    yaml.ScalarEvent: "text",
    yaml.AliasEvent: "alias",
    yaml.SequenceStartEvent: "list",
    yaml.MappingStartEvent: "mapping",
}


class Event(NamedTuple):
    """An event is a value, or the end of a collection. What a file means is a row of them."""

    sort: Sort | Literal["end"]
    text: str = ""


END = Event("end")


@dataclass(eq=False)
class Part:
    """A part is one value. A mapping's children are its keys and values in turn."""

    sort: Sort
    text: str
    style: str  # A text's quote or block sign; "flow" for a collection in brackets.
    anchor: str | None
    start: int
    body: int  # After any anchor or tag.
    end: int
    events: range
    parent: "Part | None"
    children: list["Part"] = field(default_factory=list)

    @cached_property
    def entries(self) -> list[Sequence["Part"]]:
        return batched(self.children, 2 if self.sort == "mapping" else 1)

    @property
    def is_in_brackets(self) -> bool:
        return bool(self.parent and self.parent.style == "flow")

    @property
    def is_block_text(self) -> bool:
        return self.style in ("|", ">")


class Source:
    """Holds a text with its parts. Raises yaml.YAMLError if the text cannot be parsed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.events: list[Event] = []
        self.parts: dict[int, Part] = {}  # By the index of each one's first event.
        self._line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
        events = yaml.parse(text, LOADER)
        self.roots = [
            self._part(next(events), events, None)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]

    @cached_property
    def newline(self) -> str:
        found = re.search("\r\n|\r|\n", self.text)
        return found[0] if found else "\n"

    def line_start(self, position: int) -> int:
        return self._line_starts[bisect(self._line_starts, position) - 1]

    def line_end(self, position: int) -> int:
        found = _LINE_END.search(self.text, position)
        return found.start() if found else len(self.text)

    def column(self, position: int) -> int:
        """Return the column, counted from 0."""
        return position - self.line_start(position)

    def comments(self, start: int, end: int) -> list[str]:
        return _COMMENT.findall(self._without_texts, start, end)

    def sign_before(self, sign: str, part: Part) -> int:
        """Return the position of the dash or the colon that `part` follows."""
        return self._punctuation.rfind(sign, 0, part.start)

    @cached_property
    def _without_texts(self) -> str:
        masked = list(self.text)
        for part in self.parts.values():
            if part.sort == "text":
                # A block's first line may have a comment after its sign.
                start = self.line_end(part.body) if part.is_block_text else part.body
                masked[start : part.end] = "x" * max(part.end - start, 0)
        return "".join(masked)

    @cached_property
    def _punctuation(self) -> str:
        return _COMMENT.sub(lambda found: " " * len(found[0]), self._without_texts)

    def _part(self, event: Any, events: Iterator[Any], parent: Part | None) -> Part:
        sort = _STARTS[type(event)]
        start, end = self._position(event.start_mark), self._position(event.end_mark)
        body = start
        if sort != "alias" and (event.anchor or event.tag):
            body = min(_ANCHOR_OR_TAG.match(self.text, start).end(), end)  # type: ignore[union-attr]
        text = event.anchor if sort == "alias" else getattr(event, "value", "")
        style = "flow" if getattr(event, "flow_style", False) else getattr(event, "style", "")
        anchor = None if sort == "alias" else event.anchor
        part = Part(sort, text, style or "", anchor, start, body, end, range(0), parent)
        first = len(self.events)
        self.parts[first] = part
        self.events.append(Event(sort, text))
        if sort in ("list", "mapping"):
            while not isinstance(event := next(events), yaml.CollectionEndEvent):
                part.children.append(self._part(event, events, part))
            self.events.append(END)
            # The parser ends a block at whatever comes next, past any comments.
            part.end = self._position(event.end_mark)
            if part.end <= self._position(event.start_mark):
                part.end = part.children[-1].end
        elif part.is_block_text:
            part.end = start + len(self.text[start:end].rstrip())
        part.events = range(first, len(self.events))
        return part

    def _position(self, mark: Any) -> int:
        if mark.line >= len(self._line_starts):
            return len(self.text)
        return int(self._line_starts[mark.line] + mark.column)


def events_of(data: Data) -> list[Event]:
    if isinstance(data, str):
        return [Event("text", data)]
    if isinstance(data, list):
        return [Event("list"), *chain.from_iterable(map(events_of, data)), END]
    events = [Event("mapping")]
    for key, value in data.items():
        events += events_of(key) + events_of(value)
    return [*events, END]


def meaning(events: list[Event]) -> list[Event]:
    """Leave out what we never read: spaces around a text, and an empty value's sort."""
    kept: list[Event] = []
    for event in events:
        if event == END and kept[-1].sort in ("list", "mapping"):
            kept[-1] = Event("text")
        else:
            kept.append(event._replace(text=event.text.strip()))
    return kept
