"""Make Cairn's records in a game's own terms."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from sheetgen.games.cairn.parsing import Vocabulary
from sheetgen.games.cairn.terms import CAIRN_TERMS, Terms
from sheetgen.records.record import Key, Record, Rule, keys_of
from sheetgen.records.shape import Shape


@dataclass(frozen=True, kw_only=True)
class Model:
    """Holds the terms that one of Cairn's models was read in."""

    terms: Terms = field(default=CAIRN_TERMS, repr=False)


def record_of(
    model: type[Model], noun: str, vocabulary: Vocabulary, *rules: Rule, **details: Any
) -> Record:
    """Make a model's record. A key whose shape is a function is given the `vocabulary`."""
    keys = in_terms(keys_of(model, vocabulary), vocabulary.terms)
    return Record(noun, keys, partial(model, terms=vocabulary.terms), rules, **details)


def in_terms(keys: dict[str, Key], terms: Terms) -> dict[str, Key]:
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


def attribute_keys(
    terms: Terms, score: Shape, about: str, *, required: bool = False
) -> dict[str, Key]:
    return {
        each.key: Key(score, about, required, each.word, each.aliases) for each in terms.attributes
    }
