"""A Rollbard character's traits and gear as the lines of a sheet."""

from sheetgen.games.rollbard.character import Character
from sheetgen.printing.entries import Entry
from sheetgen.printing.text.markdown import parse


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
