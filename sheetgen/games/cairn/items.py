"""Declare what a Cairn character carries, and what it is carried in."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from sheetgen.core.problems import Place, Report
from sheetgen.core.words import counted, fold, listed, quoted
from sheetgen.games.base import OnACard, Titled
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.damage import Damage
from sheetgen.games.cairn.parsing import (
    CarriedItemTags,
    ItemTags,
    Vocabulary,
)
from sheetgen.games.cairn.records import Model, record_of
from sheetgen.games.cairn.spells import Spell, spell_in
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.gauges import Gauge
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Record, frozen_model, key
from sheetgen.records.scalars import FLAG, NAME, TEXT, Integer
from sheetgen.records.shape import Validated


class Bonus(int):
    """A bonus is Armor that was typed with a plus, and is printed with one."""

    def __repr__(self) -> str:
        return f"+{int(self)}"


class _Armor(Integer):
    def parse(self, text: str, label: str) -> int:
        number = super().parse(text, label)
        return Bonus(number) if text.startswith("+") else number

    def write(self, value: int) -> int:
        return int(value)


def armor_shape(vocabulary: Vocabulary, shape: type[Integer] = Integer) -> Integer:
    terms = vocabulary.terms
    rule = f"{terms.armor.word} is at most {terms.most_armor}" if terms.has_cairns_rules else ""
    return shape(0, terms.most_armor, rule)


SUPPLIES = ("uses", "charges")


class Supply(NamedTuple):
    left: int
    most: int

    @property
    def spent(self) -> int:
        return self.most - self.left


@frozen_model
class Item(Model, Titled):
    damage: str = key(Damage(of_weapon=True), "its damage die, such as d8 or d6+d6", "")
    armor: int | None = key(partial(armor_shape, shape=_Armor), "the {Armor} that it gives", None)
    bulky: bool = key(FLAG, f"takes {rules.BULKY_SLOTS} slots", False)
    petty: bool = key(FLAG, "takes no slot", False)
    blast: bool = key(FLAG, "hits all in an area", False)
    uses: int | None = key(Integer(), "how many uses it has left", None)
    max_uses: int | None = key(Integer(), "how many it had, where some are spent", None)
    charges: int | None = key(Integer(), "how many charges a relic has left", None)
    max_charges: int | None = key(Integer(), "how many it recharges to", None)
    recharge: str = key(TEXT, "how a relic gets its charges back", "")
    slot: str = key(NAME, "the group of slots that it is in, where a hack has groups", "")
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))

    @property
    def slots(self) -> int:
        if self.petty:
            return 0
        return rules.BULKY_SLOTS if self.bulky else 1

    @property
    def supplies(self) -> dict[str, Supply]:
        """Return its uses and its charges, as far as it has them."""
        found = {}
        for name in SUPPLIES:
            left = getattr(self, name)
            most = getattr(self, f"max_{name}")
            if left is None:
                left = most
            if left is not None:
                found[name] = Supply(left, max(left, most or 0, 0))
        return found

    @property
    def is_fatigue(self) -> bool:
        """Tell whether it is Fatigue, which may be listed among the items as it is on paper."""
        return self.vocabulary.meaning_of(self.name) == "fatigue"

    @property
    def spell(self) -> Spell | None:
        return spell_in(self.name, self.note, self.vocabulary)

    @property
    def title(self) -> str:
        return self.spell.title if self.spell else self.name


@frozen_model
class ItemCard(OnACard, Item): ...


def _has_one_size(item: Validated, report: Report) -> None:
    bulky, petty = item["bulky"], item["petty"]
    if bulky.value and petty.value:
        place = bulky.place if bulky.place.lenient else petty.place
        report.broken_rule(place, "an item cannot be both bulky and petty; choose one")


def _within_its_maximum(item: Validated, report: Report) -> None:
    for name in SUPPLIES:
        left, most = item[name], item[f"max_{name}"]
        if None not in (left.value, most.value) and left.value > most.value:
            message = f"it has {left.value} {name}, above its maximum of {most.value}"
            report.warn(left.place, f"{message}; lower that, or raise the maximum")


def _names_a_group(terms: Terms, item: Validated, report: Report) -> None:
    slot, groups = item["slot"], terms.group_starts.values()
    if slot.value and fold(slot.value) not in map(fold, groups):
        fix = f"use {listed(groups, 'or')}" if groups else "only a hack's slots can have groups"
        report.error(slot.place, f"there are no slots called {quoted(slot.value)}; {fix}")


def item_record(vocabulary: Vocabulary, *, is_a_card: bool) -> Record:
    tags = ItemTags(vocabulary) if is_a_card else CarriedItemTags(vocabulary)
    model = ItemCard if is_a_card else Item
    return record_of(
        model,
        "an item",
        vocabulary,
        _has_one_size,
        _within_its_maximum,
        partial(_names_a_group, vocabulary.terms),
        expand=tags.expand,
        short=tags.after_colon,
        is_a_tag=tags.is_only_tags,
        retagged=tags.retagged,
    )


def item_list(vocabulary: Vocabulary) -> ListOf:
    return ListOf(Named(item_record(vocabulary, is_a_card=False)))


def supply_gauges(items: Validated) -> Iterator[Gauge]:
    for item in items.parts.values():
        if item.value:
            for name, supply in item.value.supplies.items():
                yield Gauge((*item.place.path, name), supply.most, "supply", supply.spent)


def slots_used(items: Iterable[Item]) -> int:
    return sum(item.slots for item in items)


def place_of_load(holder: Validated) -> Place:
    """Return where to report too heavy a load. It is lenient if any value that it rests on is."""
    inventory = holder["inventory"]
    values = [inventory, holder["slots"], *(item["bulky"] for item in inventory.parts.values())]
    return inventory.place._replace(lenient=any(value.place.lenient for value in values))


def holds_its_load(holder: Validated, report: Report) -> None:
    slots = holder["slots"].value
    used = slots_used(holder["inventory"].valid_parts())
    if slots is not None and used > slots:
        report.broken_rule(
            place_of_load(holder),
            f"this has {counted(slots, 'slot')}, but its items take {used}; "
            "move some, or give it more slots",
        )


@frozen_model
class Container(Model, Titled):
    slots: int | None = key(Integer(), "how many slots it has", None)
    inventory: tuple[Item, ...] = key(item_list, "what is in it", ())


def container_list(vocabulary: Vocabulary) -> ListOf:
    return ListOf(Named(record_of(Container, "a container", vocabulary, holds_its_load), note=None))
