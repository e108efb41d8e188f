"""A character exported from Kettlewright, rewritten as one of ours. It is validated like any."""

import html
import re
from collections import defaultdict
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.games.cairn import rules, statline
from sheetgen.games.cairn.items import FATIGUE, ITEM_TAGS
from sheetgen.reading.nodes import Mapping, Node, Scalar, Sequence, node_from

_PROSE = ("description", "traits", "bonds", "omens", "scars")
_ON_THE_CHARACTER = "0"
# Only real markup: a player's `<sigh>` is their text.
_BREAK = re.compile(r"(?i)</p>|<br ?/?>|</li>|</div>|</h[1-6]>")
_MARKUP = re.compile(r"(?i)</?(?:p|b|i|u|em|strong|span|div|ul|ol|li|h[1-6])(?: [\w-]+=[^<>]*)?>")


def convert_export(export: Mapping, report: Report) -> Mapping | None:
    """None if this is not one of Kettlewright's."""
    if export.get("stats") or not (export.get("strength_max") or export.get("items")):
        return None
    if not any(export.get(key) for key in ("strength", "strength_max", "hp_max")):
        return None
    stored: dict[str, list[Mapping]] = defaultdict(list)
    for item in _records(export, "items"):
        stored[item.text("location") or _ON_THE_CHARACTER].append(item)
    carried = stored.pop(_ON_THE_CHARACTER, [])
    gear = [item for item in carried if item.text("name") != FATIGUE or _text(item, "description")]
    character = {
        "game": "cairn",
        "name": _custom(export, "name"),
        "background": _custom(export, "background"),
        "stats": {short: _maximum(export, long) for short, long in rules.ATTRIBUTES.items()},
        "hp": _maximum(export, "hp"),
        "gold": export.get("gold"),
        "inventory": [_item(item) for item in gear],
        "containers": _containers(export, stored),
        "pets": [_pet(pet) for pet in _records(export, "pets")],
        **{key: _prose(export, key) for key in _PROSE},
        "notes": _notes(export),
        "current": {
            **{short: _lowered(export, long) for short, long in rules.ATTRIBUTES.items()},
            "hp": _lowered(export, "hp"),
            "fatigue": len(carried) - len(gear) or None,
            **{key: export.get(key) for key in ("deprived", "panicked")},
        },
    }
    adopted = node_from(character, export.place)
    return adopted if isinstance(adopted, Mapping) else None


def _records(holder: Mapping, key: str) -> list[Mapping]:
    listed = holder.get(key)
    items = listed.items if isinstance(listed, Sequence) else []
    return [item for item in items if isinstance(item, Mapping)]


def _text(holder: Mapping, key: str) -> str:
    text = html.unescape(_MARKUP.sub("", _BREAK.sub("\n", holder.text(key)))).strip()
    return "" if text == "-" else text


def _prose(holder: Mapping, key: str) -> Scalar:
    return Scalar((holder.get(key) or holder).place, _text(holder, key))


def _custom(export: Mapping, key: str) -> Scalar:
    is_custom = export.text(key).lower() in ("custom", "") and export.text(f"custom_{key}")
    return _prose(export, f"custom_{key}" if is_custom else key)


def _maximum(holder: Mapping, key: str) -> Node | None:
    return holder.get(f"{key}_max" if holder.text(f"{key}_max") else key)


def _lowered(holder: Mapping, key: str) -> Node | None:
    """A score at its maximum is left for pencil."""
    return holder.get(key) if holder.text(f"{key}_max") not in ("", holder.text(key)) else None


def _item(item: Mapping) -> Node:
    listed = item.get("tags")
    tags = (
        [t.text for t in listed.items if isinstance(t, Scalar)]
        if isinstance(listed, Sequence)
        else []
    )
    name, named, notes, _ = ITEM_TAGS.split(_text(item, "name")[: limits.TEXT])
    found: dict[str, Any] = {}
    notes += [ITEM_TAGS.take(tag, found) for tag in tags if tag not in ("uses", "charges")]
    found = named | found
    if "armor" in found and item.text("armor_active") == "false":
        notes.append(f"{found.pop('armor')} Armor, not in use")
    uses, most = item.text("uses"), item.text("max_uses")
    if uses not in ("", "0") or "uses" in tags or (uses and "uses" in found):
        found["uses"] = uses or most or None
        notes += [f"{most} uses when full"] if uses and most not in ("", "0", uses) else []
    charges = [item.text(key) for key in ("charges", "max_charges") if item.text(key)]
    if "charges" in tags or set(charges) - {"0"}:
        notes.append(f"{' of '.join(charges)} charges".strip())
    note = "; ".join(filter(None, [*notes, _text(item, "description")]))
    return node_from(
        {"name": name or _text(item, "name") or "Unnamed item", **found, "note": note}, item.place
    )


def _containers(export: Mapping, stored: dict[str, list[Mapping]]) -> list[dict[str, Any]]:
    known = {each.text("id"): each for each in _records(export, "containers")}
    containers = []
    for location in dict.fromkeys([*known, *stored]):
        if location != _ON_THE_CHARACTER:
            container = known.get(location, Mapping(export.place))
            inside = [_item(item) for item in stored.get(location, ())]
            name = _text(container, "name") or "Elsewhere"
            containers.append({"name": name, "slots": container.get("slots"), "inventory": inside})
    return containers


def _notes(export: Mapping) -> Scalar:
    pairs = ((f"background_table{n}_question", f"background_table{n}_answer") for n in (1, 2))
    answers = (" ".join(_text(export, key) for key in pair).strip() for pair in pairs)
    dead = "Dead." if export.text("dead") == "true" else ""
    notes = _prose(export, "notes")
    return Scalar(notes.place, "\n".join(filter(None, [dead, *answers, notes.text])))


def _pet(pet: Mapping) -> Node:
    name, role = _text(pet, "name"), _text(pet, "role")
    scores = {"hp": "hp", **rules.ATTRIBUTES}
    lowered = {short: pet.text(long) for short, long in scores.items() if _lowered(pet, long)}
    holders = (each for each in _records(pet, "containers") if each.text("slots") not in ("", "0"))
    attack = _text(pet, "attack")
    line = statline.parse(attack[: limits.NAME])
    is_plain = len(attack) <= limits.NAME and line == statline.Statline(attacks=line.attacks)
    notes = [
        "" if is_plain else attack,
        role if name and role != name else "",
        *(f"now at {score} {short.upper()}" for short, score in lowered.items() if score),
        f"{pet.text('gold')} gold" if pet.text("gold") not in ("", "0") else "",
        *(f"{_text(each, 'name')}: {each.text('slots')} slots" for each in holders),
        *(_text(pet, key) for key in (*_PROSE, "notes")),
    ]
    ours = {
        "name": name or role or "Unnamed pet",
        "hp": _maximum(pet, "hp"),
        "armor": pet.get("armor"),
        "stats": {short: _maximum(pet, long) for short, long in rules.ATTRIBUTES.items()},
        "attacks": line.attacks if is_plain else None,
        "inventory": [_item(item) for item in _records(pet, "items")],
        "notes": "; ".join(filter(None, notes)),
    }
    return node_from(ours, pet.place)
