"""Match what people type, and word the messages about it."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, TypeVar

T = TypeVar("T")
Names = tuple[str, ...]

Texts = dict[str, str]  # Words by their names, such as an entry's tags.
Values = dict[str, Any]  # The keys of a document, or of an entry, as plain data.

Entries = list[Values]
# The most of the user's text that a message shows, or that is compared with a known word.
_EXCERPT = 60
# Combining marks are not word characters, but two half-width signs that become such marks are.
_MANY_MARKS = re.compile(r"((?:[^\w\s\x00-\x7f]|[\uff9e\uff9f]){100})")
# What a terminal would obey, or would let reorder a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_EMPHASIS = re.compile(
    r"""
    (?P<kept>
        (?<=[^\W_]) (?!\*\*[^\W_]) [*_]++ (?=[^\W_])    # within a word, and not bold
      | (?<!\S) [*_]++ (?!\S)                           # standing alone
    )
    | [*_]+
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """Spell a key in the standard way: `Beats used` and `BEATS-USED` are both `beats_used`."""
    return re.sub(r"[\s_-]+", "_", plain(word).casefold())


def plain(word: str) -> str:
    """Strip a keyword or a number of full-width forms, curly quotes and a full stop after it."""
    narrow = normalized("NFKC", word)
    bare = narrow.strip(" “”‘’").removesuffix(".")
    return " ".join(bare.split())


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalize a text in parts, since `unicodedata.normalize` is quadratic in a run of accents."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, part) for part in _MANY_MARKS.split(text))


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """Return the known word that `word` is probably a misspelling of."""
    typed = fold(word)[:_EXCERPT]
    known = list(known)
    # difflib scores two swapped letters low in a short word, as in `nmae`.
    anagrams = [other for other in known if sorted(other) == sorted(typed)]
    matches = anagrams or difflib.get_close_matches(typed, known, 1, likeness)
    return matches[0] if matches else None


def did_you_mean(word: str, names: Iterable[str], likeness: float = 0.65) -> str:
    """Ask after the name that `word` is probably a misspelling of, if there is one."""
    known = {fold(name): name for name in names}
    meant = closest(word, known, likeness)
    return f"did you mean {quoted(known[meant])}?" if meant else ""


def suggest(word: str, known: Collection[str], others: str = "") -> str:
    """Suggest the closest known word, or else all of them."""
    return did_you_mean(word, known) or f"use {listed(known, 'or')}{others}"


def quoted(text: str) -> str:
    """Quote the user's text for a message, as one short line that cannot steer a terminal."""
    line = "".join(letter if letter.isprintable() else " " for letter in text[:_EXCERPT])
    return f'"{line}..."' if len(text) > _EXCERPT else f'"{line}"'


def escaped(name: object) -> str:
    """Return a file's name, with any control character spelled out as `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(name))


def listed(things: Iterable[object], conjunction: str = "and") -> str:
    """Write `a, b and c`, for a message."""
    *others, last = map(str, things)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def between(gap: str, *parts: object) -> str:
    """Join the parts that are not empty."""
    return gap.join(str(part) for part in parts if part)


def some_of(things: Sequence[object], most: int = 6) -> str:
    """List at most `most` entries: `a, b and 7 more`."""
    if len(things) <= most:
        return listed(things)
    return listed([*things[: most - 1], f"{len(things) - most + 1:,} more"])


def unique(things: Iterable[T]) -> list[T]:
    """Leave out each thing that has come before."""
    return list(dict.fromkeys(things))


def one_line(text: str) -> str:
    return " ".join(text.split())


def some_quoted(names: Iterable[str], most: int = 6) -> str:
    """List some of the user's names, each once."""
    return some_of(unique(map(quoted, names)), most)


def counted(number: int, noun: str) -> str:
    """Write `1 page` or `1,200 pages`, for a message."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def without_emphasis(text: str) -> str:
    """Remove Markdown's bold and italic marks. Those of `2*3` and `a * b` are not such."""
    return _EMPHASIS.sub(r"\g<kept>", text)


def split_outside_brackets(text: str, separators: str) -> list[str]:
    """Return the non-empty pieces of `text`. A bracket that never closes protects nothing."""
    masked = re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "_", mask_brackets(text))  # `1,200 gp`
    runs = re.finditer(f"[^{re.escape(separators)}]+", masked)
    pieces = (text[run.start() : run.end()].strip() for run in runs)
    return [piece for piece in pieces if piece]


def mask_brackets(text: str) -> str:
    """Hide what is in round brackets, so that a search finds only what is outside.

    The length stays the same: `Axe (d8, old), rope` becomes `Axe (_______), rope`.
    """
    opened: list[int] = []
    ends = {}
    for bracket in re.finditer(r"[()]", text):
        if bracket[0] == "(":
            opened.append(bracket.end())
        elif opened:
            ends[opened.pop()] = bracket.start()
    masked = list(text)
    done = 0
    for start, end in sorted(ends.items()):
        if start > done:  # An inner pair is hidden already.
            masked[start:end] = "_" * (end - start)
            done = end
    return "".join(masked)


def in_natural_order(name: str) -> list[str | int]:
    """Return a key that sorts `hero 2` before `hero 10`."""
    runs = re.split(r"([0-9]+)", name.casefold())
    return [int(run) if index % 2 else run for index, run in enumerate(runs)]


def unaccented(text: str) -> str:
    """Spell `text` as it is typed on a keyboard that lacks its accents.

    >>> unaccented("siła força Rüstung")
    'sila forca Rustung'
    """
    letters = unicodedata.normalize("NFD", text.replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def argument_text(argument: str) -> str:
    """Restore an argument's accents, which outside a UTF-8 locale arrive as escaped bytes."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def batched(things: Sequence[T], size: int) -> list[Sequence[T]]:
    """Cut a list into runs, as `itertools.batched` does from Python 3.12."""
    return [things[at : at + size] for at in range(0, len(things), size)]
