"""Hold Cairn's attributes and words as one value, which records, parser and templates are given.

The rules know an attribute by its position. In a sentence a term stands in braces, as in `Pass a
{DEX} save`. `{Gold:gold}` prints the words after the colon, unless the term was renamed. A hack is
another such value, and has no templates of its own.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from sheetgen.core.wording import N_, _, with_terms
from sheetgen.core.words import Names, Texts
from sheetgen.games.cairn import rules

_MOST_OF_A_SCORE = 99


class Term(NamedTuple):
    """A term is one of a game's words. A file has its `key` or an alias, and a page its `word`."""

    key: str
    word: str
    aliases: Names = ()
    is_own: bool = False  # A hack has typed its word, which is then never translated.
    in_full: str = ""

    @property
    def label(self) -> str:
        if self.is_own:
            return self.word
        return with_terms(_(_LABELS.get(self.word, self.word)), {})


TermList = tuple[Term, ...]


@dataclass(frozen=True)
class Terms:
    """Holds a game's attributes, words and sections.

    The rules know an attribute by its position: the first takes damage, the second dodges.
    """

    attributes: TermList = (
        Term("str", "STR", ("strength",)),
        Term("dex", "DEX", ("dexterity",)),
        Term("wil", "WIL", ("willpower", "will")),
    )
    hp: Term = Term("hp", "HP")
    armor: Term = Term("armor", "Armor", ("armour",))
    gold: Term = Term("gold", "Gold")
    fatigue: Term = Term("fatigue", "Fatigue")
    warden: Term = Term("warden", "Warden")
    # Each group of slots has a name and a size. With no groups, slots are not counted.
    slot_groups: tuple[tuple[str, int], ...] = (("", rules.SLOTS),)
    numbers: TermList = ()
    pools: TermList = ()
    conditions: TermList = (
        Term("deprived", N_("Deprived")),
        Term("panicked", N_("Panicked")),
    )
    details: TermList = ()
    sections: TermList = (
        Term("traits", N_("Traits")),
        Term("bonds", N_("Bonds")),
        Term("omens", N_("Omens")),
        Term("scars", N_("Scars")),
    )
    without: Names = ()  # The keys of the words that it has no use for.
    hack: str = ""  # Its name, if it is a hack.
    credit: str = ""
    # Without Cairn's rules, none of them is printed or enforced.
    has_cairns_rules: bool = True
    own_rules: str = ""

    @property
    def slots(self) -> int:
        return sum(size for _, size in self.slot_groups)

    @cached_property
    def group_starts(self) -> dict[int, str]:
        """Return the name of each group of slots, by the number of its first."""
        firsts = accumulate((size for _, size in self.slot_groups), initial=1)
        return {at: name for at, (name, _) in zip(firsts, self.slot_groups, strict=False) if name}

    @property
    def most_armor(self) -> int:
        return rules.MAX_ARMOR if self.has_cairns_rules else _MOST_OF_A_SCORE

    @cached_property
    def by_key(self) -> dict[str, Term]:
        words = (self.hp, self.armor, self.gold, self.fatigue, self.warden)
        return {term.key: term for term in (*words, *self.attributes)}

    @cached_property
    def attribute_keys(self) -> Names:
        return tuple(attribute.key for attribute in self.attributes)

    @cached_property
    def in_place_of(self) -> dict[Term, Term]:
        """Return each of Cairn's own terms, with the one that stands in its place here."""
        return dict(zip(CAIRN_TERMS.by_key.values(), self.by_key.values(), strict=False))

    @cached_property
    def renamed(self) -> Texts:
        """Return the words that replace Cairn's own in our sentences."""
        own = {old.word: new.word for old, new in self.in_place_of.items() if new.is_own}
        return own | {self.by_key[key].word: "" for key in self.without}

    def label(self, key: str) -> str:
        return self.by_key[key].label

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
