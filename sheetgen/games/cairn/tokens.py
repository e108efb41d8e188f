"""The text of a stat line or of gear, as tokens that remember where they stand in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from sheetgen.games.cairn.meanings import FOREIGN_DIE, Spoken, meaning_of, meanings_for, spoken
from sheetgen.games.cairn.vocabulary import SCORES

_DIE = rf"[0-9]{{0,2}}(?:[dD] ?[0-9]{{1,3}}|{FOREIGN_DIE})"
_DICE = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,7}}"
_MODIFIER = r" ?[+-] ?[0-9]{1,2}"
DAMAGE = rf"{_DICE}(?:{_MODIFIER})?"
_LETTER = r"[^\W\d_]"
_JOINING_MARKS = ("&", "/", "+", "-", "–", "—", ":")
_CLOSING = {"(": ")", "[": "]"}

TokenKind = Literal["dice", "number", "word", "separator", "stop", "mark", "group"]


class Token(NamedTuple):
    """A group is a pair of brackets with all that is in them. A stop ends a sentence."""

    kind: TokenKind
    text: str
    start: int
    end: int
    meaning: str = ""  # Of a word, from the vocabulary.
    inside: tuple["Token", ...] = ()  # Of a group.

    @property
    def is_label(self) -> bool:
        """Whether it names a score."""
        return self.meaning in SCORES

    @property
    def is_amount(self) -> bool:
        """Whether it is a number or a roll."""
        return self.kind in ("number", "dice")

    @property
    def is_joiner(self) -> bool:
        """Whether it may stand between two things, and say nothing of either."""
        return self.meaning in ("and", "or") or self.text in _JOINING_MARKS

    @property
    def may_be_counted(self) -> bool:
        """Whether it looks like a plural, so that a die before it may count them: `d4 potions`."""
        is_plural = self.kind == "word" and bool(re.search("[^su]s$", self.text, re.IGNORECASE))
        return is_plural and self.meaning != "paired"

    @property
    def is_whole_number(self) -> bool:
        """Whether it is one number, and not a range or a fraction."""
        return bool(re.fullmatch(r"\+?[0-9]{1,9}", self.text))


@cache
def _pattern(languages: Spoken) -> re.Pattern[str]:
    meanings = meanings_for(languages)
    phrases = "|".join(sorted((each for each in meanings if " " in each), key=len, reverse=True))
    labels = "|".join(spelling for spelling, meaning in meanings.items() if meaning in SCORES)
    kinds = {
        # In `Newts d6 - 3 HP` the 3 belongs to its label, but in `d6+3 HP` to the die.
        "dice": rf"(?<![^\W_]){_DICE}(?:(?! [+-] ?[0-9]+ ?(?:{labels})\b){_MODIFIER})?(?![0-9])",
        # Anything that starts like a number, so that `4-6 HP` is questioned, not read as 6.
        "number": r"(?:(?<![\w)])[-+~–])?[0-9]+(?:(?:\.| to | or | ?[-–/+] ?)[0-9]+)*[+?%]?",
        "word": rf"(?:{phrases})\b|(?:mr|mrs|dr|st|vs)\.|{_LETTER}+(?:[-'’]{_LETTER}+)*",
        "separator": r"[,;|•\n]",
        "stop": r"[.!?]+[\"”’]?(?=\s|$)",
        "mark": r"\S",
    }
    return re.compile("|".join(f"(?P<{kind}>{each})" for kind, each in kinds.items()), re.I)


def tokenize(text: str) -> list[Token]:
    """Every character of `text` but its spaces is in exactly one token."""
    tokens = []
    for found in _pattern(spoken()).finditer(text):
        kind: TokenKind = found.lastgroup  # type: ignore[assignment]
        meaning = meaning_of(found[0].removesuffix(".")) if kind == "word" else ""
        tokens.append(Token(kind, found[0], found.start(), found.end(), meaning))
    return tokens


def grouped(tokens: Sequence[Token], text: str) -> list[Token]:
    """`tokens` with each outermost pair of brackets as one group."""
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
            result.append(Token("group", text[first.start : end], first.start, end, "", inside))
        index = last + 1
    return result


def _bracket_ends(tokens: Sequence[Token]) -> dict[int, int]:
    """The index of each opening bracket, to that of the last token of its group."""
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


def meanings_in(text: str) -> list[str]:
    """The meanings of the words that we know in `text`, in order."""
    return [token.meaning for token in tokenize(text) if token.meaning]


def labels_with_numbers(tokens: Iterable[Token]) -> Iterator[str]:
    """The scores that seem to be given here: each label that has a number beside it."""
    words = [token for token in tokens if token.text not in (":", "=")]
    for first, second in pairwise(words):
        for label, number in ((first, second), (second, first)):
            if label.is_label and number.kind == "number":
                yield label.meaning
