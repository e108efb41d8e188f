"""Look a word up in words.yaml, in every language at once.

Most words are one language's alone, and always count. But `for` is French for STR, and English too.
Such a doubtful word counts only in a text that shows itself to be French.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from sheetgen.core.languages import ENGLISH
from sheetgen.core.words import Names, Texts, unaccented
from sheetgen.games.cairn.damage import FOREIGN_DIE
from sheetgen.games.cairn.parsing.tokens import Token, token_pattern
from sheetgen.games.cairn.terms import CAIRN_TERMS, Terms
from sheetgen.reading.yaml_file import own_data

_DIE_LANGUAGES = {"w": "de", "k": "pl"}
_SCORES = {"hp", "armor", *CAIRN_TERMS.attribute_keys}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Holds the words of a game with these `terms`, in a text of these `languages`."""

    terms: Terms
    languages: frozenset[str]

    def for_text(self, text: str) -> "Vocabulary":
        """Add the languages that `text` shows."""
        return vocabulary_of(self.terms, self.languages | _languages_of(text))

    @cached_property
    def scores(self) -> Names:
        return ("hp", "armor", *self.terms.attribute_keys)

    @cached_property
    def meanings(self) -> Texts:
        """Return each spelling with its meaning.

        English wins over the other languages, and the game's own terms win over all.
        """
        tables = [_words(language, is_doubtful=True) for language in sorted(self.languages)]
        tables += [_words(language, is_doubtful=False) for language in reversed(_by_language())]
        replaced = self.terms.in_place_of.items()
        keys = {old.key: new.key for old, new in replaced if old.key not in self.terms.by_key}
        found = {word: keys.get(of, of) for words in tables for word, of in words.items()}
        own = (term for term in self.terms.by_key.values() if term.key != "warden")
        spellings = ((word, term.key) for term in own for word in (term.word, *term.aliases))
        return found | {word.lower().replace("_", " "): key for word, key in spellings}

    def meaning_of(self, word: str) -> str:
        spelling = " ".join(word.lower().split())
        if spelling not in self.meanings and not word.islower():
            spelling = spelling.capitalize()
        return self.meanings.get(spelling, "")

    def meanings_in(self, text: str) -> list[str]:
        """Return the meanings of the words that we know in `text`, in order."""
        return [token.meaning for token in self.tokenize(text) if token.meaning]

    def tokenize(self, text: str) -> list[Token]:
        """Split `text` so that every character but its spaces is in exactly one token."""
        tokens = []
        for found in self._pattern.finditer(text):
            kind = found.lastgroup or ""
            meaning = self.meaning_of(found[0].removesuffix(".")) if kind == "word" else ""
            tokens.append(Token(kind, found[0], *found.span(), meaning, meaning in self.scores))
        return tokens

    def foreign_labels(self) -> Texts:
        """Return the other languages' labels for the scores, which may head a roster's columns."""
        everything = vocabulary_of(self.terms, frozenset(_by_language())).meanings.items()
        english = _words(ENGLISH, is_doubtful=False)
        return {word: key for word, key in everything if key in self.scores and word not in english}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        labels = [word for word, meaning in self.meanings.items() if meaning in self.scores]
        return token_pattern(phrases=[word for word in self.meanings if " " in word], labels=labels)


@cache
def vocabulary_of(terms: Terms, languages: frozenset[str] = frozenset()) -> Vocabulary:
    return Vocabulary(terms, languages)


@cache
def _by_language() -> dict[str, Texts]:
    return own_data(__package__, "words.yaml")


@cache
def _words(language: str, *, is_doubtful: bool) -> Texts:
    """Return each spelling with its meaning: those that are marked with a `?`, or the others."""
    words: Texts = {}
    for meaning, entries in _by_language()[language].items():
        for entry in entries.split(", "):
            if entry.endswith("?") == is_doubtful:
                stem, _, endings = entry.removesuffix("?").partition("|")
                for ending in endings.split("/"):
                    words |= dict.fromkeys((stem + ending, unaccented(stem + ending)), meaning)
    return words


@lru_cache(maxsize=1024)  # A party carries the same things.
def _languages_of(text: str) -> set[str]:
    """Find the languages that a text shows: by a die, a word of their own, or their labels.

    >>> [_languages_of(each) for each in ("4 PC, 9 FOR", "Biss (W6)", "4 HP, lasts for 3")]
    [{'fr'}, {'de'}, set()]
    """
    words = re.findall(r"[^\W\d_]+|[0-9]+", text.lower())
    dice = re.findall(rf"(?<![^\W\d_]){FOREIGN_DIE}", text)
    shown = {_DIE_LANGUAGES[die[0].lower()] for die in dice}
    beside_numbers = []
    for first, second in pairwise(words):
        if first.isdigit() != second.isdigit():
            beside_numbers += [first, second]
    # DEX is French as well.
    english = _scores_in(beside_numbers, _words(ENGLISH, is_doubtful=False)) - {"dex"}
    if len(english) > 1:  # A foreign name in an English line changes nothing.
        return shown
    for language in _by_language().keys() - {ENGLISH}:
        doubtful = _words(language, is_doubtful=True)
        scores = _scores_in(beside_numbers, doubtful)
        # One label is enough where it opens a line that has no English one: `3 PC, griffes (d6)`.
        is_alone = bool(_scores_in(words[:2], doubtful) & scores) and not english
        has_own_word = not _words(language, is_doubtful=False).keys().isdisjoint(words)
        if has_own_word or is_alone or len(scores - english) > 1:
            shown.add(language)
    return shown


def _scores_in(words: list[str], meanings: Texts) -> set[str]:
    return {meanings.get(word, "") for word in words} & _SCORES
