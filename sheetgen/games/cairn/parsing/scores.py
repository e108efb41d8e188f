"""This finds the scores among a stat line's tokens: `4 HP 8 STR`, or `HP: 4, STR: 8`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetgen.games.cairn import rules
from sheetgen.games.cairn.parsing.tokens import Token, grouped, labels_with_numbers

# No group of scores is longer, which keeps the search for one linear.
_LONGEST_GROUP = 40


class Score(NamedTuple):
    label: str
    number: Token
    start: int
    end: int


class ScoreGroup(NamedTuple):
    """These are labels and numbers in a row. With no `scores`, they do not pair up."""

    scores: list[Score]
    end: int


def group_at(tokens: Sequence[Token], start: int, limit: int) -> ScoreGroup | None:
    indexes = []
    for index in range(start, min(limit, start + _LONGEST_GROUP)):
        if tokens[index].is_label or tokens[index].is_amount:
            indexes.append(index)
        elif tokens[index].text not in (":", "=", ".") or not indexes:
            break
    after = tokens[indexes[-1] + 1 : min(indexes[-1] + 3, limit)] if indexes else []
    is_before_a_word = any(token.kind == "word" for token in after[: 1 + _is_hyphen(after)])
    if len(indexes) % 2 and is_before_a_word:
        indexes.pop()  # It belongs to the words after it: `2 claws (d6)`, `WIL save`.
    if not indexes or (len(indexes) == 1 and not tokens[start].is_whole_number):
        return None
    pairs = list(zip(indexes[::2], indexes[1::2], strict=False))
    end = indexes[-1] + 1
    if len(indexes) % 2 or any(tokens[a].is_label == tokens[b].is_label for a, b in pairs):
        return ScoreGroup([], end)
    return ScoreGroup([_score(tokens, first, second) for first, second in pairs], end)


def _is_hyphen(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and tokens[0].text == "-"


def _score(tokens: Sequence[Token], first: int, second: int) -> Score:
    label, number = tokens[first], tokens[second]
    if number.is_label:
        label, number = number, label
    return Score(label.meaning, number, first, second + 1)


def worn_armor(clause: Sequence[Token]) -> int | None:
    """`Tin Hide (Armour 2)` is the foe's Armor, and `hides in its shell (3 Armor)` is not."""
    *name, brackets = clause
    inside = brackets.inside
    group = group_at(inside, 0, len(inside)) if inside else None
    if not group or group.end < len(inside) or [x.label for x in group.scores] != ["armor"]:
        return None
    number = group.scores[0].number
    is_worn = any(word.meaning in ("armor", "worn", "shield") for word in name[-1:])
    is_named = len(name) <= 3 and (is_worn or all(word.text[0].isupper() for word in name))
    is_allowed = number.is_whole_number and int(number.text) <= rules.MAX_ARMOR
    return int(number.text) if is_named and is_allowed else None


def with_scores_unwrapped(tokens: list[Token], text: str) -> list[Token]:
    """Open up the brackets that hold the foe's own scores: `a newt (3 HP, 8 STR)`, `(1 Armor)`.

    Those brackets become separators. Others stay shut: `4 HP, calls a rat (1 HP, 3 STR)`.
    """
    given = set(labels_with_numbers(_without_sentences(tokens)))
    result: list[Token] = []
    for token in tokens:
        inside = grouped(token.inside, text)
        labels = set(labels_with_numbers(inside))
        # After other words it is theirs: `hides in its shell (3 Armor)`.
        stands_alone = not result or result[-1].kind != "word" or result[-1].is_label
        is_armor_alone = labels == {"armor"} and stands_alone and _only_scores(inside)
        is_a_block = len(labels) > 1 or ("hp" in labels and not given)
        if labels & given or not (is_armor_alone or is_a_block) or inside[0].kind == "dice":
            result.append(token)
            continue
        given |= labels
        opening = Token("separator", text[token.start], token.start, token.start + 1)
        closing = Token("separator", text[token.end - 1], token.end - 1, token.end)
        result += [opening, *inside, closing]
    return result


def _without_sentences(tokens: list[Token]) -> Iterator[Token]:
    """Leave out a label that is in the middle of words: `costs 1 WIL and frees a ghoul`."""
    for index, token in enumerate(tokens):
        around = [*tokens[max(index - 2, 0) : max(index - 1, 0)], *tokens[index + 1 : index + 2]]
        is_among_words = sum(each.kind == "word" and not each.is_label for each in around) == 2
        if not (token.is_label and is_among_words):
            yield token


def _only_scores(tokens: Sequence[Token]) -> bool:
    return all(token.is_label or token.is_amount or token.text == ":" for token in tokens)
