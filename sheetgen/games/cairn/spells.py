"""Tell a spellbook or a scroll by the ways that books write one, and find its spell."""

import re
from typing import NamedTuple

from sheetgen.games.cairn.parsing import Vocabulary

_FIRST_PHRASE = re.compile(r"(?s)(.*?)(?:[;:.,] |\n|\Z)(.*)")
_LONGEST_TITLE = 4  # In words. A longer phrase describes the book.


class Spell(NamedTuple):
    title: str
    is_a_scroll: bool
    note: str


def spell_in(name: str, note: str, vocabulary: Vocabulary) -> Spell | None:
    """Read `Spellbook (Hush)`, `Hush (spellbook)`, `Scroll: Hush` or `Scroll of Hush`."""
    first, rest = _FIRST_PHRASE.findall(note)[0]
    word, _, after_colon = name.partition(": ")
    readings = [(first, name, rest), (word.partition(" of ")[0], after_colon or name, note)]
    if 0 < len(first.split()) <= _LONGEST_TITLE:
        readings.insert(0, (name, first, rest))
    for sort, title, words in readings:
        if (meaning := vocabulary.meaning_of(sort)) in ("spell", "scroll"):
            return Spell(title, meaning == "scroll", words)
    return None
