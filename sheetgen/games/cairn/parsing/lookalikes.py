"""This warns of what looks like a score, a die or a tag in a stat line, but became a note."""

from collections.abc import Iterator
from itertools import pairwise

from sheetgen.core.words import listed
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.parsing.grammar import Parser
from sheetgen.games.cairn.parsing.tags import kept
from sheetgen.games.cairn.parsing.tokens import Token, labels_with_numbers
from sheetgen.games.cairn.terms import Terms

_AS_A_SCORE = 'write a score of the foe\'s own between commas, as in ", 8 {WIL},"'


def lookalikes(parser: Parser) -> Iterator[str]:
    missing = [score for score in parser.line.vocabulary.scores if score not in parser.scores]
    terms = parser.line.vocabulary.terms
    is_effect = False
    for clause in parser.line.clauses:
        left = [index for index in clause if index not in parser.understood]
        # Of `1 Armor (shell)`, only the brackets are in doubt.
        left = [i for i in left if i not in parser.explained or _says_more(parser.tokens[i])]
        if parser.worn_armor in left:
            continue
        tokens = [inner for i in left for inner in parser.tokens[i].inside or [parser.tokens[i]]]
        # What a save or critical damage does may run on over commas, to the end of its sentence.
        is_effect &= parser.line.follows_a_comma(clause) and len(left) == len(clause)
        is_effect |= any(token.meaning == "effect" for token in tokens)
        if not left:
            continue
        is_heading = left[0] < parser.first_score
        remark = ""
        is_unknown_score = bool(missing) and _is_an_unknown_score(parser, left)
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
        yield kept(parser.line.typed(left[0], left[-1] + 1), fix, remark=remark)


def _says_more(token: Token) -> bool:
    """Brackets that hold only a range, as in `7 HP (7-12)`, do not."""
    return any(each.kind != "number" for each in token.inside)


def _lack_of(missing: list[str], terms: Terms) -> str:
    # Most foes have no Armor, so its lack says nothing.
    lacking = [terms.by_key[key].word for key in missing if key != "armor"]
    return f", and there is no {listed(lacking, 'or')}" if lacking else ""


def _is_an_unknown_score(parser: Parser, left: list[int]) -> bool:
    """It is a number and one word, beside the scores: `1 броня`."""
    tokens = [parser.tokens[index] for index in left if parser.tokens[index].text != ":"]
    is_a_name = parser.tokens[left[-1]].text == ":"  # `Guard 2: 3 HP`
    beside = set() if is_a_name else {left[0] - 2, left[0] - 1, left[-1] + 1, left[-1] + 2}
    neighbors = beside & (parser.understood | parser.explained)
    is_beside_a_score = any(
        parser.tokens[index].is_label or parser.tokens[index].kind == "number"
        for index in neighbors
    )
    return is_beside_a_score and sorted(token.kind for token in tokens) == ["number", "word"]


def _is_like_a_score(
    tokens: list[Token], missing: list[str], is_effect: bool, is_heading: bool
) -> bool:
    numbered = set(labels_with_numbers(tokens))
    if numbered & set(missing) or (numbered and not is_effect):
        return True
    words = [token for token in tokens if token.text not in (":", "=")]
    if is_effect:
        return False
    for before, token in pairwise([None, *words]):
        is_denied = before and before.is_denial
        if token and token.meaning in missing and not is_denied:  # `X STR`
            return len(words) <= 2 or token.text.isupper()
    lacks_more_than_armor = set(missing) - {"armor"}
    has_a_number = any(token.kind == "number" for token in words)
    return bool(lacks_more_than_armor) and has_a_number and not is_heading


def _is_like_an_attack(parser: Parser, left: list[int]) -> bool:
    """Any die is, other than one that opens the line with the number appearing."""
    for index in left:
        token = parser.tokens[index]
        if any(each.kind == "dice" for each in token.inside or [token]):
            is_first = not any(each.kind == "word" for each in parser.tokens[:index])
            if not (is_first and index < parser.first_score):
                return True
    return False


def _lone_tag(tokens: list[Token]) -> str | None:
    """`fast swimmer` is prose, and `Arcane Blast` a name."""
    for token in tokens:
        if token.meaning == "detachment" or (token.meaning == "blast" and token.text.islower()):
            return token.meaning
    if len(tokens) == 1 and tokens[0].meaning in (*ATTACK_TYPES, "blast"):
        return tokens[0].meaning
    return None
