"""This works out what stands in the two columns of a Cairn sheet. `None` is a blank sheet."""

from dataclasses import dataclass, field, replace

from sheetgen.core.wording import N_, _
from sheetgen.games.cairn import listing, rules
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item
from sheetgen.printing.entries import Entry
from sheetgen.printing.fitting.story import Passage, with_room_to_type
from sheetgen.printing.text.markdown import parse

# Each key of the story has a heading, and some lines for a pencil while it is empty.
_STORY = {
    "description": (N_("Description"), 0),
    "traits": (N_("Traits"), 2),
    "bonds": (N_("Bonds"), 2),
    "omens": (N_("Omens"), 2),
    "scars": (N_("Scars"), 2),
    "notes": (N_("Notes"), 1),
}
# The usual pack leaves room below it for this many short entries.
_ENTRIES_BELOW_PACK, _LETTERS_BELOW_PACK = 3, 130


@dataclass
class Belongings:
    """The numbered slots are `filled` or `free`, and some free ones are `ticked` for Fatigue."""

    slots: int = rules.SLOTS
    filled: list[Entry] = field(default_factory=list)
    free: range = range(1, rules.SLOTS + 1)
    ticked: range = range(0)
    petty: list[Entry] = field(default_factory=list)
    containers: list[Entry] = field(default_factory=list)
    hirelings: list[Entry] = field(default_factory=list)
    pets: list[Entry] = field(default_factory=list)

    @property
    def has_companions_below_pack(self) -> bool:
        """A longer list of pets or hirelings shares the story's column."""
        below = [*self.pets, *self.hirelings, *self.petty]
        letters = sum(entry.length for entry in below)
        is_brief = len(below) <= _ENTRIES_BELOW_PACK and letters <= _LETTERS_BELOW_PACK
        return is_brief and not (self.pets and self.hirelings) and self.slots <= rules.SLOTS

    @property
    def is_nearly_full(self) -> bool:
        return bool(self.filled) and len(self.free) - len(self.ticked) < rules.BULKY_SLOTS

    @property
    def has_room_for_a_hireling(self) -> bool:
        is_alone = not (self.pets or self.hirelings)
        return is_alone and len(self.petty) <= 1 and self.slots <= rules.SLOTS


def belongings(character: Character | None, *, is_a_form: bool) -> Belongings:
    """On a form, `current`'s Fatigue is only a tick in a free slot, so that it can be cleared."""
    if character is None:
        return Belongings()
    load = character.load
    filled = _filled_slots(character, with_fatigue=not is_a_form)
    first_free = filled[-1].numbers[-1] + 1 if filled else 1
    # Their heading says that they are petty, so they need no tag.
    petty = [
        listing.entry_of(replace(item, petty=False), character.markdown, field=f"Item {number}")
        for number, item in enumerate(character.inventory, 1)
        if item.petty
    ]
    return Belongings(
        slots=load.slots,
        filled=filled,
        free=range(first_free, max(load.slots, load.used) + 1),
        ticked=range(first_free, load.used + 1),
        petty=petty,
        containers=listing.containers(character),
        hirelings=listing.companions(character, character.hirelings, "Hireling"),
        pets=listing.companions(character, character.pets, "Pet"),
    )


def passages(character: Character | None, is_a_form: bool) -> list[Passage]:
    found = []
    for key, (heading, lines) in _STORY.items():
        text = parse(getattr(character, key), character.markdown) if character else ()
        # A campaign leaves scars, so long notes do not take the last line for them.
        kept = 1 if key == "scars" and character and character.notes else 0
        found.append(Passage(key, _(heading), text, lines=lines, kept=kept))
    return with_room_to_type(found, ("scars", "notes") if is_a_form else ())


def _filled_slots(character: Character, *, with_fatigue: bool) -> list[Entry]:
    terms = character.terms
    loads = [
        (listing.entry_of(item, character.markdown, _style(item), f"Item {number}"), item.slots)
        for number, item in enumerate(character.inventory, 1)
        if item.slots
    ]
    if coins := character.load.coins:
        gold = terms.gettext("%(n)d {Gold:gold}", n=character.gold)
        loads.append((Entry(_("Coins"), parse(_("One slot, by our reading")), gold), coins))
    if with_fatigue:
        fatigue = Entry(terms.label("fatigue"), style="fatigue")
        loads += [(fatigue, rules.FATIGUE_SLOTS)] * character.current.get("fatigue", 0)
    entries = []
    first = 1
    for entry, size in loads:
        entries.append(replace(entry, numbers=tuple(range(first, first + size))))
        first += size
    return entries


def _style(item: Item) -> str:
    if item.is_fatigue:
        return "fatigue"
    return "bulky" if item.bulky else ""
