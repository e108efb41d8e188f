"""Warn of what looks like a score, a die or a tag in a stat line, but became a note."""

from collections.abc import Iterator

from sheetgen.games.cairn.parsing.attacks import TAG_WORDS
from sheetgen.games.cairn.parsing.grammar import Parser
from sheetgen.games.cairn.parsing.tags import kept
from sheetgen.games.cairn.parsing.tokens import Tokens, labels_with_numbers

_AS_A_SCORE = 'write a score of the foe\'s own between commas, as in ", 8 {WIL},"'


def lookalikes(parser: Parser) -> Iterator[str]:
    missing = parser.vocabulary.scores - parser.scores.keys()
    read = (parser.understood | parser.explained) - parser.doubtful
    is_effect = False
    for clause in parser.clauses:
        left = [index for index in clause if index not in read]
        tokens = [token for index in left for token in parser.tokens[index].contents]
        # What a save or critical damage does may run on over commas, to the end of its sentence.
        is_effect &= parser.has_comma_at(clause.start - 1) and len(left) == len(clause)
        is_effect |= any(token.meaning == "effect" for token in tokens)
        if not left:
            continue
        opens_the_line = not any(each.kind == "word" for each in parser.tokens[: left[0]])
        is_the_number_appearing = opens_the_line and tokens[0].is_amount and parser.first_score
        gives_a_missing_score = labels_with_numbers(tokens) & missing
        if gives_a_missing_score or (
            not is_effect and _is_like_a_score(parser, left[0], tokens, missing)
        ):
            fix = parser.vocabulary.terms.english(_AS_A_SCORE)
        elif not (is_effect or is_the_number_appearing) and any(x.kind == "dice" for x in tokens):
            fix = 'if it is an attack, write it after the scores, as in ", bite (d6),"'
        elif tag := _lone_tag(tokens):
            where = "between commas" if tag == "detachment" else "in its attack's brackets"
            fix = f'if it is meant as a tag, write "{tag}" by itself {where}'
        else:
            continue
        yield kept(parser.typed(left[0], left[-1] + 1), fix)


def _is_like_a_score(parser: Parser, start: int, tokens: Tokens, missing: set[str]) -> bool:
    words = [token for token in tokens if token.text not in (":", "=")]
    for token in words:
        if token.meaning in missing and (token.text.isupper() or len(words) == 1):  # `X STR`
            return True
    if start > parser.first_score and any(token.kind == "number" for token in words):
        is_like_one = len(words) == 2 and words[0].is_amount
        # Most foes have no Armor, so its lack says little: it takes a short phrase, as `1 броня`.
        if missing - {"armor"} or (
            missing and is_like_one and parser.tokens[start - 2].kind != "group"
        ):
            return True
    return bool(labels_with_numbers(tokens))


def _lone_tag(tokens: Tokens) -> str | None:
    """Find a tag that stands by itself. `fast swimmer` is prose, and `Arcane Blast` a name."""
    for token in tokens:
        is_alone = len(tokens) == 1 and token.meaning in TAG_WORDS
        is_blast = token.meaning == "blast" and token.text.islower()
        if is_alone or is_blast or token.meaning == "detachment":
            return token.meaning
    return None
