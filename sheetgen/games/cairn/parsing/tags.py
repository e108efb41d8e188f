"""Read the tags that items and attacks both have: `d8`, `2 Armor`, `3 uses`, `blast`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from sheetgen.core.words import Names, Texts, quoted, without_emphasis
from sheetgen.games.cairn.damage import spelled
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.parsing.tokens import Token
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary
from sheetgen.games.tagged import Tagged, TagReader

COUNTED = ("armor", "uses", "charges")
_LEFT_OF_MOST = re.compile(r"([0-9]{1,9}) ?/ ?([0-9]{1,9})")
_FLAGS = ("blast", "bulky", "petty")
# A die before one of these is an amount of it, and no damage: `d4 rounds`, `d6 charges`.
AMOUNTS = ("amount", "hp", "gold", "slots", *COUNTED)


class FoundTag(NamedTuple):
    key: str
    value: str
    length: int


@dataclass(frozen=True)
class CairnTags(TagReader):
    """Takes only the tags that start a phrase, so `ignores 1 Armor` gives no Armor."""

    vocabulary: Vocabulary
    keys: ClassVar[Names]

    def is_damage(self, dice: str, rest: Sequence[Token], said: Sequence[str]) -> bool:
        """Tell whether these dice are damage.

        The `rest` follows the tags, and `said` has the meanings of the whole phrase.
        """
        return not (len(rest) == 1 and rest[0].may_be_counted)

    def split(self, text: str) -> Tagged:
        return TagReader.split(self.for_text(text), text)

    def for_text(self, text: str) -> Self:
        return replace(self, vocabulary=self.vocabulary.for_text(text))

    def tokens(self, text: str) -> list[Token]:
        return self.vocabulary.tokenize(without_emphasis(text))

    def is_same(self, first: str, second: str) -> bool:
        return spelled(first).removeprefix("+") == spelled(second).removeprefix("+")

    def take(self, phrase: str, tags: Texts) -> str:
        text = without_emphasis(phrase).strip()
        tokens = self.vocabulary.tokenize(text)
        taken, rest = self._leading_tags(tokens, tags)
        said = [token.meaning for token in tokens]
        meanings = [token.meaning for token in rest]
        if "damage" in taken:
            is_understood = "healing" not in meanings and self.is_damage(
                taken["damage"], rest, said
            )
        else:
            # Other words may take a tag back: `bulky when dragged`.
            is_understood = bool(taken) and meanings in ([], ["manner"], ["each"])
        if not is_understood:
            return phrase
        tags.update(taken)
        if len(rest) > 1 and rest[0].text == "+" and rest[1].kind == "word":  # `d6+sleep`
            rest = rest[1:]
        return text[rest[0].start :] if rest else ""

    def _leading_tags(self, tokens: list[Token], known: Texts) -> tuple[Texts, list[Token]]:
        taken: Texts = {}
        while tokens:
            is_joined = bool(taken) and (tokens[0].meaning == "and" or tokens[0].text == "/")
            after_joiner = tokens[1:] if is_joined else tokens
            tag = _tag_at(after_joiner)
            if not tag or tag.key not in self.keys or tag.key in taken or tag.key in known:
                break
            taken[tag.key] = tag.value
            if fraction := _LEFT_OF_MOST.fullmatch(tag.value):
                taken[tag.key], taken[f"max_{tag.key}"] = fraction.groups()
            tokens = after_joiner[tag.length :]
        match tokens:
            case [Token(text=".")]:
                return taken, []
        return taken, tokens


def kept(words: str, fix: str) -> str:
    """Word the warning for what looks like a score, a die or a tag, and does not count."""
    return f"{quoted(words)} is kept as a note; {fix}"


def _tag_at(tokens: list[Token]) -> FoundTag | None:
    match tokens:
        case [Token("dice"), after, *_] if after.meaning in AMOUNTS:
            return None
        case [value, word, *_] if _is_value_of(word, value):
            return FoundTag(word.meaning, value.text, 2)
        case [Token("dice", dice), *_]:
            return FoundTag("damage", dice, 1)
        case [word, Token(text=":"), value, *_] if _is_value_of(word, value):
            return FoundTag(word.meaning, value.text, 3)
        case [word, value, *_] if _is_value_of(word, value):
            return FoundTag(word.meaning, value.text, 2)
        case [Token(meaning="blast"), Token(meaning="damage")]:
            return FoundTag("blast", "true", 2)
        case [word, *_] if word.meaning in _FLAGS:
            return FoundTag(word.meaning, "true", 1)
        case [word, *_] if word.meaning in ATTACK_TYPES:
            return FoundTag("type", word.meaning, 1)
    return None


def _is_value_of(word: Token, value: Token) -> bool:
    if word.meaning == "damage":
        return value.kind == "dice"
    if word.meaning in ("uses", "charges") and _LEFT_OF_MOST.fullmatch(value.text):
        return True
    return word.meaning in COUNTED and value.is_whole_number
