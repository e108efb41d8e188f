"""Rewrite Kettlewright's items as ours."""

import re
import textwrap

from sheetgen.core import limits
from sheetgen.core.problems import Place
from sheetgen.core.words import Values
from sheetgen.games.cairn.kettlewright.fields import (
    ON_THE_GROUND,
    entries,
    is_on_the_ground,
    text_in,
)
from sheetgen.games.cairn.parsing import ItemTags, vocabulary_of
from sheetgen.games.cairn.terms import CAIRN_TERMS
from sheetgen.reading.nodes import Mapping, Scalar, Sequence, mapping_from

_TAGS = ItemTags(vocabulary_of(CAIRN_TERMS))
_COUNTERS = ("uses", "charges")
_BONUS = "bonus defense"
# Armor counts unless it is switched off, but these count only once they are switched on.
_NEEDS_ACTIVATING = ("sloth-tarp",)


def converted_items(items: list[Mapping], place: Place) -> Sequence:
    """Rewrite a list of items. `place` is where to point if they take too many slots."""
    return Sequence(place, [mapping_from(_item(item), item.place) for item in items])


def armor_in_use(items: list[Mapping]) -> int:
    return sum(int(_item(item).get("armor", 0)) for item in items)


def _item(item: Mapping) -> Values:
    typed = text_in(item, "name")[: limits.TEXT]
    named = _TAGS.split(typed)
    tags = [tag.text for tag in entries(item, "tags") if isinstance(tag, Scalar)]
    # `d6 STR` is always damage there, where in our files it may be what a potion restores.
    tags = [re.sub(r"^(d[0-9]+ [A-Z]{3})$", r"\1 damage", tag) for tag in tags]
    keys: Values = {}
    notes = [_TAGS.take(tag, keys) for tag in tags if tag not in (*_COUNTERS, _BONUS)]
    keys = named.tags | keys
    if _BONUS in tags:
        keys["armor"] = f"+{keys.get('armor', '1').removeprefix('+')}"
    if "armor" in keys and not _is_in_use(item, named.name):
        notes.append(f"{keys.pop('armor')} Armor, not in use")
    if "petty" in keys:
        keys.pop("bulky", None)
    for counter in _COUNTERS:
        _count(item, counter, keys, is_tagged=counter in tags)
    if is_on_the_ground(item):
        notes.append(ON_THE_GROUND)
    name = named.name or typed or "Unnamed item"
    # A player may have typed a whole story there.
    name, *rest_of_name = [name] if len(name) <= limits.NAME else textwrap.wrap(name, limits.NAME)
    notes = [" ".join(rest_of_name), *named.notes, named.text, *notes, text_in(item, "description")]
    return {"name": name, **keys, "note": "; ".join(filter(None, notes))}


def _is_in_use(item: Mapping, name: str) -> bool:
    if switch := item.text("armor_active"):
        return switch != "false"
    return name.lower() not in _NEEDS_ACTIVATING


def _count(item: Mapping, counter: str, keys: Values, *, is_tagged: bool) -> None:
    """Put the uses or the charges into `keys`, with their maximum where some are spent."""
    left = item.text(counter)
    most = item.text(f"max_{counter}")
    has_maximum = most not in ("", "0")
    if not (is_tagged or has_maximum or left not in ("", "0") or (left and counter in keys)):
        return
    keys[counter] = item.get(counter if left else f"max_{counter}")
    if left and has_maximum and most != left:
        keys[f"max_{counter}"] = item.get(f"max_{counter}")
