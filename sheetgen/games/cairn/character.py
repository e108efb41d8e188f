"""A Cairn character, and what makes one valid."""

from dataclasses import dataclass

from sheetgen.core.problems import Report
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.foe import PET, Pet, attributes
from sheetgen.games.cairn.items import ARMOR, CONTAINERS, INVENTORY, Container, Item, slots_used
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
    dex: int | None = key(_NOW, "DEX now", None, label="DEX", aliases=("dexterity",))
    wil: int | None = key(_NOW, "WIL now", None, label="WIL", aliases=("willpower",))
    fatigue: int | None = key(Integer(0, rules.SLOTS), "slots filled by Fatigue", None)
    deprived: bool | None = key(FLAG, "without food, rest or the like", None)
    panicked: bool | None = key(FLAG, "at 0 HP, with Impaired attacks", None)
    str: int | None = key(_NOW, "STR now", None, label="STR", aliases=("strength",))


@dataclass(frozen=True, kw_only=True)
class Character:
    """A player's character, as it was typed."""

    name: str = key(NAME, "what they are called")
    player: str = key(TEXT, "who plays them", "")
    background: str = key(TEXT, "what they did before", "")
    age: str = key(TEXT, "how old they are", "")
    portrait: Picture | None = key(PORTRAIT, "a PNG, JPEG or WebP in this file's folder", None)
    stats: dict[str, int] = key(
        attributes("a character", Integer(1, 99), "its maximum, such as 10", required=True),
        "the maxima of STR, DEX and WIL",
    )
    hp: int = key(Integer(0, 99), "the maximum of Hit Protection, such as 4", label="HP")
    armor: int | None = key(
        ARMOR, "summed from the items if not given", None, label="Armor", aliases=("armour",)
    )
    gold: int | None = key(Integer(0, 9_999_999), "gold pieces", None)
    inventory: tuple[Item, ...] = key(INVENTORY, f"what they carry, in {rules.SLOTS} slots", ())
    containers: tuple[Container, ...] = key(CONTAINERS, "mounts and carts, with their loads", ())
    pets: tuple[Pet, ...] = key(ListOf(Named(PET, "notes")), "each written like a foe", ())
    description: str = key(PROSE, "who they are", "")
    traits: str = key(PROSE, "how they look and behave", "")
    bonds: str = key(PROSE, "what ties them to the world", "")
    omens: str = key(PROSE, "what is coming", "")
    scars: str = key(PROSE, "what has marked them", "")
    notes: str = key(PROSE, "anything else", "")
    current: Current = key(
        Record.of(Current, "current"), "the state of play; leave it out to use a pencil", Current
    )

    def score(self, attribute: str) -> int:
        """What a save is rolled against: the current score if there is one, else the maximum."""
        now: int | None = getattr(self.current, attribute)
        return self.stats[attribute] if now is None else now

    @property
    def total_armor(self) -> int:
        """The Armor that was typed, else that of the carried items."""
        if self.armor is not None:
            return self.armor
        worn = sum(item.armor or 0 for item in self.inventory)
        return min(worn, rules.MAX_ARMOR)


def _within_slots(character: Validated, report: Report) -> None:
    fatigue = character["current"]["fatigue"].value or 0
    used = slots_used(character["inventory"]) + fatigue * rules.FATIGUE_SLOTS
    place, load = character["inventory"].place, "items and Fatigue" if fatigue else "items"
    if used > rules.SLOTS:
        report.error(
            place,
            f"the {load} take {used} slots, but a character has {rules.SLOTS} "
            f"(bulky takes {rules.BULKY_SLOTS}, petty none); drop some, or use a container",
        )
    elif used == rules.SLOTS:
        message = f"the {load} fill all {used} slots, which means 0 HP; free a slot to avoid that"
        report.warn(place, message)


def _within_maxima(character: Validated, report: Report) -> None:
    for name in ("hp", *rules.ATTRIBUTES):
        now, most = character["current"][name], character["stats"][name].value
        most = character["hp"].value if name == "hp" else most
        if now.value is not None and most is not None and now.value > most:
            report.error(
                now.place,
                f"current {name.upper()} is {now.value}, above its maximum of {most}; "
                "lower it, or raise the maximum",
            )


CHARACTER = Record.of(
    Character,
    "a character",
    _within_slots,
    _within_maxima,
    derived={"armor": lambda character: character.total_armor},
)
