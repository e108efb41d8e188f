"""Read an attack: `bite (d6)`, and in a stat line `bite d6` or `1d6 tail` too."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.core.words import Texts, did_you_mean, quoted
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.parsing.line import TokenLine
from sheetgen.games.cairn.parsing.tags import AMOUNTS, CairnTags, kept
from sheetgen.games.cairn.parsing.tokens import Token, Tokens, labels_with_numbers
from sheetgen.games.tagged import Tagged

TAG_WORDS = (*ATTACK_TYPES, "blast")
# In tokens. Anything longer is a sentence that happens to have a die in it.
_LONGEST_NAME = 12
_LONGEST_BARE_NAME = 3

_ONE_OF_EACH = (
    'an attack has one damage and one type, each by itself, as in "spit (d6, fast, blast)". '
    'A foe\'s own scores, and "detachment", go outside the brackets'
)


class AttackTags(CairnTags):
    keys = ("damage", "type", "blast")

    def warnings(self, entry: Tagged) -> Iterator[str]:
        # A name may well be Strong Arm or Rot Blast, so those words raise no doubt there.
        harmless = (*ATTACK_TYPES, *entry.tags)
        name = self.tokens(entry.name.replace("Blast", ""))
        if _is_like_a_tag([each for each in name if each.meaning not in harmless]):
            yield f"{quoted(entry.name)} is kept as a name; {_ONE_OF_EACH}"
        for note in entry.notes:
            meant = "type" not in entry.tags and did_you_mean(note, ATTACK_TYPES, 0.75)
            if meant or _is_like_a_tag(self.tokens(note)):
                yield kept(note, meant or _ONE_OF_EACH)


def _is_like_a_tag(tokens: Tokens) -> bool:
    meanings = [token.meaning for token in tokens]
    # These are about something else: `ignores 1 Armor`, `WIL save or d4 STR`.
    if "effect" in meanings or any(token.is_denial for token in tokens):
        return False
    with_next = zip(tokens, [*meanings[1:], ""], strict=False)
    has_a_die = any(token.kind == "dice" and after not in AMOUNTS for token, after in with_next)
    has_a_tag = "detachment" in meanings or {*meanings[:1], *meanings[-1:]}.intersection(TAG_WORDS)
    return bool(has_a_die or has_a_tag or labels_with_numbers(tokens))


class FoundAttack(NamedTuple):
    short_form: str
    end: int


def attack_at(line: TokenLine, start: int, limit: int) -> FoundAttack | None:
    for index in range(start, min(limit, start + _LONGEST_NAME + 1)):
        token = line.tokens[index]
        if token.meaning in ("effect", "making"):
            return None
        if token.kind == "dice":
            return _without_brackets(line, start, index, limit)
        if token.kind == "group" and _is_an_attacks(line, start, index, limit):
            return _with_brackets(line, line.typed(start, index), [], index, limit)
    return None


def tags_in(line: TokenLine, group: Token) -> Texts:
    """Return the tags of an attack that these brackets give. A creature's brackets give none."""
    if not group.inside or "hp" in labels_with_numbers(group.inside):
        return {}
    return AttackTags(line.vocabulary).split(f"_ ({line.inside(group)})").tags


def says_detachment(token: Token) -> bool:
    meanings = [word.meaning for word in token.contents if word.meaning != "counts as"]
    return meanings == ["detachment"]


def _is_an_attacks(line: TokenLine, start: int, index: int, limit: int) -> bool:
    group = line.tokens[index]
    tags = tags_in(line, group)
    match line.tokens[index + 1 : min(index + 3, limit)]:
        case [Token(text=":"), Token("number")]:  # A table to roll on: `mood (d6): 1-3 hungry`.
            return False
    if any(token.meaning in ("spell", "scroll") for token in line.tokens[start:index]):
        # Not `spellbooks (d4 random)`, and not a list in which one spell is called Blast.
        after_the_die = group.inside[1:2]
        return "damage" in tags and not any(each.is_unknown_word for each in after_the_die)
    return bool(tags)


def _without_brackets(line: TokenLine, start: int, die: int, limit: int) -> FoundAttack | None:
    tokens = line.tokens
    end = die + 1
    if end < limit and tokens[end].meaning == "damage":
        end += 1
    words_start = end
    while end < limit and tokens[end].kind == "word" and not _starts_another(line, end, limit):
        end += 1
    words = tokens[words_start:end]
    if end < limit and not (tokens[end].is_joiner or tokens[end].inside):
        return None
    if all(word.meaning in TAG_WORDS for word in words):  # `bite d6`, `breath: d8 blast`
        name = line.typed(start, die).rstrip(" :-–—")
        tags = [tokens[die].text, *(word.text for word in words)]
        is_short = len(name.split()) <= _LONGEST_BARE_NAME
        return _with_brackets(line, name, tags, end, limit) if is_short else None
    is_of_a_score = words[0].is_label or (words[0].meaning == "target" and words[-1].is_label)
    is_an_amount = is_of_a_score or words[0].meaning in AMOUNTS or words[-1].may_be_counted
    is_a_phrase = len([word for word in words if not word.is_joiner]) >= _LONGEST_BARE_NAME
    if die > start or is_an_amount or is_a_phrase:  # `calls d6 rats`, `d4 potions`
        return None
    return _with_brackets(line, line.typed(words_start, end), [tokens[die].text], end, limit)


def _starts_another(line: TokenLine, index: int, limit: int) -> bool:
    """Tell whether another attack starts here.

    In `d6 tooth and claw` the name goes on, and in `d6 claw or d8 bite` it does not.
    """
    ahead = line.tokens[index + 1 : min(limit, index + 2 + _LONGEST_BARE_NAME)]
    return line.tokens[index].is_joiner and any(each.kind in ("dice", "group") for each in ahead)


def _with_brackets(
    line: TokenLine, name: str, tags: list[str], end: int, limit: int
) -> FoundAttack:
    """Finish an attack with its brackets. It ends there, so `peck or scratch (d4)` is one."""
    while end < limit and line.tokens[end].inside and not says_detachment(line.tokens[end]):
        tags.append(line.inside(line.tokens[end]))
        end += 1
    if not name or name.startswith("("):
        name = f"Attack {name}".strip()
    return FoundAttack(f"{name} ({', '.join(tags)})", end)
