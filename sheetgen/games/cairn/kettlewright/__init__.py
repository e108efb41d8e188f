"""Rewrite a character exported from Kettlewright as one of ours.

Whatever Kettlewright lets a player save has to print, so the result is lenient: where it breaks
one of our rules, validation gives a warning and keeps the value.
"""

import re
from collections import defaultdict

from sheetgen.core import limits
from sheetgen.core.words import between
from sheetgen.games.cairn import rules
from sheetgen.games.cairn.kettlewright.fields import (
    ON_THE_GROUND,
    is_on_the_ground,
    lowered,
    maximum,
    place_in,
    prose_in,
    records,
    text_in,
)
from sheetgen.games.cairn.kettlewright.items import armor_in_use, converted_items
from sheetgen.games.cairn.parsing import read_statline, vocabulary_of
from sheetgen.games.cairn.terms import CAIRN_TERMS
from sheetgen.reading.nodes import Mapping, Node, Scalar, mapping_from

_ATTRIBUTES = {"str": "strength", "dex": "dexterity", "wil": "willpower"}
_SCORES = {"hp": "hp", **_ATTRIBUTES}
_PROSE = ("description", "traits", "bonds", "omens", "scars")
# The container that stands for the character or the pet itself. Kettlewright calls it Main.
_OWN = "0"


def convert_export(export: Mapping) -> Mapping | None:
    """Rewrite an export as our character, or return None if it is not one of Kettlewright's."""
    keys = set(export.names())
    scores = keys & {"strength", "strength_max", "hp_max"}
    has_its_keys = scores and keys & {"strength_max", "items"}
    if "stats" in keys or not has_its_keys:
        return None
    stored = _items_by_container(export)
    carried = stored.pop(_OWN, [])
    gear = [
        item for item in carried if item.text("name") != "Fatigue" or text_in(item, "description")
    ]
    # A hireling, or a character of the barebones edition, has Armor and an attack of its own.
    is_a_player = export.text("kind") != "hireling" and export.text("edition") != "barebones"
    if attack := text_in(export, "attack"):
        gear.append(mapping_from({"name": attack, "tags": ["petty"]}, place_in(export, "attack")))
    slots = _own_slots(export)
    is_usual = not slots or slots.text == str(rules.SLOTS)
    character = {
        "game": "cairn",
        "name": _custom(export, "name") or "Unnamed character",
        "background": _custom(export, "background"),
        "stats": {ours: maximum(export, theirs) for ours, theirs in _ATTRIBUTES.items()},
        "hp": maximum(export, "hp"),
        "armor": None if is_a_player else _pet_armor(export),
        "gold": export.get("gold"),
        "slots": None if is_usual else slots,
        "inventory": converted_items(gear, place_in(export, "items")),
        "containers": _containers(export, stored),
        "pets": [_pet(pet) for pet in records(export, "pets")],
        **{key: prose_in(export, key) for key in _PROSE},
        "notes": _notes(export),
        "current": {
            **{ours: lowered(export, theirs) for ours, theirs in _SCORES.items()},
            "fatigue": sum(item not in gear for item in carried) or None,
            "deprived": export.get("deprived"),
            "panicked": export.get("panicked"),
        },
    }
    return mapping_from(character, export.place._replace(lenient=True))


def _items_by_container(holder: Mapping) -> dict[str, list[Mapping]]:
    stored = defaultdict(list)
    for item in records(holder, "items"):
        stored[item.text("location") or _OWN].append(item)
    return stored


def _own_slots(holder: Mapping) -> Scalar | None:
    own = (each.get("slots") for each in records(holder, "containers") if each.text("id") == _OWN)
    slots = next(own, None)
    return slots if isinstance(slots, Scalar) else None


def _custom(export: Mapping, key: str) -> Scalar | None:
    is_custom = export.text(key).lower() in ("custom", "") and export.text(f"custom_{key}")
    chosen = prose_in(export, f"custom_{key}" if is_custom else key)
    return chosen if chosen.text else None


def _containers(holder: Mapping, stored: dict[str, list[Mapping]]) -> list[Mapping]:
    """Return each container but its own, and one for the items whose container is gone."""
    known = {each.text("id"): each for each in records(holder, "containers")}
    containers = []
    for location in dict.fromkeys([*known, *stored]):
        if location == _OWN:
            continue
        theirs = known.get(location) or Mapping(stored[location][0].place)
        name = text_in(theirs, "name") or ("Container" if location in known else "Elsewhere")
        ours = {
            "name": f"{name} ({ON_THE_GROUND})" if is_on_the_ground(theirs) else name,
            "slots": theirs.get("slots"),
            "inventory": converted_items(stored.get(location, []), place_in(theirs, "slots")),
        }
        containers.append(mapping_from(ours, theirs.place))
    return containers


def _notes(export: Mapping) -> Scalar:
    lines = ["Dead."] if export.text("dead") == "true" else []
    for table in ("background_table1", "background_table2"):
        question = text_in(export, f"{table}_question")
        answer = text_in(export, f"{table}_answer")
        lines.append(f"{question} {answer}".strip())
    notes = prose_in(export, "notes")
    return Scalar(notes.place, between("\n", *lines, notes.text))


def _pet(pet: Mapping) -> Mapping:
    name, role = text_in(pet, "name"), text_in(pet, "role")
    attack = text_in(pet, "attack")
    line = read_statline(attack[: limits.NAME], vocabulary_of(CAIRN_TERMS))
    says_more = line.scores or line.detachment or line.notes or line.errors or line.warnings
    is_only_attacks = len(attack) <= limits.NAME and not says_more
    others = [each for each in records(pet, "containers") if each.text("id") != _OWN]
    slots = _own_slots(pet)
    room = slots.text if slots else ""
    notes = [
        f"{room} slots" if others and room not in ("", "0") else "",
        "" if is_only_attacks else attack,
        role if name and role != name else "",
        *_pet_state(pet),
        *(f"{text_in(each, 'name')}: {each.text('slots') or 0} slots" for each in others),
        *(text_in(pet, key) for key in (*_PROSE, "notes")),
    ]
    ours = {
        "name": name or role or "Unnamed pet",
        "hp": maximum(pet, "hp"),
        "armor": _pet_armor(pet),
        "stats": {ours: maximum(pet, theirs) for ours, theirs in _ATTRIBUTES.items()},
        "attacks": line.attacks if is_only_attacks else None,
        "slots": None if others or room == "0" else slots,
        "inventory": converted_items(records(pet, "items"), place_in(pet, "items")),
        "notes": "; ".join(filter(None, notes)),
    }
    return mapping_from(ours, pet.place)


def _pet_state(pet: Mapping) -> list[str]:
    state = [
        f"now at {pet.text(theirs)} {ours.upper()}"
        for ours, theirs in _SCORES.items()
        if lowered(pet, theirs) and pet.text(theirs)
    ]
    if pet.text("gold") not in ("", "0"):
        state.append(f"{pet.text('gold')} gold")
    if is_on_the_ground(pet):
        state.append(ON_THE_GROUND)
    return state


def _pet_armor(pet: Mapping) -> Node | int | None:
    """Add what a pet wears to its Armor.

    A pet's `armor` is its hide alone, where a character's is a stale sum.
    """
    worn = armor_in_use(_items_by_container(pet)[_OWN])
    hide = pet.text("armor") or "0"
    if not worn or not re.fullmatch("[0-9]{1,3}", hide):
        return pet.get("armor")
    return min(int(hide) + worn, rules.MAX_ARMOR)
