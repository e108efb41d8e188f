"""Declare a Cairn character, and what makes one valid."""

from collections.abc import Iterable, Iterator
from dataclasses import field
from functools import partial
from operator import methodcaller
from typing import Any, NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.words import Values, counted, fold, listed
from sheetgen.games.base import BaseCharacter
from sheetgen.games.cairn import rules, weapons
from sheetgen.games.cairn.foe import Pet, pet_list
from sheetgen.games.cairn.items import (
    Container,
    Item,
    armor_shape,
    container_list,
    item_list,
    place_of_load,
    slots_used,
    supply_gauges,
)
from sheetgen.games.cairn.parsing import Vocabulary
from sheetgen.games.cairn.records import Model, attribute_keys, in_terms
from sheetgen.games.cairn.scores import ROLL, Maximum, Score
from sheetgen.games.cairn.terms import CAIRN_TERMS, Term, Terms
from sheetgen.games.gauges import Gauge
from sheetgen.printing.text.styled import StyledText, as_typed
from sheetgen.reading.nodes import Mapping
from sheetgen.records.record import Key, Keys, Record, frozen_model, key, keys_of
from sheetgen.records.scalars import FLAG, NAME, PROSE, TEXT, Integer
from sheetgen.records.shape import Shape, Validated

_NOW = Integer(0, 99)
_TEXTS = ("description", "notes", *(each.key for each in CAIRN_TERMS.sections))
_CONDITIONS = {
    "deprived": "without food, rest or the like",
    "panicked": "at 0 {HP}, with Impaired attacks",
}


def _attributes(vocabulary: Vocabulary) -> Record:
    keys = attribute_keys(
        vocabulary.terms, Maximum(1, 99), "its maximum, such as 10", required=True
    )
    return Record("a character", keys, key_noun="attribute")


def _current(vocabulary: Vocabulary) -> Record:
    terms = vocabulary.terms
    usual = {
        "hp": Key(_NOW, "{HP} now", label="{HP}"),
        **attribute_keys(terms, _NOW, "its score now"),
        "fatigue": Key(_NOW, "slots filled by {Fatigue}"),
    }
    keys = in_terms(usual, terms) | _own_keys(terms.pools, Integer(0, 999), "what is left of it")
    for each in terms.conditions:
        about = _CONDITIONS.get(each.key) if terms.has_cairns_rules else None
        keys[each.key] = Key(FLAG, terms.english(about or "whether it applies"))
    return Record("current", keys)


def _own_keys(terms: Iterable[Term], shape: Shape, about: str) -> Keys:
    return {each.key: Key(shape, about, label=each.word) for each in terms}


@frozen_model
class Character(Model, BaseCharacter):
    """Holds what was typed. The properties work out what the rules make of it."""

    background: str = key(TEXT, "what they did before", "", after="player")
    age: str = key(TEXT, "how old they are", "")
    stats: dict[str, Score] = key(
        _attributes,
        f'each attribute at its most; "{ROLL}" leaves one for pencil',
        after="details",
    )
    hp: Score = key(Maximum(0, 99), "the maximum of Hit Protection, such as 4", label="{HP}")
    armor: int | None = key(
        armor_shape, "summed from the items if not given", None, label="{Armor}"
    )
    gold: int | None = key(Integer(0, 9_999_999), "gold pieces", None)
    slots: int | None = key(
        Integer(1, 99),
        f"a house rule for their slots; {rules.SLOTS}, or the hack's, if not given",
        None,
    )
    inventory: tuple[Item, ...] = key(item_list, "what they carry, as in Axe (d8, bulky)", ())
    parry_with: str = key(
        NAME, "the name of a carried weapon; the best that can parry if not given", ""
    )
    containers: tuple[Container, ...] = key(container_list, "mounts and carts, with loads", ())
    pets: tuple[Pet, ...] = key(partial(pet_list, "a pet"), "each written like a foe", ())
    hirelings: tuple[Pet, ...] = key(partial(pet_list, "a hireling"), "each written like a pet", ())
    description: str = key(PROSE, "who they are", "")
    traits: str = key(PROSE, "how they look and behave", "")
    bonds: str = key(PROSE, "what ties them to the world", "")
    omens: str = key(PROSE, "what is coming", "")
    scars: str = key(PROSE, "what has marked them", "")
    current: Values = key(
        _current, "the state of play; leave it out to use a pencil", dict, after="language"
    )
    lenient: bool | None = key(
        FLAG, "print it with a warning if it breaks a rule, as an export is", None
    )
    own: Values = field(default_factory=dict)  # The keys that a hack adds.

    def value_of(self, key: str) -> Any:
        """Return a hack's number, pool, detail or section, or one of Cairn's own texts."""
        return self.own.get(key, getattr(self, key) if key in _TEXTS else None)

    @property
    def role(self) -> StyledText:
        return as_typed(self.background)

    @property
    def maxima(self) -> dict[str, int | None]:
        """Return the most of each attribute and of HP. One still to be rolled is None."""
        typed = {**self.stats, "hp": self.hp}
        return {name: most if isinstance(most, int) else None for name, most in typed.items()}

    def most_of(self, pool: str) -> int | None:
        most = self.own.get(pool)
        return most if isinstance(most, int) else None

    def now(self, key: str) -> int | None:
        """Return HP or an attribute as it stands, or None where it is left for pencil."""
        if key == "hp" and self.terms.has_cairns_rules and (self.is_panicked or self.load.is_full):
            return 0
        return self.current.get(key)

    def score(self, key: str) -> int | None:
        """Return what counts in play: the current score if there is one, else the maximum."""
        now = self.now(key)
        return self.maxima[key] if now is None else max(now, 0)

    @property
    def is_panicked(self) -> bool:
        return self.terms.has_cairns_rules and bool(self.current.get("panicked"))

    @property
    def downfall(self) -> str | None:
        """Return the worst that an attribute at 0 has left them: dead, paralyzed or delirious."""
        if self.terms.has_cairns_rules:
            for name, state in zip(self.stats, rules.AT_ZERO, strict=False):
                if self.score(name) == 0:
                    return state
        return None

    @property
    def total_armor(self) -> int:
        if self.armor is not None:
            return self.armor
        worn = sum(item.armor or 0 for item in self.inventory)
        return min(worn, self.terms.most_armor)

    @property
    def load(self) -> "Load":
        return _load(self.terms, self.inventory, self.current.get("fatigue"), self.gold, self.slots)


class Load(NamedTuple):
    slots: int  # 0 in a hack that counts none.
    items: int
    fatigue: int
    coins: int

    @property
    def used(self) -> int:
        return self.items + self.fatigue + self.coins

    @property
    def free(self) -> int:
        return max(self.slots - self.used, 0)

    @property
    def is_full(self) -> bool:
        """Tell whether every slot is filled, which means 0 HP."""
        return 0 < self.slots <= self.used


def _load(
    terms: Terms, items: Iterable[Item], fatigue: int | None, gold: int | None, slots: int | None
) -> Load:
    has_heavy_purse = terms.has_cairns_rules and terms.slots and (gold or 0) >= rules.HEAVY_PURSE
    return Load(
        slots=slots or terms.slots,
        items=slots_used(items),
        fatigue=(fatigue or 0) * rules.FATIGUE_SLOTS,
        coins=1 if has_heavy_purse else 0,
    )


def _load_of(terms: Terms, character: Validated) -> Load:
    return _load(
        terms,
        character["inventory"].valid_parts(),
        character["current"]["fatigue"].value,
        character["gold"].value,
        character["slots"].value,
    )


def gauges(terms: Terms, character: Validated) -> Iterator[Gauge]:
    """Yield what the editor draws as boxes, for a character or for a file of items."""
    yield from supply_gauges(character["items"])
    yield from supply_gauges(character["inventory"])
    load = _load_of(terms, character)
    if load.slots:
        yield Gauge(("inventory",), load.slots, "slots", load.used)
    for holders in ("containers", "pets", "hirelings"):
        for holder in character[holders].parts.values():
            yield from supply_gauges(holder["inventory"])
            if slots := holder["slots"].value:
                used = slots_used(holder["inventory"].valid_parts())
                yield Gauge((*holder.place.path, "inventory"), slots, "slots", used)
    most = character["hp"].value
    if isinstance(most, int):
        yield Gauge(("current", "hp"), most, "left")


def _within_slots(terms: Terms, character: Validated, report: Report) -> None:
    load = _load_of(terms, character)
    if not load.slots:
        return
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
    elif load.is_full and terms.has_cairns_rules:
        report.warn(
            character["inventory"].place,
            f"the {what} fill all {load.used} slots, which means 0 {terms.hp.word}; "
            "free a slot to avoid that",
        )


def _within_groups(terms: Terms, character: Validated, report: Report) -> None:
    items = character["inventory"].valid_parts()
    for name, size in terms.slot_groups:
        used = slots_used(item for item in items if name and fold(item.slot) == fold(name))
        if used > size:
            message = f"{name} has {counted(size, 'slot')}, but its items take {used}; move some"
            report.broken_rule(character["inventory"].place, message)


def _within_maxima(terms: Terms, character: Validated, report: Report) -> None:
    maxima = {each: character[each.key].value for each in (terms.hp, *terms.pools)}
    maxima |= {each: character["stats"][each.key].value for each in terms.attributes}
    for term, most in maxima.items():
        now = character["current"][term.key]
        if now.value is not None and isinstance(most, int) and now.value > most:
            report.broken_rule(
                now.place,
                f"current {term.word} is {now.value}, above its maximum of {most}; "
                "lower it, or raise the maximum",
            )


def _leniently_if_asked(character: Mapping, _report: Report) -> Mapping:
    asked = character.get("lenient")
    if asked and FLAG.read(asked, "", Report()).value:
        return Mapping(character.place._replace(lenient=True), character.pairs)
    return character


def character_record(vocabulary: Vocabulary) -> Record:
    terms = vocabulary.terms
    usual = in_terms(keys_of(Character, vocabulary), terms)
    cairns_sections = {each.key: usual.pop(each.key) for each in CAIRN_TERMS.sections}
    sections = _own_keys(terms.sections, PROSE, "free text")
    kept = {name: cairns_sections[name] for name in sections if name in cairns_sections}
    # Each of a hack's keys follows one of Cairn's, for the order of a form.
    added = {
        "age": _own_keys(terms.details, TEXT, "a line"),
        "gold": _own_keys(terms.numbers, Integer(-9_999_999, 9_999_999), "a number")
        | _own_keys(terms.pools, Maximum(0, 999), "its maximum"),
        "description": sections | kept,
    }
    own = (*terms.by_key.values(), *terms.numbers, *terms.pools, *terms.details, *terms.sections)
    if any("credit" in (term.key, *term.aliases) for term in own):
        del usual["credit"]
    keys = {}
    for name in usual:
        keys[name] = usual[name]
        keys |= added.get(name, {})
    own_names = keys.keys() - usual - kept.keys()

    within = (_within_slots, _within_groups, _within_maxima)

    def build(**given: Any) -> Character:
        own = {name: given.pop(name) for name in own_names if name in given}
        return Character(terms=terms, own=own, **given)

    return Record(
        "a character",
        keys,
        build,
        (*(partial(rule, terms) for rule in within), weapons.can_parry_with),
        expand=_leniently_if_asked,
        derived={"armor": lambda character: character.total_armor}
        | {name: methodcaller("value_of", name) for name in own_names},
    )


def house_rules(character: Character) -> dict[str, object]:
    """Return the values that the rules on the back of their sheet have to agree with."""
    terms, slots = character.terms, character.load.slots
    return {"slots": slots} if terms.has_cairns_rules and slots != terms.slots else {}
