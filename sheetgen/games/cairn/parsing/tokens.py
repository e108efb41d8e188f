"""A stat line or an item is split into tokens, which remember where they stand in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheetgen.games.cairn.damage import DICE, MODIFIER

_LETTER = r"[^\W\d_]"
_JOINING_MARKS = ("&", "/", "+", "-", "–", "—", ":")
_CLOSING = {"(": ")", "[": "]"}


class Token(NamedTuple):
    """A group is a pair of brackets with all that is in them. A stop ends a sentence."""

    kind: str  # It is "group", or one of the kinds in `token_pattern`.
    text: str
    start: int
    end: int
    meaning: str = ""  # A word has this from the vocabulary.
    is_label: bool = False  # It names a score.
    inside: tuple["Token", ...] = ()

    @property
    def is_denial(self) -> bool:
        return self.meaning in ("without", "ignores")

    @property
    def is_amount(self) -> bool:
        return self.kind in ("number", "dice")

    @property
    def is_joiner(self) -> bool:
        """A joiner may stand between two things, and says nothing of either."""
        return self.meaning in ("and", "or") or self.text in _JOINING_MARKS

    @property
    def may_be_counted(self) -> bool:
        """A die before a plural may count it: `d4 potions`."""
        is_plural = self.kind == "word" and bool(re.search("[^su]s$", self.text, re.IGNORECASE))
        return is_plural and self.meaning != "paired"

    @property
    def is_whole_number(self) -> bool:
        """A range or a fraction is not one."""
        return bool(re.fullmatch(r"\+?[0-9]{1,9}", self.text))


def token_pattern(phrases: Iterable[str], labels: Iterable[str]) -> re.Pattern[str]:
    """A known phrase, such as `hit points`, is one word."""
    phrase = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    label = "|".join(map(re.escape, labels))
    kinds = {
        # In `Newts d6 - 3 HP` the 3 belongs to its label, but in `d6+3 HP` to the die.
        "dice": rf"(?<![^\W_]){DICE}(?:(?! [+-] ?[0-9]+ ?(?:{label})\b){MODIFIER})?(?![0-9])",
        # Anything that starts like a number, so that `4-6 HP` is questioned, not read as 6.
        "number": r"(?:(?<![\w)])[-+~–])?[0-9]+(?:(?:\.| to | or | ?[-–/+] ?)[0-9]+)*[+?%]?",
        "word": rf"(?:{phrase})\b|(?:mr|mrs|dr|st|vs)\.|{_LETTER}+(?:[-'’]{_LETTER}+)*",
        "separator": r"[,;|•\n]",
        "stop": r"[.!?]+[\"”’]?(?=\s|$)",
        "mark": r"\S",
    }
    return re.compile("|".join(f"(?P<{kind}>{each})" for kind, each in kinds.items()), re.I)


def grouped(tokens: Sequence[Token], text: str) -> list[Token]:
    """Make each outermost pair of brackets one group."""
    ends = _bracket_ends(tokens)
    result = []
    index = 0
    while index < len(tokens):
        first = tokens[index]
        last = ends.get(index, index)
        if last == index:
            result.append(first)
        else:
            is_closed = tokens[last].text in _CLOSING.values()
            inside = tuple(tokens[index + 1 : last if is_closed else last + 1])
            end = tokens[last].end
            result.append(Token("group", text[first.start : end], first.start, end, inside=inside))
        index = last + 1
    return result


def _bracket_ends(tokens: Sequence[Token]) -> dict[int, int]:
    ends = {}
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token.text in _CLOSING:
            opened.append(index)
        elif opened and token.text == _CLOSING[tokens[opened[-1]].text]:
            ends[opened.pop()] = index
    for index in opened:
        # A copy that stopped short, as in `nails (d6`, has only one reading.
        if index + 2 == len(tokens) and tokens[-1].kind == "dice":
            ends[index] = index + 1
    return ends


def labels_with_numbers(tokens: Iterable[Token]) -> Iterator[str]:
    """Yield the scores that seem to be given here: each label that has a number beside it."""
    words = [token for token in tokens if token.text not in (":", "=")]
    for first, second in pairwise(words):
        for label, number in ((first, second), (second, first)):
            if label.is_label and number.kind == "number":
                yield label.meaning
