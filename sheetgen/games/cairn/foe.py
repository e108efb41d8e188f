"""A Cairn foe, written out or pasted as a stat line. A pet is a foe on your side."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.core.words import fold, listed, quoted, some_of
from sheetgen.games import shared_keys
from sheetgen.games.cairn import rules, statline
from sheetgen.games.cairn.attack import ATTACK, Attack
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.items import ARMOR, INVENTORY, Item, holds_its_load
from sheetgen.games.cairn.meanings import reading
from sheetgen.games.cairn.vocabulary import KEY_ALIASES
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, child_of, is_empty, mapping_from
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.pictures import Picture
from sheetgen.records.record import Key, Record, key, keys_of
from sheetgen.records.scalars import COPIES, FLAG, NAME, PROSE, TEXT, Integer
from sheetgen.records.shape import Validated

_MOST_ATTACKS_NAMED = 6


def attributes(noun: str, score: Integer, about: str, *, required: bool = False) -> Record:
    """The record of STR, DEX and WIL."""
    keys = {
        name: Key(score, about, required, name.upper(), KEY_ALIASES[name])
        for name in rules.ATTRIBUTES
    }
    return Record(noun, keys, key_noun="attribute")


_ATTRIBUTES = attributes("a foe", Integer(), f"{rules.FOE_ATTRIBUTE} if not given")


@dataclass(frozen=True, kw_only=True)
class Creature:
    """What a stat line describes."""

    name: str = key(NAME, "what it is called")
    count: int = key(COPIES, "how many there are", 1)
    hp: int | None = key(Integer(), "its Hit Protection", None, label="HP")
    armor: int = key(ARMOR, "its Armor", 0, label="Armor", aliases=KEY_ALIASES["armor"])
    stats: dict[str, int] = key(_ATTRIBUTES, "its attributes", dict)
    attacks: tuple[Attack, ...] = key(ListOf(Named(ATTACK)), "its attacks", ())
    detachment: bool = key(FLAG, "a crowd that fights as one foe", False)
    notes: str = key(PROSE, "anything else", "", aliases=("note",))

    @property
    def all_stats(self) -> dict[str, int]:
        """The attributes, with our reading for those that were not typed."""
        return dict.fromkeys(rules.ATTRIBUTES, rules.FOE_ATTRIBUTE) | self.stats


@dataclass(frozen=True, kw_only=True)
class Foe(Creature):
    """What goes on a card."""

    image: Picture | None = shared_keys.image()


@dataclass(frozen=True, kw_only=True)
class Pet(Creature):
    """A pet or a hireling, which may carry things."""

    slots: int | None = key(Integer(), "how many slots it has", None)
    inventory: tuple[Item, ...] = key(INVENTORY, "what it carries", ())


def _write_out_statline(foe: Mapping, report: Report) -> Mapping:
    typed = foe.get("statline")
    if typed is None and foe.get("hp") is None:
        _warn_of_scores_in_name(foe, report)
    if not isinstance(typed, Scalar) or len(typed.text) > TEXT.most:
        return foe
    line = statline.parse(typed.text)
    place = child_of(foe.place, "statline", typed).place
    for error in line.errors:
        report.error(place, f"in this stat line, {error}")
    for warning in line.warnings:
        report.warn(place, f"in this stat line, {warning}")
    stats = {name: line.scores[name] for name in rules.ATTRIBUTES if name in line.scores}
    pasted = {
        "hp": line.scores.get("hp"),
        "armor": line.scores.get("armor"),
        "stats": stats or None,
        "attacks": [{"name": attack} for attack in line.attacks] or None,
        "detachment": line.detachment or None,
        "notes": line.notes or None,
    }
    return _merged(mapping_from(pasted, place), foe, FOE, report)


def _warn_of_scores_in_name(foe: Mapping, report: Report) -> None:
    name = foe.get("name")
    if isinstance(name, Scalar) and "hp" in statline.parse(name.text[: NAME.most]).scores:
        report.warn(
            child_of(foe.place, "name", name).place,
            'this is printed as a name, and its scores do not count; give them as its "statline"',
        )


def _merged(pasted: Mapping, own: Mapping, record: Record, report: Report) -> Mapping:
    """The stat line's keys with the foe's own."""
    merged = Mapping(own.place)
    for spelling, value in own.pairs:
        name = record.names.get(fold(spelling.text), "")
        if from_line := pasted.get(name):
            value = _both(name, from_line, child_of(own.place, name, value), report)
            pasted = pasted.without(name)
        merged.pairs.append((spelling, value))
    merged.pairs += pasted.pairs
    return merged


def _both(name: str, pasted: Node, own: Node, report: Report) -> Node:
    """Attacks and notes add up. A score that is in both places has to agree."""
    if is_empty(own):
        return pasted
    if isinstance(pasted, Mapping) and isinstance(own, Mapping):
        return _merged(pasted, own, _ATTRIBUTES, report)
    if name in ("attacks", "notes"):
        return Sequence(own.place, _items(pasted) + _items(own))
    if isinstance(pasted, Scalar) and isinstance(own, Scalar) and name != "detachment":
        here = own.text.strip()
        if here != pasted.text:
            message = f"{name} is {quoted(here)} here and {pasted.text} in the stat line; keep one"
            report.error(own.place, message)
    return own


def _items(node: Node) -> list[Node]:
    return node.items if isinstance(node, Sequence) else [node]


def _after_colon(name: str, words: str) -> dict[str, str] | None:
    """`Ogre: 6 HP, club (d10)` is a name and a stat line."""
    return {"name": name, "statline": words} if statline.parse(words).scores else None


def untyped_attacks(file: Validated, report: Report) -> None:
    """One warning for the whole list: a pasted bestiary has no types at all."""
    foes = file["foes"].parts.values()
    attacks = [attack for foe in foes for attack in foe["attacks"].parts.values()]
    untyped = [attack for attack in attacks if attack.value and not attack.value.type]
    if not untyped:
        return
    names = [quoted(attack.value.name) for attack in untyped]
    named = some_of(names, _MOST_ATTACKS_NAMED)
    report.warn_once(
        "attack types",
        untyped[0].place,
        f"there is no attack type on {named}; each attack without one gets four boxes to "
        f"tick. To print it instead, add {listed(ATTACK_TYPES, 'or')}, as in bite (d6, fast)",
    )


class _CreatureRecord(Record):
    def read(self, node: Node, label: str, report: Report) -> Validated:
        """Its attacks are in the language of the stat line that they were cut from."""
        line = node.text("statline")[: TEXT.most] if isinstance(node, Mapping) else ""
        with reading(line):
            return super().read(node, label, report)


def _with_statline(model: Callable[..., Creature], noun: str, **details: Any) -> Record:
    """The record of a model that may also be given as a stat line, which is not kept."""

    def build(statline: str = "", **given: Any) -> Creature:
        return model(**given)

    pasted = Key(TEXT, "its scores and attacks in one line, as adventures give them")
    keys = keys_of(model) | {"statline": pasted}  # type: ignore[arg-type]
    return _CreatureRecord(
        noun, keys, build, expand=_write_out_statline, short=_after_colon, **details
    )


FOE = _with_statline(Foe, "a foe", derived={"stats": lambda foe: foe.all_stats})
PET = _with_statline(Pet, "a pet", rules=[holds_its_load])
HIRELING = _with_statline(Pet, "a hireling", rules=[holds_its_load])
