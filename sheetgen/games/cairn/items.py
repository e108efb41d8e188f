"""What a Cairn character carries, and what it is carried in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sheetgen.core.problems import Report
from sheetgen.core.words import closest, quoted
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.brackets import Brackets, Split
from sheetgen.games.cairn.damage import DAMAGE_ADVICE, Damage
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Record, key
from sheetgen.records.scalars import FLAG, NAME, TEXT, Integer
from sheetgen.records.shape import Validated

ARMOR = Integer(0, rules.MAX_ARMOR, f"Armor is at most {rules.MAX_ARMOR}")
FATIGUE = "Fatigue"


@dataclass(frozen=True, kw_only=True)
class Item:
    name: str = key(NAME, "what it is called")
    damage: str = key(Damage(of_weapon=True), "its damage die, such as d8 or d6+d6", "")
    armor: int | None = key(ARMOR, "the Armor that it gives", None, aliases=("armour",))
    bulky: bool = key(FLAG, f"takes {rules.BULKY_SLOTS} slots", False)
    petty: bool = key(FLAG, "takes no slot", False)
    blast: bool = key(FLAG, "hits all in an area", False)
    uses: int | None = key(Integer(), "how many uses it has left", None)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))

    @property
    def slots(self) -> int:
        """How many slots it takes."""
        return rules.slots_for(bulky=self.bulky, petty=self.petty)

    @property
    def is_fatigue(self) -> bool:
        """Fatigue may be listed among the items, as it is on paper."""
        return self.name.title() == FATIGUE


def _one_size(item: Validated, report: Report) -> None:
    if item["bulky"].value and item["petty"].value:
        report.error(item["petty"].place, "an item cannot be both bulky and petty; choose one")


def _doubts(item: Split) -> Iterator[str]:
    """A slip here would change the slots, the Armor or the odds without a word."""
    for words in item.unknown:
        plain = re.sub(r"^\+?[0-9] ", "", words.lower())
        meant = closest(plain, ("bulky", "petty", "armor"), 0.8)
        if meant and plain not in (meant, "pretty", "armory"):
            yield f'{quoted(words)} is kept as a note; did you mean "{meant}"?'
    for words in (item.title, *item.unknown):
        for name, (sign, mend) in _UNREAD.items():
            if name not in item.found and re.search(sign, words, re.IGNORECASE):
                yield f"{quoted(words)} does not count as {name}; if it should, {mend}"


_UNREAD = {
    "damage": (
        r"\b[0-9]?d[0-9]+\W*$|^[0-9]?d[0-9]+[+-]|[(\[]d[0-9]",
        f"{DAMAGE_ADVICE}, in (brackets)",
    ),
    "armor": (r"(?<!ignores )\b[0-9] armou?r\b", 'write it as in "Helm (1 Armor)"'),
    "bulky": (r".\bbulky\W*$", 'write it as in "Pike (d10, bulky)"'),
    "petty": (r".\bpetty\W*$", 'write it as in "Ring (petty)"'),
}
_SIDES = "|".join(str(die.sides) for die in rules.DAMAGE_DICE)
_WEAPON_DIE = rf"1?d ?(?:{_SIDES})"
ITEM_TAGS = Brackets(
    {
        "damage": rf"({_WEAPON_DIE}(?: ?\+ ?{_WEAPON_DIE}){{0,3}})(?: damage| dmg)?",
        "armor": r"\+?([0-9]+) ?armou?r|armou?r:? ?\+?([0-9]+)",
        "uses": r"([0-9]{1,3}) ?uses?",
        "bulky": "bulky",
        "petty": "petty",
        "blast": "blast",
    },
    _doubts,
)
INVENTORY = ListOf(
    Named(Record.of(Item, "an item", _one_size, expand=ITEM_TAGS, short=ITEM_TAGS.after_colon))
)


def slots_used(inventory: Validated) -> int:
    return sum(item.slots for item in inventory.valid_parts())


@dataclass(frozen=True, kw_only=True)
class Container:
    name: str = key(NAME, "what it is called")
    slots: int | None = key(Integer(), "how many slots it has", None)
    inventory: tuple[Item, ...] = key(INVENTORY, "what is in it", ())


def _holds_its_load(container: Validated, report: Report) -> None:
    slots, used = container["slots"].value, slots_used(container["inventory"])
    if slots is not None and used > slots:
        report.error(
            container["inventory"].place,
            f"this container has {slots} slots, but its items take {used}; "
            "move some, or give it more slots",
        )


CONTAINERS = ListOf(Named(Record.of(Container, "a container", _holds_its_load), note=None))
