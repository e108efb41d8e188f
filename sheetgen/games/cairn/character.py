"""This is a Cairn character, and what makes one valid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.words import listed
from sheetgen.games.base import BaseCharacter
from sheetgen.games.cairn import rules, weapons
from sheetgen.games.cairn.foe import Pet, pet_list
from sheetgen.games.cairn.items import (
    ARMOR,
    Container,
    Item,
    container_list,
    item_list,
    place_of_load,
    slots_used,
)
from sheetgen.games.cairn.parsing import Vocabulary
from sheetgen.games.cairn.records import Model, attribute_keys, in_terms, record_of
from sheetgen.games.cairn.scores import ROLL, Maximum, Score
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.gauges import Gauge
from sheetgen.printing.text.styled import StyledText, as_typed
from sheetgen.reading.nodes import Mapping
from sheetgen.records.record import Key, Record, key
from sheetgen.records.scalars import FLAG, NAME, PROSE, TEXT, Integer
from sheetgen.records.shape import Validated

_NOW = Integer(0, 99)


def _attributes(vocabulary: Vocabulary) -> Record:
    keys = attribute_keys(
        vocabulary.terms, Maximum(1, 99), "its maximum, such as 10", required=True
    )
    return Record("a character", keys, key_noun="attribute")


def _current(vocabulary: Vocabulary) -> Record:
    keys = {
        "hp": Key(_NOW, "{HP} now", label="{HP}"),
        **attribute_keys(vocabulary.terms, _NOW, "its score now"),
        "fatigue": Key(_NOW, "slots filled by {Fatigue}"),
        "deprived": Key(FLAG, "without food, rest or the like"),
        "panicked": Key(FLAG, "at 0 {HP}, with Impaired attacks"),
    }
    return Record("current", in_terms(keys, vocabulary.terms))


@dataclass(frozen=True, kw_only=True)
class Character(Model, BaseCharacter):
    """The fields hold what was typed, and the properties work out what the rules make of it."""

    background: str = key(TEXT, "what they did before", "", after="player")
    age: str = key(TEXT, "how old they are", "")
    stats: dict[str, Score] = key(
        _attributes,
        f'each attribute at its most; "{ROLL}" leaves one for pencil',
        after="details",
    )
    hp: Score = key(Maximum(0, 99), "the maximum of Hit Protection, such as 4", label="{HP}")
    armor: int | None = key(ARMOR, "summed from the items if not given", None, label="{Armor}")
    gold: int | None = key(Integer(0, 9_999_999), "gold pieces", None)
    slots: int | None = key(
        Integer(1, 99),
        f"a house rule for their slots; {rules.SLOTS} if not given",
        None,
        newer=True,
    )
    inventory: tuple[Item, ...] = key(item_list, "what they carry, as in Axe (d8, bulky)", ())
    parry_with: str = key(
        NAME, "the name of a carried weapon; the best that can parry if not given", "", newer=True
    )
    containers: tuple[Container, ...] = key(container_list, "mounts and carts, with loads", ())
    pets: tuple[Pet, ...] = key(partial(pet_list, "a pet"), "each written like a foe", ())
    hirelings: tuple[Pet, ...] = key(
        partial(pet_list, "a hireling"), "each written like a pet", (), newer=True
    )
    description: str = key(PROSE, "who they are", "")
    traits: str = key(PROSE, "how they look and behave", "")
    bonds: str = key(PROSE, "what ties them to the world", "")
    omens: str = key(PROSE, "what is coming", "")
    scars: str = key(PROSE, "what has marked them", "")
    current: dict[str, Any] = key(
        _current, "the state of play; leave it out to use a pencil", dict, after="language"
    )
    lenient: bool | None = key(
        FLAG, "print it with a warning if it breaks a rule, as an export is", None, newer=True
    )

    @property
    def role(self) -> StyledText:
        return as_typed(self.background)

    @property
    def maxima(self) -> dict[str, int | None]:
        """This has each attribute and HP. One that is still to be rolled is None."""
        typed = {**self.stats, "hp": self.hp}
        return {name: most if isinstance(most, int) else None for name, most in typed.items()}

    def now(self, key: str) -> int | None:
        """Return HP or an attribute as it stands, or None where it is left for pencil."""
        if key == "hp" and (self.is_panicked or self.load.is_full):
            return 0
        return self.current.get(key)

    def score(self, key: str) -> int | None:
        """Return what counts in play: the current score if there is one, else the maximum."""
        now = self.now(key)
        return self.maxima[key] if now is None else max(now, 0)

    @property
    def is_panicked(self) -> bool:
        return bool(self.current.get("panicked"))

    @property
    def downfall(self) -> str | None:
        """An attribute at 0 leaves them dead, paralyzed or delirious. The worst one counts."""
        at_zero = zip(self.stats, rules.AT_ZERO, strict=False)
        return next((state for key, state in at_zero if self.score(key) == 0), None)

    @property
    def total_armor(self) -> int:
        if self.armor is not None:
            return self.armor
        worn = sum(item.armor or 0 for item in self.inventory)
        return min(worn, rules.MAX_ARMOR)

    @property
    def load(self) -> "Load":
        return Load.of(self.inventory, self.current.get("fatigue"), self.gold, self.slots)


class Load(NamedTuple):
    slots: int
    items: int
    fatigue: int
    coins: int

    @classmethod
    def of(
        cls, items: Iterable[Item], fatigue: int | None, gold: int | None, slots: int | None
    ) -> "Load":
        return cls(
            rules.SLOTS if slots is None else slots,
            slots_used(items),
            (fatigue or 0) * rules.FATIGUE_SLOTS,
            rules.slots_for_coins(gold or 0),
        )

    @property
    def used(self) -> int:
        return self.items + self.fatigue + self.coins

    @property
    def free(self) -> int:
        return max(self.slots - self.used, 0)

    @property
    def is_full(self) -> bool:
        """A full pack means 0 HP."""
        return self.used >= self.slots


def _load_of(character: Validated) -> Load:
    return Load.of(
        character["inventory"].valid_parts(),
        character["current"]["fatigue"].value,
        character["gold"].value,
        character["slots"].value,
    )


def gauges(character: Validated) -> Iterator[Gauge]:
    load = _load_of(character)
    yield Gauge(("inventory",), load.slots, "slots", load.used)
    for holders in ("containers", "pets", "hirelings"):
        for holder in character[holders].parts.values():
            if slots := holder["slots"].value:
                used = slots_used(holder["inventory"].valid_parts())
                yield Gauge((*holder.place.path, "inventory"), slots, "slots", used)
    if isinstance(most := character["hp"].value, int):
        yield Gauge(("current", "hp"), most, "left")


def _within_slots(terms: Terms, character: Validated, report: Report) -> None:
    load = _load_of(character)
    sorts = {"items": True, terms.fatigue.word: load.fatigue, "coins": load.coins}
    what = listed(sort for sort, is_carried in sorts.items() if is_carried)
    too_many = f"the {what} take {load.used} slots, but this character has {load.slots}"
    if load.used - load.coins > load.slots:
        fix = f"(bulky takes {rules.BULKY_SLOTS}, petty none); drop some, or use a container"
        report.broken_rule(place_of_load(character), f"{too_many} {fix}")
    elif load.used > load.slots:
        # The coins' slot is only our reading, so it never makes an error.
        gold = terms.english("{Gold:gold}")
        fix = f"({rules.HEAVY_PURSE} {gold} or more takes one); free a slot, or spend some"
        report.warn(character["gold"].place, f"{too_many} {fix}")
    elif load.is_full:
        report.warn(
            character["inventory"].place,
            f"the {what} fill all {load.used} slots, which means 0 {terms.hp.word}; "
            "free a slot to avoid that",
        )


def _within_maxima(terms: Terms, character: Validated, report: Report) -> None:
    maxima = {name: character["stats"][name].value for name in terms.attribute_keys}
    for name, most in {"hp": character["hp"].value, **maxima}.items():
        now = character["current"][name]
        if now.value is not None and isinstance(most, int) and now.value > most:
            report.broken_rule(
                now.place,
                f"current {terms.by_key[name].word} is {now.value}, above its maximum of {most}; "
                "lower it, or raise the maximum",
            )


def _leniently_if_asked(character: Mapping, _report: Report) -> Mapping:
    asked = character.get("lenient")
    if asked and FLAG.read(asked, "", Report()).value:
        return Mapping(character.place._replace(lenient=True), character.pairs)
    return character


def character_record(vocabulary: Vocabulary) -> Record:
    return record_of(
        Character,
        "a character",
        vocabulary,
        partial(_within_slots, vocabulary.terms),
        partial(_within_maxima, vocabulary.terms),
        weapons.can_parry_with,
        expand=_leniently_if_asked,
        derived={"armor": lambda character: character.total_armor},
    )


def house_rules(character: Character) -> dict[str, object]:
    """The rules on the back of their sheet have to agree with these."""
    return {} if character.load.slots == rules.SLOTS else {"slots": character.load.slots}
