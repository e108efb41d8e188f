"""Cairn's attributes and words are one value, which records, parser and templates are given."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sheetgen.core.wording import N_, _, with_terms


class Term(NamedTuple):
    """A file has a term's `key` or one of its `aliases`, and a page has its `word`."""

    key: str
    word: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Terms:
    """The rules know an attribute by its position: the first takes damage, the second dodges."""

    attributes: tuple[Term, ...] = (
        Term("str", "STR", ("strength",)),
        Term("dex", "DEX", ("dexterity",)),
        Term("wil", "WIL", ("willpower", "will")),
    )
    hp: Term = Term("hp", "HP")
    armor: Term = Term("armor", "Armor", ("armour",))
    gold: Term = Term("gold", "Gold")
    fatigue: Term = Term("fatigue", "Fatigue")
    warden: Term = Term("warden", "Warden")

    @cached_property
    def by_key(self) -> dict[str, Term]:
        words = (self.hp, self.armor, self.gold, self.fatigue, self.warden)
        return {term.key: term for term in (*words, *self.attributes)}

    @cached_property
    def attribute_keys(self) -> tuple[str, ...]:
        return tuple(attribute.key for attribute in self.attributes)

    @cached_property
    def in_place_of(self) -> dict[Term, Term]:
        """This has each of Cairn's own terms, with the one that stands in its place here."""
        return dict(zip(CAIRN_TERMS.by_key.values(), self.by_key.values(), strict=False))

    @cached_property
    def renamed(self) -> dict[str, str]:
        """This has the words that replace Cairn's own in our sentences."""
        return {old.word: new.word for old, new in self.in_place_of.items() if old.word != new.word}

    def label(self, key: str) -> str:
        """Return a term as the pages have it. Only Cairn's own words are translated."""
        word = self.by_key[key].word
        return with_terms(_(_LABELS[word]), {}) if word in _LABELS else word

    def gettext(self, message: str, **values: object) -> str:
        """Translate a sentence that has terms in it, such as `%(n)s {Armor}`."""
        renamed = {old: new.replace("%", "%%") for old, new in self.renamed.items()}
        return with_terms(_(message), renamed) % values

    def english(self, message: str) -> str:
        """Fill in the terms of a message to the user, which is never translated."""
        return with_terms(message, self.renamed)


CAIRN_TERMS = Terms()
_LABELS = {
    "STR": N_("{STR}"),
    "DEX": N_("{DEX}"),
    "WIL": N_("{WIL}"),
    "HP": N_("{HP}"),
    "Armor": N_("{Armor}"),
    "Gold": N_("{Gold}"),
    "Fatigue": N_("{Fatigue}"),
}
