"""Read Cairn's one-line form of a foe: `4 HP, 1 Armor, 8 STR, 14 DEX, spear (d6)`.

Every word is either understood as a score, an attack or a tag, or is kept as typed and in order.
That holds by construction: the grammar marks the tokens that it understands, and the notes are
cut from the text between them.
"""

import re
from typing import NamedTuple

from sheetgen.games.cairn.parsing.grammar import Parser
from sheetgen.games.cairn.parsing.lookalikes import lookalikes
from sheetgen.games.cairn.parsing.markup import without_markup
from sheetgen.games.cairn.parsing.tokens import Token, labels_with_numbers
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary

# Between a note and what was understood beside it, these say nothing.
_BETWEEN = ("-", "–", "—", ":", "/", "&")


class Statline(NamedTuple):
    scores: dict[str, int]
    attacks: list[str]  # Each in its short form.
    detachment: bool
    notes: str
    errors: list[str]
    warnings: list[str]
    start: int  # Where its first score is, in the line without its markup.


def read_statline(typed: str, vocabulary: Vocabulary) -> Statline:
    """Read a line as it was pasted from an adventure.

    >>> from sheetgen.games.cairn.terms import CAIRN_TERMS
    >>> typed = "**Newt** - 3 HP, spit (d6 acid). Hates salt, and frost."
    >>> line = read_statline(typed, Vocabulary(CAIRN_TERMS, frozenset()))
    >>> line.scores, line.attacks, line.notes
    ({'hp': 3}, ['spit (d6 acid)'], 'Newt; Hates salt, and frost.')
    """
    parser = Parser(without_markup(typed), vocabulary.for_text(typed))
    parser.parse()
    warnings = [] if parser.errors else list(lookalikes(parser))
    return Statline(
        parser.scores,
        parser.attacks,
        parser.detachment,
        _notes(parser),
        parser.errors,
        warnings,
        start=parser.tokens[parser.first_score].start if parser.tokens else 0,
    )


def labels_in(typed: str, vocabulary: Vocabulary) -> set[str]:
    """Return the scores that have a number beside them, whether or not they are a foe's own."""
    return labels_with_numbers(vocabulary.for_text(typed).tokenize(without_markup(typed)))


def _notes(parser: Parser) -> str:
    runs: list[list[Token]] = [[]]
    for index, token in enumerate(parser.tokens):
        if index in parser.understood:
            runs.append([])
        elif runs[-1] or _starts_a_note(parser.tokens[index : index + 2]):
            runs[-1].append(token)
    notes = ""
    for run in filter(None, runs):
        while len(run) > 1 and _is_between(run[-1]):
            run.pop()
        if notes:
            notes += " " if notes.endswith((".", "!", "?")) else "; "
        notes += parser.text[run[0].start : run[-1].end]
    return re.sub(r" ?\n[ \n]*", "\n", notes)


def _starts_a_note(tokens: list[Token]) -> bool:
    first, *after = tokens
    stands_for_a_number = first.kind == "mark" and any(each.is_label for each in after)  # `— STR`
    return stands_for_a_number or not (_is_between(first) or first.kind == "stop")


def _is_between(token: Token) -> bool:
    return token.kind == "separator" or token.text in _BETWEEN
