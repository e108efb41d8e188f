"""A Cairn foe, written out or pasted as a stat line. A pet is a foe on your side."""

from dataclasses import dataclass
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.core.words import fold, listed, quoted
from sheetgen.games.cairn import rules, statline
from sheetgen.games.cairn.damage import Damage
from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.items import ARMOR, INVENTORY, Item
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, child_of, is_empty, node_from
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record, key, keys_of
from sheetgen.records.scalars import COPIES, FLAG, NAME, PROSE, TEXT, Choice, Integer
from sheetgen.records.shape import Validated

_TAGS = statline.ATTACK_TAGS


def attributes(noun: str, score: Integer, about: str, *, required: bool = False) -> Record:
    keys = {
        short: Key(score, about, required, short.upper(), (long, *(["will"] * (short == "wil"))))
        for short, long in rules.ATTRIBUTES.items()
    }
    return Record(noun, keys, key_noun="attribute")


@dataclass(frozen=True, kw_only=True)
class Attack:
    name: str = key(NAME, "what it is called")
    damage: str = key(Damage(of_weapon=False), "its damage die, such as d8 or d6+d6", "")
    type: str | None = key(Choice("attack type", ATTACK_TYPES), listed(ATTACK_TYPES, "or"), None)
    blast: bool = key(FLAG, "hits all in an area", False)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))


@dataclass(frozen=True, kw_only=True)
class Foe:
    name: str = key(NAME, "what it is called")
    count: int = key(COPIES, "how many there are", 1)
    hp: int | None = key(Integer(), "its Hit Protection", None, label="HP")
    armor: int = key(ARMOR, "its Armor", 0, label="Armor", aliases=("armour",))
    stats: dict[str, int] = key(
        attributes("a foe", Integer(), f"{rules.FOE_ATTRIBUTE} if not given"),
        "its attributes",
        dict,
    )
    attacks: tuple[Attack, ...] = key(
        ListOf(Named(Record.of(Attack, "an attack", expand=_TAGS, short=_TAGS.after_colon))),
        "its attacks",
        (),
    )
    detachment: bool = key(FLAG, "a crowd that fights as one foe", False)
    notes: str = key(PROSE, "anything else", "", aliases=("note",))

    @property
    def all_stats(self) -> dict[str, int]:
        """The attributes, with our reading for those that were not typed."""
        return dict.fromkeys(rules.ATTRIBUTES, rules.FOE_ATTRIBUTE) | self.stats


@dataclass(frozen=True, kw_only=True)
class Pet(Foe):
    inventory: tuple[Item, ...] = key(INVENTORY, "what it carries", ())


def _write_out_statline(foe: Mapping, report: Report) -> Mapping:
    typed = foe.get("statline")
    if not isinstance(typed, Scalar) or len(typed.text) > TEXT.most:
        return foe
    line, place = statline.parse(typed.text), child_of(foe.place, "statline", typed).place
    for mistake in line.mistakes:
        report.error(place, f"in this stat line, {mistake}")
    for doubt in line.doubts:
        report.warn(place, f"in this stat line, {doubt}")
    scores = dict(line.scores)
    stats = {name: scores.pop(name) for name in rules.ATTRIBUTES if name in scores}
    read = {
        **scores,
        "stats": stats or None,
        "attacks": line.attacks or None,
        "detachment": line.detachment or None,
        "notes": "; ".join(line.notes) or None,
    }
    return _joined(node_from(read, place), foe, report)


def _joined(pasted: Any, own: Mapping, report: Report) -> Mapping:
    """Attacks and notes add up. A score in both places has to agree."""
    joined = Mapping(own.place)
    for name, value in own.pairs:
        word = {"note": "notes", "armour": "armor"}.get(fold(name.text), fold(name.text))
        theirs, pasted = pasted.get(word), pasted.without(word)
        joined.pairs.append((name, _both(word, theirs, value, report) if theirs else value))
    joined.pairs += pasted.pairs
    return joined


def _both(word: str, pasted: Node, own: Node, report: Report) -> Node:
    if is_empty(own):
        return pasted
    if isinstance(pasted, Mapping) and isinstance(own, Mapping):
        return _joined(pasted, own, report)
    if word in ("attacks", "notes"):
        items = [n for both in (pasted, own) for n in getattr(both, "items", [both])]
        return Sequence(own.place, items)
    theirs, ours = (node.text.strip() if isinstance(node, Scalar) else "" for node in (pasted, own))
    if ours and theirs != ours and word != "detachment":
        message = f"{word} is {quoted(ours)} here and {theirs} in the stat line; keep one"
        report.error(own.place, message)
    return own


def _after_colon(name: str, words: str) -> dict[str, str] | None:
    return {"name": name, "statline": words} if statline.parse(words).scores else None


def _foe(statline: str = "", **given: Any) -> Foe:
    return Foe(**given)


def _pet(statline: str = "", **given: Any) -> Pet:
    return Pet(**given)


def untyped_attacks(file: Validated, report: Report) -> None:
    """One warning for the whole list: a pasted bestiary has no types at all."""
    attacks = (a for foe in file["foes"].parts.values() for a in foe["attacks"].parts.values())
    if untyped := [attack for attack in attacks if attack.value and not attack.value.type]:
        names = [quoted(attack.value.name) for attack in untyped]
        named = listed(names if len(names) < 7 else [*names[:5], f"{len(names) - 5} more"])
        report.warn_once(
            "attack types",
            untyped[0].place,
            f"there is no attack type on {named}; each attack without one gets four boxes to tick. "
            f"To print it instead, add {listed(ATTACK_TYPES, 'or')}, as in bite (d6, fast)",
        )


_STATLINE = {"statline": Key(TEXT, "its scores and attacks in one line, as adventures give them")}
FOE = Record(
    "a foe",
    keys_of(Foe) | _STATLINE,
    _foe,
    expand=_write_out_statline,
    short=_after_colon,
    derived={"stats": lambda foe: foe.all_stats},
)
PET = Record(
    "a pet", keys_of(Pet) | _STATLINE, _pet, expand=_write_out_statline, short=_after_colon
)
