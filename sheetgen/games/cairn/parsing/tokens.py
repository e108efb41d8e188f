"""Split a stat line or an item into tokens, which remember where they stand in it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheetgen.games.cairn.damage import DICE, MODIFIER

_LETTER = r"[^\W\d_]"
_JOINING_MARKS = ("&", "/", "+", "-", "–", "—", ":")
_CLOSING = {"(": ")", "[": "]"}


class Token(NamedTuple):
    """A token is a word, a number, dice, a mark or a group.

    A group is a pair of brackets with all that is in them. A stop ends a sentence.
    """

    kind: str  # It is "group", or one of the kinds in `token_pattern`.
    text: str
    start: int
    end: int
    meaning: str = ""  # A word has this from the vocabulary.
    is_label: bool = False  # It names a score.
    inside: tuple["Token", ...] = ()

    @property
    def contents(self) -> tuple["Token", ...]:
        """Return what a group holds, or else the token itself."""
        return self.inside or (self,)

    @property
    def is_denial(self) -> bool:
        return self.meaning in ("without", "ignores")

    @property
    def is_unknown_word(self) -> bool:
        return self.kind == "word" and not self.meaning

    @property
    def is_amount(self) -> bool:
        return self.kind in ("number", "dice")

    @property
    def is_conjunction(self) -> bool:
        return self.meaning in ("and", "or")

    @property
    def is_joiner(self) -> bool:
        """Tell whether it may stand between two things, and say nothing of either."""
        return self.is_conjunction or self.text in _JOINING_MARKS

    @property
    def may_be_counted(self) -> bool:
        """Tell whether it is a plural that a die before it may count: `d4 potions`."""
        is_plural = self.kind == "word" and bool(re.search("[^su]s$", self.text, re.IGNORECASE))
        return is_plural and self.meaning != "paired"

    @property
    def is_whole_number(self) -> bool:
        """Tell whether it is one plain number, which a range or a fraction is not."""
        return bool(re.fullmatch(r"\+?[0-9]{1,9}", self.text))


Tokens = Sequence[Token]


def token_pattern(phrases: Iterable[str], labels: Iterable[str]) -> re.Pattern[str]:
    """Make the pattern that finds tokens. A known phrase, such as `hit points`, is one word."""
    phrase = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    label = "|".join(map(re.escape, labels))
    kinds = {
        # In `Newts d6 - 3 HP` the 3 belongs to its label, but in `d6+3 HP` to the die.
        "dice": rf"(?<![^\W_]){DICE}(?:(?! [+-] ?[0-9]+ ?(?:{label})\b){MODIFIER})?(?![0-9])",
        # Anything that starts like a number, so that `4-6 HP` is questioned, not read as 6.
        "number": rf"[0-9]+,[0-9]{{3}}(?= ?(?:{label})\b)"
        r"|(?:(?<![\w)])[-+~–])?[0-9]+(?:(?:\.| to | or | ?[-–/+] ?)[0-9]+)*[+?%]?",
        "word": rf"(?:{phrase})\b|(?:mr|mrs|dr|st|vs)\.|{_LETTER}+(?:[-'’]{_LETTER}+)*",
        "separator": r"[,;|•\n]",
        "stop": r"[.!?]+[\"”’]?(?=\s|$)",
        "mark": r"\S",
    }
    return re.compile("|".join(f"(?P<{kind}>{each})" for kind, each in kinds.items()), re.I)


def grouped(tokens: Tokens, text: str) -> list[Token]:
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
            inside = tuple(tokens[index + 1 : last + 1])
            if inside[-1].text in _CLOSING.values():
                inside = inside[:-1]
            end = tokens[last].end
            result.append(Token("group", text[first.start : end], first.start, end, inside=inside))
        index = last + 1
    return result


def _bracket_ends(tokens: Tokens) -> dict[int, int]:
    ends = {}
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token.text in _CLOSING:
            opened.append(index)
        elif opened and token.text == _CLOSING[tokens[opened[-1]].text]:
            ends[opened.pop()] = index
    # A copy that stopped short, as in `nails (d6`, has only one reading.
    last = len(tokens) - 1
    if last - 1 in opened and tokens[last].kind == "dice":
        ends[last - 1] = last
    return ends


def labels_with_numbers(tokens: Iterable[Token]) -> set[str]:
    """Return the scores that seem to be given here: each label that has a number beside it."""
    words = [token for token in tokens if token.text not in (":", "=")]
    labels = set()
    for first, second in pairwise(words):
        if first.is_label and second.kind == "number":
            labels.add(first.meaning)
        elif second.is_label and first.kind == "number":
            labels.add(second.meaning)
    return labels
