"""Warn of what looks like a score, a die or a tag in a stat line, but became a note."""

from collections.abc import Iterator

from sheetgen.core.words import listed
from sheetgen.games.cairn.parsing.attacks import TAG_WORDS
from sheetgen.games.cairn.parsing.grammar import Parser
from sheetgen.games.cairn.parsing.tags import kept
from sheetgen.games.cairn.parsing.tokens import Token, labels_with_numbers
from sheetgen.games.cairn.terms import Terms

_AS_A_SCORE = 'write a score of the foe\'s own between commas, as in ", 8 {WIL},"'


def lookalikes(parser: Parser) -> Iterator[str]:
    missing = [score for score in parser.vocabulary.scores if score not in parser.scores]
    terms = parser.vocabulary.terms
    is_effect = False
    for clause in parser.clauses:
        left = [index for index in clause if _is_in_doubt(parser, index)]
        if parser.worn_armor in left:
            continue
        tokens = [token for index in left for token in parser.tokens[index].contents]
        # What a save or critical damage does may run on over commas, to the end of its sentence.
        is_effect &= parser.has_comma_at(clause.start - 1) and len(left) == len(clause)
        is_effect |= any(token.meaning == "effect" for token in tokens)
        if not left:
            continue
        is_heading = left[0] < parser.first_score
        remark = ""
        is_unknown_score = missing and _is_an_unknown_score(parser, left)
        if is_unknown_score or _is_like_a_score(tokens, missing, is_effect, is_heading):
            fix = terms.english(_AS_A_SCORE)
            remark = _lack_of(missing, terms)
        elif not is_effect and _is_like_an_attack(parser, left):
            fix = 'if it is an attack, write it after the scores, as in ", bite (d6),"'
        elif tag := _lone_tag(tokens):
            where = "between commas" if tag == "detachment" else "in its attack's brackets"
            fix = f'if it is meant as a tag, write "{tag}" by itself {where}'
        else:
            continue
        yield kept(parser.typed(left[0], left[-1] + 1), fix, remark=remark)


def _is_in_doubt(parser: Parser, index: int) -> bool:
    """Tell whether a token may have been meant as more than a note."""
    if index in parser.understood:
        return False
    # Of `1 Armor (shell)`, only the brackets are in doubt. Those of `7 HP (7-12)` are not.
    says_more = any(each.kind != "number" for each in parser.tokens[index].inside)
    return index not in parser.explained or says_more


def _lack_of(missing: list[str], terms: Terms) -> str:
    # Most foes have no Armor, so its lack says nothing.
    lacking = [terms.by_key[key].word for key in missing if key != "armor"]
    return f", and there is no {listed(lacking, 'or')}" if lacking else ""


def _is_an_unknown_score(parser: Parser, left: list[int]) -> bool:
    """Tell whether it is a number and one word, beside the scores: `1 броня`."""
    if parser.tokens[left[-1]].text == ":":  # It is a name: `Guard 2: 3 HP`.
        return False
    tokens = [parser.tokens[index] for index in left if parser.tokens[index].text != ":"]
    beside = {left[0] - 2, left[0] - 1, left[-1] + 1, left[-1] + 2}
    neighbors = [parser.tokens[index] for index in beside & (parser.understood | parser.explained)]
    is_beside_a_score = any(token.is_label or token.kind == "number" for token in neighbors)
    return is_beside_a_score and sorted(token.kind for token in tokens) == ["number", "word"]


def _is_like_a_score(
    tokens: list[Token], missing: list[str], is_effect: bool, is_heading: bool
) -> bool:
    numbered = labels_with_numbers(tokens)
    if is_effect:
        return not numbered.isdisjoint(missing)
    if numbered:
        return True
    words = [token for token in tokens if token.text not in (":", "=")]
    is_denied = False
    for token in words:
        if token.meaning in missing and not is_denied:  # `X STR`
            return len(words) <= 2 or token.text.isupper()
        is_denied = token.is_denial
    lacks_more_than_armor = any(score != "armor" for score in missing)
    has_a_number = any(token.kind == "number" for token in words)
    return lacks_more_than_armor and has_a_number and not is_heading


def _is_like_an_attack(parser: Parser, left: list[int]) -> bool:
    """Look for any die, other than one that opens the line with the number appearing."""
    for index in left:
        if any(each.kind == "dice" for each in parser.tokens[index].contents):
            is_first = not any(each.kind == "word" for each in parser.tokens[:index])
            if not (is_first and index < parser.first_score):
                return True
    return False


def _lone_tag(tokens: list[Token]) -> str | None:
    """Find a tag that stands by itself. `fast swimmer` is prose, and `Arcane Blast` a name."""
    for token in tokens:
        if token.meaning == "detachment" or (token.meaning == "blast" and token.text.islower()):
            return token.meaning
    if len(tokens) == 1 and tokens[0].meaning in TAG_WORDS:
        return tokens[0].meaning
    return None
