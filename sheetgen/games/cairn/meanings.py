"""Looking a word up in the vocabulary, in every language at once.

Most words are one language's alone, and always count. But `for` is French for STR, and English too.
Such a word counts only while a text that shows itself to be French is being read.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import pairwise

from sheetgen.core.words import unaccented
from sheetgen.games.cairn.vocabulary import LANGUAGES, SCORES

_ENGLISH = "en"
# Only the usual dice, so that K9 stays a dog.
FOREIGN_DIE = r"[wWkK](?:100|10|12|20|[3468])(?![0-9])"
_DIE_LANGUAGES = {"w": "de", "k": "pl"}

Spoken = frozenset[str]
_spoken: ContextVar[Spoken] = ContextVar("spoken", default=frozenset())


@cache
def _words(language: str, *, is_doubtful: bool) -> dict[str, str]:
    """Each spelling with its meaning: those that are marked with a `?`, or the others."""
    words: dict[str, str] = {}
    for meaning, entries in LANGUAGES[language].items():
        for entry in entries.split(", "):
            if entry.endswith("?") == is_doubtful:
                stem, _, endings = entry.removesuffix("?").partition("|")
                for ending in endings.split("/"):
                    words |= dict.fromkeys((stem + ending, unaccented(stem + ending)), meaning)
    return words


@cache
def meanings_for(spoken: Spoken) -> dict[str, str]:
    """Every spelling that counts in a text of these languages. English has the last word."""
    tables = [_words(language, is_doubtful=True) for language in sorted(spoken)]
    tables += [_words(language, is_doubtful=False) for language in reversed(LANGUAGES)]
    return {spelling: meaning for table in tables for spelling, meaning in table.items()}


def spoken() -> Spoken:
    """The languages, besides English, of the text that is being read."""
    return _spoken.get()


def meaning_of(word: str) -> str:
    """What a word means to us, or nothing."""
    meanings = meanings_for(spoken())
    spelling = " ".join(word.lower().split())
    if spelling not in meanings and not word.islower():
        spelling = spelling.capitalize()
    return meanings.get(spelling, "")


@contextmanager
def reading(text: str) -> Iterator[None]:
    """While this lasts, the doubtful words of the languages that `text` shows count too."""
    token = _spoken.set(spoken() | languages_of(text))
    try:
        yield
    finally:
        _spoken.reset(token)


def languages_of(text: str) -> Spoken:
    """Those that it shows, by a die, by a word of their own, or by their labels for the scores.

    >>> [sorted(languages_of(each)) for each in ("4 PC, 9 FOR", "Biss (W6)", "4 HP, lasts for 3")]
    [['fr'], ['de'], []]
    """
    words = re.findall(r"[^\W\d_]+|[0-9]+", text.lower())
    dice = re.findall(rf"(?<![^\W\d_]){FOREIGN_DIE}", text)
    shown = {_DIE_LANGUAGES[die[0].lower()] for die in dice}
    beside_numbers = [
        word for pair in pairwise(words) for word in pair if pair[0].isdigit() != pair[1].isdigit()
    ]
    english = _scores_in(beside_numbers, _words(_ENGLISH, is_doubtful=False)) - {"dex"}
    if len(english) > 1:  # A foreign name in an English line changes nothing.
        return Spoken(shown)
    for language in LANGUAGES.keys() - {_ENGLISH}:
        doubtful = _words(language, is_doubtful=True)
        scores = _scores_in(beside_numbers, doubtful)
        # One label is enough where it opens a line that has no English one: `3 PC, griffes (d6)`.
        is_alone = bool(_scores_in(words[:2], doubtful) & scores) and not english
        has_own_word = not _words(language, is_doubtful=False).keys().isdisjoint(words)
        if has_own_word or is_alone or len(scores - english) > 1:
            shown.add(language)
    return Spoken(shown)


def _scores_in(words: list[str], meanings: dict[str, str]) -> set[str]:
    return {meanings.get(word, "") for word in words} & set(SCORES)


def score_headings() -> dict[str, str]:
    """The other languages' labels for the scores, as a roster's columns."""
    everything = meanings_for(Spoken(LANGUAGES)).items()
    english = _words(_ENGLISH, is_doubtful=False)
    return {
        word: meaning for word, meaning in everything if meaning in SCORES and word not in english
    }
