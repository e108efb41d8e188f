"""Make Cairn's records in a game's own terms."""

from dataclasses import field, replace
from functools import partial
from typing import Any

from sheetgen.games.cairn.parsing import Vocabulary, vocabulary_of
from sheetgen.games.cairn.terms import CAIRN_TERMS, Terms
from sheetgen.records.record import Key, Keys, Record, Rule, frozen_model, keys_of
from sheetgen.records.shape import Shape


@frozen_model
class Model:
    """Holds the terms that one of Cairn's models was read in."""

    terms: Terms = field(default=CAIRN_TERMS, repr=False)

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.terms)


def record_of(
    model: type[Model], noun: str, vocabulary: Vocabulary, *rules: Rule, **details: Any
) -> Record:
    """Make a model's record. A key whose shape is a function is given the `vocabulary`."""
    keys = in_terms(keys_of(model, vocabulary), vocabulary.terms)
    return Record(noun, keys, partial(model, terms=vocabulary.terms), rules, **details)


def in_terms(keys: Keys, terms: Terms) -> Keys:
    """Give some keys the game's words, and its other spellings for them."""
    return {
        name: replace(
            key,
            about=terms.english(key.about),
            label=terms.english(key.label),
            aliases=terms.by_key[name].aliases if name in terms.by_key else key.aliases,
        )
        for name, key in keys.items()
    }


def attribute_keys(terms: Terms, score: Shape, about: str, *, required: bool = False) -> Keys:
    return {
        each.key: Key(score, about, required, each.word, each.aliases) for each in terms.attributes
    }
