"""A Cairn character's belongings as the lines of a sheet."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.core.wording import _, dice, ngettext
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.foe import Attack, Pet
from sheetgen.games.cairn.items import Item
from sheetgen.printing.entries import Entry


def slots(character: Character) -> list[Entry]:
    """What fills the numbered slots, from the first. Fatigue comes last."""
    loads = [(_entry(item, _style(item)), item.slots) for item in character.inventory if item.slots]
    fatigue = Entry(_("Fatigue"), style="fatigue")
    loads += [(fatigue, rules.FATIGUE_SLOTS)] * (character.current.fatigue or 0)
    entries = []
    first = 1
    for entry, size in loads:
        entries.append(replace(entry, numbers=tuple(range(first, first + size))))
        first += size
    return entries


def petty(character: Character) -> list[Entry]:
    """The items that take no slot. Their heading says so, so they need no tag."""
    return [_entry(replace(item, petty=False)) for item in character.inventory if item.petty]


def containers(character: Character) -> list[Entry]:
    """Each container, followed by what it holds."""
    entries = []
    for container in character.containers:
        room = ""
        if container.slots is not None:
            used = sum(item.slots for item in container.inventory)
            room = ngettext("%(used)d of %(n)d slot", "%(used)d of %(n)d slots", container.slots)
            room %= {"used": used, "n": container.slots}
        entries.append(Entry(container.name, tag=room, style="holder"))
        entries += [_entry(item, "held") for item in container.inventory]
    return entries


def pets(character: Character) -> list[Entry]:
    """Each pet with its stat line, followed by what it carries."""
    entries = []
    for pet in character.pets:
        lines = [", ".join(_statline(pet)), pet.notes]
        count = f"× {pet.count}" if pet.count > 1 else ""
        entries.append(Entry(pet.name, "\n".join(filter(None, lines)), count, style="holder"))
        entries += [_entry(item, "held") for item in pet.inventory]
    return entries


def _style(item: Item) -> str:
    if item.is_fatigue:
        return "fatigue"
    return "bulky" if item.bulky else ""


def _entry(item: Item, style: str = "") -> Entry:
    return Entry(item.name, item.note, ", ".join(_tags(item)), style=style)


def _tags(item: Item) -> Iterator[str]:
    if item.damage:
        yield dice(item.damage)
    if item.blast:
        yield _("blast")
    if item.armor is not None:
        yield _("%(n)d Armor") % {"n": item.armor}
    if item.uses is not None:
        yield ngettext("%(n)d use", "%(n)d uses", item.uses) % {"n": item.uses}
    if item.bulky:
        yield _("bulky")
    if item.petty:
        yield _("petty")


def _statline(pet: Pet) -> Iterator[str]:
    if pet.hp is not None:
        yield _score("hp", pet.hp)
    if pet.armor:
        yield _("%(n)d Armor") % {"n": pet.armor}
    for attribute in rules.ATTRIBUTES:
        if attribute in pet.stats:
            yield _score(attribute, pet.stats[attribute])
    yield from map(_attack, pet.attacks)
    if pet.detachment:
        yield _("detachment")


def _score(key: str, number: int) -> str:
    return _("%(n)d %(score)s") % {"n": number, "score": _(rules.SCORE_LABELS[key])}


def _attack(attack: Attack) -> str:
    tags = [
        dice(attack.damage),
        _(ATTACK_TYPES[attack.type].tag) if attack.type else "",
        _("blast") if attack.blast else "",
        attack.note,
    ]
    inside = ", ".join(filter(None, tags))
    return f"{attack.name} ({inside})" if inside else attack.name
