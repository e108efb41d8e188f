"""Turn a Rollbard character's traits and gear into the lines of a sheet."""

from collections.abc import Sequence

from sheetgen.core.wording import _
from sheetgen.games.rollbard.character import Character, Item
from sheetgen.printing.entries import Entry, Tally
from sheetgen.printing.fitting.story import Passage, with_room_to_type
from sheetgen.printing.text.markdown import parse

_LINES_KEPT, _SHORTEST_LIST = 3, 5


def traits(character: Character | None) -> list[Entry]:
    """List each trait in its numbered slot."""
    if character is None:
        return []
    return [
        Entry(
            trait.name,
            parse(trait.note, character.markdown),
            trait.kind,
            numbers=(slot,),
            field=f"Trait {slot}",
        )
        for slot, trait in enumerate(character.traits, 1)
    ]


def inventory(character: Character | None) -> list[Entry]:
    if character is None:
        return []
    return [
        Entry(
            item.name,
            parse(item.note, character.markdown),
            quantity=item.quantity,
            field=f"Item {number}",
        )
        for number, item in enumerate(character.inventory, 1)
    ]


def lines_for_items(items: Sequence[Entry], *, is_followed: bool) -> int:
    """Count the empty lines that play needs. A short list gets more if other text follows it."""
    if is_followed:
        return max(_LINES_KEPT, _SHORTEST_LIST - len(items))
    return _LINES_KEPT


def passages(character: Character | None, is_a_form: bool) -> list[Passage]:
    notes = parse(character.notes, character.markdown) if character else ()
    passage = Passage("notes", _("Notes"), notes, lines=1)
    return with_room_to_type([passage], ["notes"] if is_a_form else [])


def card(item: Item, markdown: bool | None) -> Entry:
    """Make what an item's card says. A quantity gets boxes there, since it runs out."""
    tallies = []
    if item.quantity is not None:
        tallies.append(Tally.of(item.name, "unit", f"× {item.quantity}", item.quantity))
    return Entry(item.name, parse(item.note, markdown), tallies=tallies)
