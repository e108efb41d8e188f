"""Measure and cut a text as blocks of styled spans, so that bold stays bold on both sides."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from sheetgen.core.words import Names, one_line

# A word with more letters than this before a cut is cut in the middle. Chinese has no spaces.
_LONGEST_WORD = 60
_LONGEST_SIGNATURE = 70
_RUNNING = ("paragraph", "item", "quote")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


Spans = tuple[Span, ...]


class TextTable(NamedTuple):
    rows: tuple[tuple[Spans, ...], ...]
    alignments: Names  # For each column: "start", "center" or "end".


@dataclass(frozen=True)
class Block:
    """A block is a paragraph with its line breaks, an item of a list, a heading or the like."""

    spans: Spans = ()
    role: Literal["paragraph", "item", "heading", "table", "quote", "rule"] = "paragraph"
    marker: str = ""  # An item's dash or number. The rest of an item that was cut has none.
    level: int = 0  # How far an item is indented, or how many # a heading has.
    after_gap: bool = False  # An empty line came before it.
    table: TextTable | None = None  # It is never cut. Its `spans` have all of its cells.
    is_done: bool | None = None  # A task has a box in place of a marker.

    @property
    def text(self) -> str:
        return text_of(self.spans)


StyledText = tuple[Block, ...]


def text_of(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def joined_spans(parts: Iterable[Iterable[Span]], gap: str = " · ") -> Spans:
    """Put `gap` between the parts."""
    return tuple(span for part in parts for span in (Span(gap), *part))[1:]


def as_typed(text: str) -> StyledText:
    return (Block((Span(text),)),) if text else ()


def is_right_to_left(text: str) -> bool:
    """Go by the first letter, which is Unicode's rule for a paragraph (UAX 9, P2)."""
    classes = map(unicodedata.bidirectional, text)
    return next((each for each in classes if each in ("L", "R", "AL")), "L") != "L"


def letters_in(text: str) -> int:
    """Count the characters that are not spaces, since a layout keeps those."""
    return sum(map(len, text.split()))


def length(text: StyledText) -> int:
    return sum(letters_in(block.marker + block.text) for block in text)


def split_plain(text: str, most: int) -> tuple[str, str]:
    """Return at most `most` letters, and the rest. Only a huge word is cut in the middle.

    >>> split_plain("one two three", 8)
    ('one two', 'three')
    """
    if letters_in(text) <= most:
        return text, ""
    cut = [letter.start() for letter in re.finditer(r"\S", text)][max(most, 0)]
    into_a_word = len(re.split(r"\s", text[:cut])[-1])
    if into_a_word <= _LONGEST_WORD:
        cut -= into_a_word
    return text[:cut].rstrip(), text[cut:]


def split(text: StyledText, most: int) -> tuple[StyledText, StyledText]:
    """Cut as `split_plain` does. A heading stays with what it heads."""
    room = most
    for index, block in enumerate(text):
        letters = length((block,))
        if letters <= room:
            room -= letters
            continue
        head, tail = list(text[:index]), list(text[index:])
        shown, rest = split_plain(block.text, room - len(block.marker))
        if shown and block.role not in ("heading", "table"):
            head.append(replace(block, spans=_slice(block.spans, 0, len(shown))))
            spans = _slice(block.spans, len(block.text) - len(rest), len(block.text))
            tail[0] = replace(block, spans=spans, marker="", is_done=None)
        while head and head[-1].role == "heading":
            tail.insert(0, head.pop())
        return tuple(head), tuple(tail)
    return text, ()


def opening(text: StyledText, most: int = 260) -> StyledText:
    """Return as many whole sentences of the first paragraph as have at most `most` characters.

    >>> [block.text for block in opening(as_typed("She lied. Then she ran. Far."), 24)]
    ['She lied. Then she ran.']
    """
    first = next((block for block in text if block.role in _RUNNING), Block())
    ends = re.finditer(r"[.!?][”’\"')]*(?=\s)|[。！？]|\Z", first.text)
    end = max((found.end() for found in ends if found.end() <= most), default=0)
    return (Block(_slice(first.spans, 0, end)),) if end else ()


def side_by_side(*parts: str | StyledText) -> StyledText:
    """Set texts on one line, with a dot between them. A plain one is taken as typed."""
    texts = (as_typed(part) if isinstance(part, str) else part for part in parts)
    blocks = (block for text in texts for block in text)
    spans = joined_spans((Span(f"{block.marker} ".lstrip()), *block.spans) for block in blocks)
    return (Block(spans),) if spans else ()


def brief(name: str, most: int = 35) -> str:
    """Return the first words of a long name, for a running head.

    >>> brief("Maximiliana Featherstonehaugh, Ninth Warden of the Marches")
    'Maximiliana Featherstonehaugh, Ninth'
    """
    return split_plain(one_line(name), most)[0] or name[:most]


def ends_in_a_signature(text: StyledText) -> bool:
    """Say whether the last paragraph is short, with an empty line above it."""
    last = text[-1] if text else Block()
    return last.role == "paragraph" and last.after_gap and len(last.text) < _LONGEST_SIGNATURE


def _slice(spans: Spans, start: int, end: int) -> Spans:
    sliced = []
    for span in spans:
        if text := span.text[max(start, 0) : max(end, 0)]:
            sliced.append(span._replace(text=text))
        start -= len(span.text)
        end -= len(span.text)
    return tuple(sliced)
