"""Read Cairn's stat lines and gear, as books write them.

The main ways in are `read_statline` for a foe's line, and `short_form` for one item or attack.
Each is given a `Vocabulary`, which has the game's terms and the words in words.yaml.
"""

from typing import Literal

from sheetgen.games.cairn.parsing.attacks import AttackTags
from sheetgen.games.cairn.parsing.gear import CarriedItemTags, ItemTags
from sheetgen.games.cairn.parsing.markup import without_markup
from sheetgen.games.cairn.parsing.sentences import is_a_sentence
from sheetgen.games.cairn.parsing.statline import labels_in, read_statline
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary, vocabulary_of
from sheetgen.games.tagged import TagReader

__all__ = [
    "ItemTags",
    "Vocabulary",
    "is_a_sentence",
    "labels_in",
    "read_statline",
    "short_form",
    "vocabulary_of",
    "without_markup",
]


def short_form(of: Literal["attack", "item", "card"], vocabulary: Vocabulary) -> TagReader:
    """Return the reader of a name with tags after it, such as `Axe (d8, bulky)`."""
    if of == "attack":
        return AttackTags(vocabulary)
    return ItemTags(vocabulary) if of == "card" else CarriedItemTags(vocabulary)
