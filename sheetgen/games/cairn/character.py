"""A Cairn character, and what makes one valid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.words import listed
from sheetgen.games import shared_keys
from sheetgen.games.cairn import rules, weapons
from sheetgen.games.cairn.foe import HIRELING, PET, Pet, attributes
from sheetgen.games.cairn.items import (
    ARMOR,
    CONTAINERS,
    INVENTORY,
    Container,
    Item,
    place_of_load,
    slots_used,
)
from sheetgen.games.cairn.scores import ROLL, Maximum, Score
from sheetgen.games.cairn.vocabulary import KEY_ALIASES
from sheetgen.games.gauges import Gauge
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.pictures import PORTRAIT, Picture
from sheetgen.records.record import Record, key
from sheetgen.records.scalars import FLAG, NAME, PROSE, TEXT, Integer
from sheetgen.records.shape import Validated

_NOW = Integer(0, 99)


@dataclass(frozen=True, kw_only=True)
class Current:
    """The state of a game in progress."""

    hp: int | None = key(_NOW, "HP now", None, label="HP")
    str: int | None = key(_NOW, "STR now", None, label="STR", aliases=KEY_ALIASES["str"])
    dex: int | None = key(_NOW, "DEX now", None, label="DEX", aliases=KEY_ALIASES["dex"])
    wil: int | None = key(_NOW, "WIL now", None, label="WIL", aliases=KEY_ALIASES["wil"])
    fatigue: int | None = key(_NOW, "slots filled by Fatigue", None)
    deprived: bool | None = key(FLAG, "without food, rest or the like", None)
    panicked: bool | None = key(FLAG, "at 0 HP, with Impaired attacks", None)


@dataclass(frozen=True, kw_only=True)
class Character:
    """A player's character, as it was typed."""

    name: str = key(NAME, "what they are called")
    pronouns: str = shared_keys.pronouns()
    player: str = key(TEXT, "who plays them", "")
    background: str = key(TEXT, "what they did before", "")
    age: str = key(TEXT, "how old they are", "")
    portrait: Picture | None = key(PORTRAIT, "a PNG, JPEG or WebP in this file's folder", None)
    details: dict[str, str] = shared_keys.details()
    stats: dict[str, Score] = key(
        attributes("a character", Maximum(1, 99), "its maximum, such as 10", required=True),
        f'the maxima of STR, DEX and WIL; "{ROLL}" leaves one for pencil',
    )
    hp: Score = key(Maximum(0, 99), "the maximum of Hit Protection, such as 4", label="HP")
    armor: int | None = key(
        ARMOR,
        "summed from the items if not given",
        None,
        label="Armor",
        aliases=KEY_ALIASES["armor"],
    )
    gold: int | None = key(Integer(0, 9_999_999), "gold pieces", None)
    slots: int | None = key(
        Integer(1, 99),
        f"a house rule for their slots; {rules.SLOTS} if not given",
        None,
        newer=True,
    )
    inventory: tuple[Item, ...] = key(INVENTORY, "what they carry, as in Axe (d8, bulky)", ())
    parry_with: str = key(
        NAME, "the name of a carried weapon; the best that can parry if not given", "", newer=True
    )
    containers: tuple[Container, ...] = key(CONTAINERS, "mounts and carts, with their loads", ())
    pets: tuple[Pet, ...] = key(ListOf(Named(PET, "notes")), "each written like a foe", ())
    hirelings: tuple[Pet, ...] = key(
        ListOf(Named(HIRELING, "notes")), "each written like a pet", (), newer=True
    )
    description: str = key(PROSE, "who they are", "")
    traits: str = key(PROSE, "how they look and behave", "")
    bonds: str = key(PROSE, "what ties them to the world", "")
    omens: str = key(PROSE, "what is coming", "")
    scars: str = key(PROSE, "what has marked them", "")
    notes: str = key(PROSE, "anything else", "")
    table: str = shared_keys.table()
    gm: str = shared_keys.gm()
    current: Current = key(
        Record.of(Current, "current"), "the state of play; leave it out to use a pencil", Current
    )
    markdown: bool | None = shared_keys.markdown()

    @property
    def maxima(self) -> dict[str, int | None]:
        """Each attribute's and HP's. None for one that is still to be rolled."""
        typed = {**self.stats, "hp": self.hp}
        return {name: most if isinstance(most, int) else None for name, most in typed.items()}

    def score(self, attribute: str) -> int | None:
        """What a save is rolled against: the current score if there is one, else the maximum."""
        now: int | None = getattr(self.current, attribute)
        return self.maxima[attribute] if now is None else now

    @property
    def total_armor(self) -> int:
        """The Armor that was typed, else that of the carried items."""
        if self.armor is not None:
            return self.armor
        worn = sum(item.armor or 0 for item in self.inventory)
        return min(worn, rules.MAX_ARMOR)

    @property
    def load(self) -> "Load":
        """What fills their slots."""
        return Load.of(self.inventory, self.current.fatigue, self.gold, self.slots)

    @property
    def hp_now(self) -> int | None:
        """None where it is left for pencil."""
        return 0 if self.load.is_full else self.current.hp

    @property
    def hp_to_lose(self) -> int | None:
        """The HP that damage comes off. None while it is still to be rolled."""
        if self.current.panicked:
            return 0
        return self.maxima["hp"] if self.hp_now is None else max(self.hp_now, 0)


class Load(NamedTuple):
    """A character's slots, and how many of them each sort of thing takes."""

    slots: int
    items: int
    fatigue: int
    coins: int

    @classmethod
    def of(
        cls, items: Iterable[Item], fatigue: int | None, gold: int | None, slots: int | None
    ) -> "Load":
        """From a character's keys, which may have been left out."""
        return cls(
            rules.SLOTS if slots is None else slots,
            slots_used(items),
            (fatigue or 0) * rules.FATIGUE_SLOTS,
            rules.slots_for_coins(gold or 0),
        )

    @property
    def used(self) -> int:
        """How many slots are filled."""
        return self.items + self.fatigue + self.coins

    @property
    def free(self) -> int:
        """How many slots are empty."""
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
    """The slots of the pack and of each holder, and HP."""
    load = _load_of(character)
    yield Gauge(("inventory",), load.slots, "slots", load.used)
    for holders in ("containers", "pets", "hirelings"):
        for holder in character[holders].parts.values():
            if slots := holder["slots"].value:
                used = slots_used(holder["inventory"].valid_parts())
                yield Gauge((*holder.place.path, "inventory"), slots, "slots", used)
    if isinstance(most := character["hp"].value, int):
        yield Gauge(("current", "hp"), most, "left")


def _within_slots(character: Validated, report: Report) -> None:
    load = _load_of(character)
    sorts = {"items": True, "Fatigue": load.fatigue, "coins": load.coins}
    what = listed(sort for sort, is_carried in sorts.items() if is_carried)
    too_many = f"the {what} take {load.used} slots, but this character has {load.slots}"
    if load.used - load.coins > load.slots:
        fix = f"(bulky takes {rules.BULKY_SLOTS}, petty none); drop some, or use a container"
        report.broken_rule(place_of_load(character), f"{too_many} {fix}")
    elif load.used > load.slots:
        # The coins' slot is only our reading, so it never makes an error.
        fix = f"({rules.HEAVY_PURSE} gold or more takes one); free a slot, or spend some"
        report.warn(character["gold"].place, f"{too_many} {fix}")
    elif load.is_full:
        report.warn(
            character["inventory"].place,
            f"the {what} fill all {load.used} slots, which means 0 HP; free a slot to avoid that",
        )


def _within_maxima(character: Validated, report: Report) -> None:
    maxima = {name: character["stats"][name].value for name in rules.ATTRIBUTES}
    for name, most in {"hp": character["hp"].value, **maxima}.items():
        now = character["current"][name]
        if now.value is not None and isinstance(most, int) and now.value > most:
            report.broken_rule(
                now.place,
                f"current {name.upper()} is {now.value}, above its maximum of {most}; "
                "lower it, or raise the maximum",
            )


CHARACTER = Record.of(
    Character,
    "a character",
    _within_slots,
    _within_maxima,
    weapons.can_parry_with,
    derived={"armor": lambda character: character.total_armor},
)
