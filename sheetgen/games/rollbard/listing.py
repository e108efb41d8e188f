"""A Rollbard character's traits and gear as the lines of a sheet."""

from sheetgen.games.rollbard.character import Character, Item
from sheetgen.printing.entries import Entry, Tally
from sheetgen.printing.text.markdown import parse
from sheetgen.printing.text.styled import StyledText


def role(character: Character) -> StyledText:
    """Who they are, in a line."""
    return parse(character.concept, character.markdown)


def traits(character: Character) -> list[Entry]:
    """The traits, each in its numbered slot."""
    return [
        Entry(trait.name, parse(trait.note, character.markdown), trait.kind, numbers=(slot,))
        for slot, trait in enumerate(character.traits, 1)
    ]


def inventory(character: Character) -> list[Entry]:
    """The items, each with its quantity if it has one."""
    return [
        Entry(
            item.name,
            parse(item.note, character.markdown),
            tag="" if item.quantity is None else f"× {item.quantity}",
        )
        for item in character.inventory
    ]


def card(item: Item, markdown: bool | None) -> Entry:
    """What an item's card says. A quantity gets boxes, since it runs out."""
    tallies = []
    if item.quantity is not None:
        tallies.append(Tally.of(item.name, "unit", f"× {item.quantity}", item.quantity))
    return Entry(item.name, parse(item.note, markdown), tallies=tuple(tallies))
