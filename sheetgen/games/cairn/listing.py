"""Turn a Cairn character's belongings into the lines of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetgen.core.wording import _, dice, ngettext
from sheetgen.core.words import between
from sheetgen.games.cairn.attack import Attack
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.foe import Pet
from sheetgen.games.cairn.items import Container, Item, slots_used
from sheetgen.printing.entries import Entry, FreeSlots, Tally
from sheetgen.printing.text.markdown import parse
from sheetgen.printing.text.styled import Block, Span, joined_spans

# A cart may have forty. More lines than this would crowd out the story.
_MOST_FREE_SLOTS = 4


def magic(character: Character) -> list[str]:
    """List their spellbooks, scrolls and relics, wherever stowed, with what is left of each."""
    holders: list[Character | Container | Pet] = [character, *_holders(character)]
    found = []
    for holder in holders:
        for item in filter(_is_magic, holder.inventory):
            left = ", ".join(map(_what_is_left, _tallies(item)))
            name = item.name
            # `Spellbook: Sleep` is read as a name and a note, and the note is then what matters.
            if item.note and item.vocabulary.meaning_of(name):
                name += f": {item.note}"
            found.append(f"{name} ({left})" if left else name)
    return found


def _what_is_left(tally: Tally) -> str:
    return f"{tally.number - tally.spent}/{tally.label}" if tally.spent else tally.label


def _is_magic(item: Item) -> bool:
    if "charges" in item.supplies or item.recharge:
        return True
    meanings_in = item.vocabulary.meanings_in
    is_named_so = {"spell", "scroll", "relic"} & set(meanings_in(item.name))
    return bool(is_named_so) or meanings_in(item.note)[:1] in (["spell"], ["relic"])


def _holders(character: Character) -> list[Container | Pet]:
    return [*character.containers, *character.pets, *character.hirelings]


def containers(character: Character) -> list[Entry]:
    entries = []
    for number, container in enumerate(character.containers, 1):
        own = Entry(
            container.name, tag=_room(container), style="holder", field=f"Container {number}"
        )
        entries += _with_load(own, container, character.markdown)
    return entries


def companions(
    character: Character, pets: Sequence[Pet], field: str, with_types: bool
) -> list[Entry]:
    """List each pet or hireling with its stat line, followed by what it carries."""
    entries = []
    for number, pet in enumerate(pets, 1):
        count = f"× {pet.count}" if pet.count > 1 else ""
        tallies = []
        if pet.hp is not None:
            tallies.append(Tally(_score(pet, "hp", pet.hp), pet.hp, f"{field} {number} HP"))
        own = Entry(
            pet.name,
            note=(*_statline(pet, character, with_types), *parse(pet.notes, character.markdown)),
            tag=between(", ", count, _room(pet)),
            style="holder",
            tallies=tallies,
            field=f"{field} {number}",
        )
        entries += _with_load(own, pet, character.markdown)
    return entries


def broken_rules(character: Character) -> list[str]:
    """Write a sentence for each broken rule. An export or a heavy purse may break some."""
    found = []
    load = character.load
    if 0 < load.slots < load.used:
        sentence = _("The inventory takes %(used)d slots, and has only %(slots)d.")
        found.append(sentence % {"used": load.used, "slots": load.slots})
    if any(map(_is_overfull, _holders(character))):
        found.append(_("A container or a pet holds too much."))
    for name, most in character.maxima.items():
        now = character.current.get(name)
        values = {"score": character.terms.label(name), "now": now}
        if min(most or 0, now or 0) < 0:
            found.append(_("%(score)s is below 0.") % values)
        elif now is not None and most is not None and now > most:
            found.append(_("%(score)s is %(now)d, above its maximum.") % values)
    if (character.gold or 0) < 0:
        found.append(character.terms.gettext("{Gold} is below 0."))
    return found


def _with_load(own: Entry, holder: Container | Pet, markdown: bool | None) -> list[Entry]:
    """Follow a holder's own entry with those of its items, and then with its free slots."""
    entries = [own]
    for number, item in enumerate(holder.inventory, 1):
        entries.append(entry_of(item, markdown, "held", f"{own.field} item {number}"))
    free = min((holder.slots or 0) - slots_used(holder.inventory), _MOST_FREE_SLOTS)
    if free > 0:
        entries[-1] = replace(entries[-1], free=FreeSlots(free, f"{own.field} slot"))
    return entries


def _is_overfull(holder: Container | Pet) -> bool:
    return holder.slots is not None and slots_used(holder.inventory) > holder.slots


def _room(holder: Container | Pet) -> str:
    if holder.slots is None:
        return ""
    room = ngettext("%(used)d of %(n)d slot", "%(used)d of %(n)d slots", holder.slots)
    room %= {"used": slots_used(holder.inventory), "n": holder.slots}
    return f"▲ {room}" if _is_overfull(holder) else room


def entry_of(item: Item, markdown: bool | None, style: str = "", field: str = "") -> Entry:
    """Make an item's line."""
    return Entry(
        item.name,
        note=(*parse(item.note, markdown), *_recharge(item, markdown)),
        tag=", ".join(_tags(item)),
        style=style,
        field=field,
        die=dice(item.damage),
        tallies=list(_tallies(item)),
    )


def card(item: Item, markdown: bool | None) -> Entry:
    """Make what an item's card says. A spell's is titled by the spell."""
    if spell := item.spell:
        item = replace(item, name=spell.title, note=spell.note)
    return entry_of(item, markdown)


def _recharge(item: Item, markdown: bool | None) -> Iterator[Block]:
    label = Span(_("Recharge: %(how)s") % {"how": ""}, bold=True)
    for index, block in enumerate(parse(item.recharge, markdown)):
        yield block if index else replace(block, spans=(label, *block.spans))


def _tags(item: Item) -> Iterator[str]:
    if item.blast:
        yield _("blast")
    if item.armor is not None:
        yield item.terms.gettext("%(n)s {Armor}", n=item.armor)
    if item.bulky:
        yield _("bulky")
    if item.petty:
        yield _("petty")


def _tallies(item: Item) -> Iterator[Tally]:
    for key, (left, most) in item.supplies.items():
        if key == "uses":
            label = ngettext("%(n)d use", "%(n)d uses", most)
        else:
            label = ngettext("%(n)d charge", "%(n)d charges", most)
        yield Tally.of(item.name, key.removesuffix("s"), label % {"n": most}, most, most - left)


def _statline(pet: Pet, character: Character, with_types: bool) -> Iterator[Block]:
    parts = [[Span(_score(pet, key, number))] for key, number in pet.stats.items()]
    if pet.armor:
        parts.insert(0, [Span(pet.terms.gettext("%(n)s {Armor}", n=pet.armor))])
    parts += [_attack(attack, character, with_types) for attack in pet.attacks]
    if pet.detachment:
        parts.append([Span(_("detachment"))])
    if parts:
        yield Block(joined_spans(parts, ", "))


def _score(pet: Pet, key: str, number: int) -> str:
    return _("%(n)d %(score)s") % {"n": number, "score": pet.terms.label(key)}


def _attack(attack: Attack, character: Character, with_type: bool) -> list[Span]:
    tags = [[Span(dice(attack.damage), bold=True)]] if attack.damage else []
    if attack.type and with_type:
        tags.append([Span(_(ATTACK_TYPES[attack.type].tag))])
    if attack.blast:
        tags.append([Span(_("blast"))])
    for block in parse(attack.note, character.markdown):
        tags.append([Span(f"{block.marker} ".lstrip()), *block.spans])
    spans = [Span(attack.name)]
    if tags:
        spans += [Span(" ("), *joined_spans(tags, ", "), Span(")")]
    return spans
