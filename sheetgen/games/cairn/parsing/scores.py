"""Find the scores among a stat line's tokens: `4 HP 8 STR`, or `HP: 4, STR: 8`."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.games.cairn import rules
from sheetgen.games.cairn.parsing.tokens import Token, Tokens, grouped, labels_with_numbers

# No group of scores is longer, which keeps the search for one linear.
_LONGEST_GROUP = 40


class FoundScore(NamedTuple):
    label: str
    number: Token
    start: int
    end: int


class ScoreGroup(NamedTuple):
    """Holds labels and numbers in a row. With no `scores`, they do not pair up."""

    scores: list[FoundScore]
    end: int


def group_at(tokens: Tokens, start: int, limit: int) -> ScoreGroup | None:
    indexes = []
    for index in range(start, min(limit, start + _LONGEST_GROUP)):
        if tokens[index].is_label or tokens[index].is_amount:
            indexes.append(index)
        elif tokens[index].text not in (":", "=", ".") or not indexes:
            break
    if len(indexes) % 2:
        after = indexes[-1] + 1
        if after < limit and tokens[after].text == "-":
            after += 1
        if after < limit and tokens[after].kind == "word":
            indexes.pop()  # It belongs to the words after it: `2 claws (d6)`, `WIL save`.
    if not indexes or (len(indexes) == 1 and not tokens[start].is_whole_number):
        return None
    end = indexes[-1] + 1
    if len(indexes) % 2:
        return ScoreGroup([], end)
    scores = []
    for first, second in zip(indexes[::2], indexes[1::2], strict=True):
        label, number = tokens[first], tokens[second]
        if label.is_label == number.is_label:
            return ScoreGroup([], end)
        if number.is_label:
            label, number = number, label
        scores.append(FoundScore(label.meaning, number, first, second + 1))
    return ScoreGroup(scores, end)


def worn_armor(clause: Tokens) -> int | None:
    """Return the Armor that a clause gives a name to.

    `Tin Hide (Armour 2)` is the foe's Armor, and `hides in its shell (3 Armor)` is not.
    """
    *name, brackets = clause
    inside = brackets.inside
    match group_at(inside, 0, len(inside)):
        case ScoreGroup([FoundScore("armor", number)], end) if end == len(inside):
            is_worn = any(word.meaning in ("armor", "worn", "shield") for word in name[-1:])
            is_named = len(name) <= 3 and (is_worn or all(word.text[0].isupper() for word in name))
            if is_named and number.is_whole_number and int(number.text) <= rules.MAX_ARMOR:
                return int(number.text)
    return None


def with_scores_unwrapped(tokens: Tokens, text: str) -> list[Token]:
    """Open up the brackets that hold the foe's own scores: `a newt (3 HP, 8 STR)`, `(1 Armor)`.

    Those brackets become separators. Others stay shut: `4 HP, calls a rat (1 HP, 3 STR)`.
    """
    given = labels_with_numbers(_without_sentences(tokens))
    result: list[Token] = []
    for token in tokens:
        inside = grouped(token.inside, text)
        labels = labels_with_numbers(inside)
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


def _without_sentences(tokens: Tokens) -> Iterator[Token]:
    """Leave out a label that is in the middle of words: `costs 1 WIL and frees a ghoul`."""
    for index, token in enumerate(tokens):
        around = [*tokens[max(index - 2, 0) : max(index - 1, 0)], *tokens[index + 1 : index + 2]]
        words = [each for each in around if each.kind == "word" and not each.is_label]
        if not token.is_label or len(words) < 2:
            yield token


def _only_scores(tokens: Tokens) -> bool:
    return all(token.is_label or token.is_amount or token.text == ":" for token in tokens)
