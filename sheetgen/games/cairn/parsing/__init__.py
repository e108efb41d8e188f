"""Read Cairn's stat lines and gear, as books write them.

The main ways in are `read_statline` for a foe's line, and `ItemTags` or `AttackTags` for one entry.
Each is given a `Vocabulary`, which has the game's terms and the words in words.yaml.
"""

from sheetgen.games.cairn.parsing.attacks import AttackTags
from sheetgen.games.cairn.parsing.gear import CarriedItemTags, ItemTags
from sheetgen.games.cairn.parsing.markup import without_markup
from sheetgen.games.cairn.parsing.sentences import is_a_sentence
from sheetgen.games.cairn.parsing.statline import labels_in, read_statline
from sheetgen.games.cairn.parsing.vocabulary import Vocabulary, vocabulary_of

__all__ = [
    "AttackTags",
    "CarriedItemTags",
    "ItemTags",
    "Vocabulary",
    "is_a_sentence",
    "labels_in",
    "read_statline",
    "vocabulary_of",
    "without_markup",
]
