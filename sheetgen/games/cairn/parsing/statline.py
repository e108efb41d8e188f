"""Read Cairn's one-line form of a foe: `4 HP, 1 Armor, 8 STR, 14 DEX, spear (d6)`.

Every word is either understood as a score, an attack or a tag, or is kept as typed and in order.
That holds by construction: the grammar marks the tokens that it understands, and the notes are
cut from the text between them.
"""

import re
from functools import cached_property

from sheetgen.games.cairn.parsing.grammar import Parser
from sheetgen.games.cairn.parsing.lookalikes import lookalikes
from sheetgen.games.cairn.parsing.markup import without_markup
from sheetgen.games.cairn.parsing.tokens import Token, Tokens, labels_with_numbers
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary

# Between a note and what was understood beside it, these say nothing.
_BETWEEN = ("-", "–", "—", ":", "/", "&")


class Statline(Parser):
    """Is a line that has been parsed. Each of its `attacks` is in its short form."""

    @property
    def warnings(self) -> list[str]:
        return [] if self.errors else list(lookalikes(self))

    @property
    def start(self) -> int:
        """Return where its first score is, in the line without its markup."""
        return self.tokens[self.first_score].start if self.tokens else 0

    @cached_property
    def notes(self) -> str:
        runs: list[list[Token]] = [[]]
        for index, token in enumerate(self.tokens):
            if index in self.understood:
                runs.append([])
            elif runs[-1] or _starts_a_note(self.tokens[index : index + 2]):
                runs[-1].append(token)
        notes = ""
        for run in filter(None, runs):
            while len(run) > 1 and _is_between(run[-1]):
                run.pop()
            if notes:
                notes += " " if notes.endswith((".", "!", "?")) else "; "
            notes += self.text[run[0].start : run[-1].end]
        return re.sub(r" ?\n[ \n]*", "\n", notes)


def read_statline(typed: str, vocabulary: Vocabulary) -> Statline:
    """Read a line as it was pasted from an adventure.

    >>> from sheetgen.games.cairn.terms import CAIRN_TERMS
    >>> typed = "**Newt** - 3 HP, spit (d6 acid). Hates salt, and frost."
    >>> line = read_statline(typed, Vocabulary(CAIRN_TERMS, frozenset()))
    >>> line.scores, line.attacks, line.notes
    ({'hp': 3}, ['spit (d6 acid)'], 'Newt; Hates salt, and frost.')
    """
    line = Statline(without_markup(typed), vocabulary.for_text(typed))
    line.parse()
    return line


def labels_in(typed: str, vocabulary: Vocabulary) -> set[str]:
    """Return the scores that have a number beside them, whether or not they are a foe's own."""
    if not re.search("[0-9]", typed):  # Most of a book has none, and this is much quicker.
        return set()
    return labels_with_numbers(vocabulary.for_text(typed).tokenize(without_markup(typed)))


def _starts_a_note(tokens: Tokens) -> bool:
    first, *after = tokens
    stands_for_a_number = first.kind == "mark" and any(each.is_label for each in after)  # `— STR`
    return stands_for_a_number or not (_is_between(first) or first.kind == "stop")


def _is_between(token: Token) -> bool:
    return token.kind == "separator" or token.text in _BETWEEN
