"""Small helpers for matching what people type and for wording messages."""

import difflib
import re
import unicodedata
from collections.abc import Iterable


def fold(word: str) -> str:
    """`Beats used`, `beats-used` and `BEATS_USED` are one key."""
    return re.sub(r"[\s_-]+", "_", plain(word).casefold())


def plain(word: str) -> str:
    """A keyword or a number, less full-width forms, curly quotes and a full stop after it."""
    return " ".join(unicodedata.normalize("NFKC", word).strip(" “”‘’").removesuffix(".").split())


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    typed, known = fold(word)[:60], list(known)
    swapped = [other for other in known if sorted(other) == sorted(typed)]
    return next(iter(swapped or difflib.get_close_matches(typed, known, 1, likeness)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    known = list(known)
    match = closest(word, known)
    return f'did you mean "{match}"?' if match else f"use {listed(known, 'or')}"


def quoted(text: str) -> str:
    """The user's text inside a message: one short line that cannot steer a terminal."""
    line = "".join(c if c.isprintable() else " " for c in text[:60])
    return f'"{line}..."' if len(text) > 60 else f'"{line}"'


def listed(things: Iterable[object], joint: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def without_emphasis(text: str) -> str:
    """Less Markdown's bold and italic marks. One inside a word is no such mark."""
    return re.sub(r"\*\*|(?<![^\W_])[*_]|[*_](?![^\W_])", "", text)


def split_outside_brackets(text: str, separators: str) -> list[str]:
    """The non-empty pieces of `text`. A bracket that never closes protects nothing."""
    masked = mask_brackets(text)
    pieces = re.finditer(f"[^{re.escape(separators)}]+", masked)
    return [piece for found in pieces if (piece := text[found.start() : found.end()].strip())]


def mask_brackets(text: str) -> str:
    """`text` with the inside of each matched pair of round brackets turned to underscores."""
    opened: list[int] = []
    pairs: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[()]", text):
        if bracket[0] == "(":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, bracket.start()))
    masked = list(text)
    for start, end in pairs:
        masked[start:end] = "_" * (end - start)
    return "".join(masked)
