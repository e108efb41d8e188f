"""A Cairn character's belongings as the lines of a sheet."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.entries import Entry
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.foe import Attack, Pet
from sheetgen.games.cairn.items import FATIGUE, Item
from sheetgen.words import counted


def slots(character: Character) -> list[Entry]:
    """What fills the numbered slots, from the first. Fatigue comes last."""
    fatigue = [Item(name=FATIGUE)] * (character.current.fatigue or 0)
    entries, first = [], 1
    for item in (*character.inventory, *fatigue):
        if item.slots:
            style = "fatigue" if item.name.title() == FATIGUE else "bulky" if item.bulky else ""
            numbers = tuple(range(first, first + item.slots))
            entries.append(replace(_entry(item), numbers=numbers, style=style))
            first += item.slots
    return entries


def petty(character: Character) -> list[Entry]:
    return [_entry(replace(item, petty=False)) for item in character.inventory if item.petty]


def containers(character: Character) -> list[Entry]:
    entries = []
    for container in character.containers:
        used = sum(item.slots for item in container.inventory)
        room = "" if container.slots is None else f"{used} of {counted(container.slots, 'slot')}"
        entries += [Entry(container.name, tag=room, style="holder"), *_held(container.inventory)]
    return entries


def pets(character: Character) -> list[Entry]:
    entries = []
    for pet in character.pets:
        note = "\n".join(filter(None, [", ".join(_statline(pet)), pet.notes]))
        count = f"× {pet.count}" if pet.count > 1 else ""
        entries += [Entry(pet.name, note, count, style="holder"), *_held(pet.inventory)]
    return entries


def _held(items: tuple[Item, ...]) -> list[Entry]:
    return [replace(_entry(item), style="held") for item in items]


def _entry(item: Item) -> Entry:
    tags = (
        item.damage,
        item.blast and "blast",
        item.armor is not None and f"{item.armor} Armor",
        item.uses is not None and counted(item.uses, "use"),
        item.bulky and "bulky",
        item.petty and "petty",
    )
    return Entry(item.name, item.note, ", ".join(tag for tag in tags if tag))


def _statline(pet: Pet) -> Iterator[str]:
    if pet.hp is not None:
        yield f"{pet.hp} HP"
    if pet.armor:
        yield f"{pet.armor} Armor"
    yield from (f"{pet.stats[a]} {a.upper()}" for a in rules.ATTRIBUTES if a in pet.stats)
    yield from map(_attack, pet.attacks)
    if pet.detachment:
        yield "detachment"


def _attack(attack: Attack) -> str:
    tags = (attack.damage, attack.type, attack.blast and "blast", attack.note)
    inside = ", ".join(tag for tag in tags if tag)
    return f"{attack.name} ({inside})" if inside else attack.name
