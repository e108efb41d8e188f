"""A Cairn character's belongings as the lines of a sheet."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.core.wording import _, dice, ngettext
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.attack import Attack
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.foe import Pet
from sheetgen.games.cairn.items import Container, Item, slots_used
from sheetgen.printing.entries import Entry


def slots(character: Character) -> list[Entry]:
    """What fills the numbered slots, from the first. Fatigue comes last."""
    loads = [(_entry(item, _style(item)), item.slots) for item in character.inventory if item.slots]
    if coins := character.load.coins:
        gold = _("%(n)d gold") % {"n": character.gold}
        loads.append((Entry(_("Coins"), _("One slot, by our reading"), gold), coins))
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
        entries.append(Entry(container.name, tag=_room(container), style="holder"))
        entries += [_entry(item, "held") for item in container.inventory]
    return entries


def pets(character: Character) -> list[Entry]:
    """Each pet with its stat line, followed by what it carries."""
    entries = []
    for pet in character.pets:
        lines = [", ".join(_statline(pet)), pet.notes]
        count = f"× {pet.count}" if pet.count > 1 else ""
        tag = ", ".join(filter(None, [count, _room(pet)]))
        entries.append(Entry(pet.name, "\n".join(filter(None, lines)), tag, style="holder"))
        entries += [_entry(item, "held") for item in pet.inventory]
    return entries


def broken_rules(character: Character) -> list[str]:
    """What an export, or a heavy purse, has that the rules do not allow. Each is a sentence."""
    found = []
    load = character.load
    if load.used > load.slots:
        sentence = _("The inventory takes %(used)d slots, and has only %(slots)d.")
        found.append(sentence % {"used": load.used, "slots": load.slots})
    holders: list[Container | Pet] = [*character.containers, *character.pets]
    if any(map(_is_overfull, holders)):
        found.append(_("A container or a pet holds too much."))
    for name, most in {**character.stats, "hp": character.hp}.items():
        now = getattr(character.current, name)
        values = {"score": _(rules.SCORE_LABELS[name]), "now": now}
        if min(most, now or 0) < 0:
            found.append(_("%(score)s is below 0.") % values)
        elif now is not None and now > most:
            found.append(_("%(score)s is %(now)d, above its maximum.") % values)
    if (character.gold or 0) < 0:
        found.append(_("Gold is below 0."))
    return found


def _is_overfull(holder: Container | Pet) -> bool:
    return holder.slots is not None and slots_used(holder.inventory) > holder.slots


def _room(holder: Container | Pet) -> str:
    if holder.slots is None:
        return ""
    room = ngettext("%(used)d of %(n)d slot", "%(used)d of %(n)d slots", holder.slots)
    room %= {"used": slots_used(holder.inventory), "n": holder.slots}
    return f"▲ {room}" if _is_overfull(holder) else room


def _style(item: Item) -> str:
    if item.is_fatigue:
        return "fatigue"
    return "bulky" if item.bulky else ""


def _entry(item: Item, style: str = "") -> Entry:
    recharge = item.recharge and _("Recharge: %(how)s") % {"how": item.recharge}
    note = "\n".join(filter(None, [item.note, recharge]))
    return Entry(item.name, note, ", ".join(_tags(item)), style=style)


def _tags(item: Item) -> Iterator[str]:
    if item.damage:
        yield dice(item.damage)
    if item.blast:
        yield _("blast")
    if item.armor is not None:
        yield _("%(n)s Armor") % {"n": item.armor}
    if item.uses is not None:
        yield ngettext("%(n)d use", "%(n)d uses", item.uses) % {"n": item.uses}
    if item.charges is not None:
        yield ngettext("%(n)d charge", "%(n)d charges", item.charges) % {"n": item.charges}
    if item.bulky:
        yield _("bulky")
    if item.petty:
        yield _("petty")


def _statline(pet: Pet) -> Iterator[str]:
    if pet.hp is not None:
        yield _score("hp", pet.hp)
    if pet.armor:
        yield _("%(n)s Armor") % {"n": pet.armor}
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
