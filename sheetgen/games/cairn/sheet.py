"""Work out what stands in the two columns of a Cairn sheet. `None` is a blank sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheetgen.core.wording import _
from sheetgen.core.words import Texts
from sheetgen.games.cairn import defense, listing, rules
from sheetgen.games.cairn.character import Character, Load
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.slots import numbers_for
from sheetgen.games.cairn.terms import Terms
from sheetgen.printing.entries import Entry
from sheetgen.printing.fitting.story import Passage, with_room_to_type
from sheetgen.printing.text.markdown import parse

# An empty section has this many lines for a pencil. Without the defenses, it shares more.
_LINES, _LINES_TO_SHARE, _MOST_LINES = 2, 22, 8
# The usual pack leaves room below it for this many short entries.
_ENTRIES_BELOW_PACK, _LETTERS_BELOW_PACK = 3, 130


@dataclass
class Belongings:
    """Holds the `rows` of the inventory, and the slots that are `free` after the last of those.

    A row with the style "free" is an empty slot. Some empty ones are `ticked` for Fatigue.
    """

    slots: int
    rows: Sequence[Entry] = ()
    free: range = range(0)
    ticked: Sequence[int] = ()
    petty: Sequence[Entry] = ()
    containers: Sequence[Entry] = ()
    hirelings: Sequence[Entry] = ()
    pets: Sequence[Entry] = ()
    is_nearly_full: bool = False

    @property
    def has_companions_below_pack(self) -> bool:
        """Tell whether pets or hirelings fit there. A longer list shares the story's column."""
        below = [*self.pets, *self.hirelings, *self.petty]
        letters = sum(entry.length for entry in below)
        is_brief = len(below) <= _ENTRIES_BELOW_PACK and letters <= _LETTERS_BELOW_PACK
        return is_brief and not (self.pets and self.hirelings) and self.slots <= rules.SLOTS


def belongings(
    terms: Terms, character: Character | None, variant: str, is_a_form: bool
) -> Belongings:
    """Sort what a character has into slots and lists.

    On a form, `current`'s Fatigue is only a tick in a free slot, so that it can be cleared.
    """
    if character is None:
        return Belongings(terms.slots, free=range(1, terms.slots + 1))
    load = character.load
    with_types = variant != defense.NONE or not terms.has_cairns_rules
    entries = _carried(character, load)
    ticks = [x for x in entries if is_a_form and x.numbers and x.style == "fatigue" and not x.field]
    rows = [entry for entry in entries if entry not in ticks]
    taken = {number for entry in rows for number in entry.numbers}
    last = max(taken, default=0)
    for number in set(range(1, last)) - taken:
        rows.append(Entry("", numbers=(number,), style="free"))
    # Their heading says that they are petty, so they need no tag.
    petty = [
        listing.entry_of(replace(item, petty=False), character.markdown, field=f"Item {number}")
        for number, item in enumerate(character.inventory, 1)
        if item.petty and load.slots
    ]
    return Belongings(
        slots=load.slots,
        rows=sorted(rows, key=lambda entry: list(entry.numbers)),
        free=range(last + 1, max(load.slots, load.used) + 1 if load.slots else 0),
        ticked=[entry.numbers[0] for entry in ticks],
        petty=petty,
        containers=listing.containers(character),
        hirelings=listing.companions(character, character.hirelings, "Hireling", with_types),
        pets=listing.companions(character, character.pets, "Pet", with_types),
        is_nearly_full=bool(taken) and load.free < rules.BULKY_SLOTS,
    )


def details(terms: Terms, character: Character | None) -> Texts:
    """Return a hack's details, and then the character's own."""
    if character is None:
        return {each.word: "" for each in terms.details}
    of_the_hack = {each.word: character.value_of(each.key) or "" for each in terms.details}
    # A space tells two of one label apart.
    own = character.details.items()
    return of_the_hack | {f"{label} " if label in of_the_hack else label: x for label, x in own}


def has_notes_at_the_right(terms: Terms, character: Character | None, variant: str) -> bool:
    """Tell whether notes get the room of the defenses, a better use than petty items."""
    is_empty = not (character and character.notes)
    return variant == defense.NONE and bool(terms.sections) and is_empty


def passages(
    terms: Terms, character: Character | None, variant: str, is_a_form: bool
) -> list[Passage]:
    def passage(key: str, heading: str, lines: int) -> Passage:
        text = parse(character.value_of(key) or "", character.markdown) if character else ()
        # A campaign leaves scars, so long notes do not take the last line for them.
        kept = 1 if key == "scars" and character and character.notes else 0
        if terms.hack and not character and lines:  # Its blank has to show every section.
            return Passage(key, heading, text, lines=lines, kept=1, is_needed=True)
        return Passage(key, heading, text, lines=lines, kept=kept)

    lines = _LINES
    if variant == defense.NONE and terms.sections:
        lines = min(max(_LINES_TO_SHARE // len(terms.sections) - 1, _LINES), _MOST_LINES)
    found = [passage("description", _("Description"), 0)]
    for term in terms.sections:
        section = passage(term.key, term.label, lines)
        found.append(section)
        if section.text and lines > _LINES:  # There is room to add to it.
            found.append(section._replace(text=(), lines=lines - _LINES, kept=0))
    if not has_notes_at_the_right(terms, character, variant):
        found.append(passage("notes", _("Notes"), 1))
    return with_room_to_type(found, ("scars", "notes") if is_a_form else ())


def _carried(character: Character, load: Load) -> list[Entry]:
    """List all that takes a slot, with its numbers. Where slots are not counted, all is listed."""
    terms = character.terms
    loads = [
        (listing.entry_of(x, character.markdown, _style(x), f"Item {number}"), x.slots, x.slot)
        for number, x in enumerate(character.inventory, 1)
        if x.slots or not load.slots
    ]
    if load.coins:
        gold = terms.gettext("%(n)d {Gold:gold}", n=character.gold)
        loads.append((Entry(_("Coins"), parse(_("One slot, by our reading")), gold), 1, ""))
    fatigue = Entry(terms.label("fatigue"), style="fatigue")
    loads += [(fatigue, rules.FATIGUE_SLOTS, "")] * character.current.get("fatigue", 0)
    if not load.slots:
        return [replace(entry, style="") for entry, *_place in loads]
    numbers = numbers_for([each[1:] for each in loads], terms, load.slots)
    return [
        replace(entry, numbers=own, groups=[terms.group_starts.get(each, "") for each in own])
        for (entry, *_place), own in zip(loads, numbers, strict=True)
    ]


def _style(item: Item) -> str:
    if item.is_fatigue:
        return "fatigue"
    return "bulky" if item.bulky else ""
