"""Say which field of a Cairn sheet is which key."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from sheetgen.authoring.editing import Edit
from sheetgen.core.problems import KeyPath
from sheetgen.core.words import Entries, Texts, Values, fold
from sheetgen.games.cairn import weapons
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item, item_list
from sheetgen.games.cairn.parsing import ItemTags
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.tagged import TagReader
from sheetgen.importing.played.sheet import Fields, PlayedSheet, PrintedEntry

_HOLDERS = {"containers": "Container", "hirelings": "Hireling", "pets": "Pet"}


def blank(terms: Terms) -> Character:
    nothing: Any = None
    return Character(name="", stats={}, hp=nothing, terms=terms)


def matching_scores(fields: Fields, character: Character) -> Iterator[bool]:
    """Tell of each maximum, as it was printed or else as it is typed, if it is the character's."""
    for key, most in character.maxima.items():
        found = fields.take(f"{key.upper()} maximum")
        yield (found and (found.before or found.typed)) == str(most)


def read_played(sheet: PlayedSheet, character: Character) -> None:
    sheet.about(character, "background", "age")
    _read_scores(sheet, character)
    sheet.details(character.details)
    terms = character.terms
    for each in (*terms.details, *terms.numbers):
        sheet.value(each.word, (each.key,), each.word, character.value_of(each.key))
    for key in ("description", *(each.key for each in terms.sections), "notes"):
        sheet.text(key.capitalize(), key, character.value_of(key) or "")
    _read_belongings(sheet, character)
    _read_armor(sheet, character)


def _read_scores(sheet: PlayedSheet, character: Character) -> None:
    terms, current = character.terms, character.current
    for key in (*terms.attribute_keys, "hp"):
        word, path = terms.by_key[key].word, ("hp",) if key == "hp" else ("stats", key)
        sheet.value(f"{key.upper()} maximum", path, f"maximum {word}", character.maxima.get(key))
        shown = character.now(key)
        sheet.value(f"{key.upper()} now", ("current", key), f"{word} now", current.get(key), shown)
    for key, word, *_ in terms.pools:
        sheet.value(f"{key.upper()} maximum", (key,), f"maximum {word}", character.most_of(key))
        sheet.value(f"{key.upper()} now", ("current", key), f"{word} now", current.get(key))
    sheet.value("Gold", ("gold",), terms.gold.word, character.gold)
    boxes, fatigue = sheet.take_all("Fatigue in slot"), current.get("fatigue", 0)
    # Fatigue that is listed among the items has a ticked box too.
    listed = sum(item.is_fatigue for item in character.inventory)
    path, word = ("current", "fatigue"), terms.fatigue.word
    sheet.count(boxes, path, word, fatigue + listed, lambda n: n - listed or None)
    for key, word, *_ in terms.conditions:
        box, is_on = sheet.take(word), current.get(key, False)
        sheet.count(
            [box] if box else [], ("current", key), word, is_on, lambda n: "true" if n else None
        )


def _read_belongings(sheet: PlayedSheet, character: Character) -> None:
    tags = ItemTags(character.vocabulary)
    loads = {
        f"{name} {number} item": holder.inventory
        for key, name in _HOLDERS.items()
        for number, holder in enumerate(getattr(character, key), 1)
    }
    sheet.assume_lists({"Item": character.inventory, **loads})
    _read_items(sheet, "Item", (), character.inventory, partial(_carried, tags))
    new = {
        "containers": sheet.before_and_now(partial(_gear, "Container", tags)),
        "hirelings": sheet.before_and_now(partial(_hireling, character.terms)),
    }
    has_bins = any(each.bin for each in sheet.printed)
    for key, name in _HOLDERS.items():
        holders = getattr(character, key)
        staying = sheet.entries(name, (key,), holders, new.get(key, ([], [])))
        for index, holder in enumerate(holders):
            if index in staying or not has_bins:
                called = f"{name} {staying[index].number if has_bins else index + 1}"
                lines = partial(_gear, f"{called} slot", tags)
                _read_items(sheet, f"{called} item", (key, index), holder.inventory, lines)


def _read_items(
    sheet: PlayedSheet,
    list_name: str,
    holder: KeyPath,
    items: Sequence[Item],
    lines: Callable[[Fields], Entries],
) -> None:
    path = (*holder, "inventory")
    staying = sheet.entries(list_name, path, items, sheet.before_and_now(lines))
    for index, printed in staying.items():
        _read_supplies(sheet, printed, (*path, index), items[index])


def _read_supplies(sheet: PlayedSheet, printed: PrintedEntry, path: KeyPath, item: Item) -> None:
    for key, supply in item.supplies.items():
        at, label = (*path, key), f"{item.name}, {key} left"
        boxes = printed.take_all(key.removesuffix("s"))
        if counter := printed.take(key):  # It is empty until some are spent.
            values = counter.before or supply.most, supply.left, counter.typed or supply.most
            has_changed = sheet.settle(at, label, values, [counter])
        else:
            left_after = partial(operator.sub, len(boxes))
            has_changed = sheet.count(boxes, at, label, len(boxes) - supply.left, left_after)
        if has_changed and getattr(item, f"max_{key}") is None:
            keep_its_boxes = Edit("set", (*path, f"max_{key}"), str(supply.most))
            sheet.changes[-1] = sheet.changes[-1]._replace(first=[keep_its_boxes])


def _read_armor(sheet: PlayedSheet, character: Character) -> None:
    """Leave Armor to be summed from the gear, unless what was typed is another number."""
    shape = item_list(character.vocabulary).entry
    items = sheet.inventory_as_changed(character.inventory, shape)
    summed = replace(character, inventory=tuple(items), armor=None).total_armor
    shown = character.total_armor if character.name else None
    has_changed = sheet.value(
        "Armor", ("armor",), character.terms.armor.word, character.armor, shown
    )
    if has_changed and sheet.changes[-1].theirs == str(summed):
        sheet.changes[-1] = sheet.changes[-1]._replace(edit=Edit("unset", ("armor",)), field_ids=())
    if (weapon := character.parry_with) and not weapons.named(weapon, items):
        sheet.settle(("parry_with",), "parry with", (weapon, weapon, ""))


def _carried(tags: TagReader, fields: Fields) -> Entries:
    in_slots = _gear("Slot", tags, fields)
    petty = [_petty(line, tags) for line in fields.lines("Petty item")]
    return [*in_slots, *_weapon(fields, in_slots, tags), *petty]


def _gear(stem: str, tags: TagReader, fields: Fields) -> Entries:
    """Read some lines. A bulky item fills two, and the second repeats it or has only a mark."""
    found = []
    awaited = None
    for line in fields.lines(stem):
        entry = tags.split(line)
        is_only_a_mark = not re.search(r"[^\W_]", line)
        is_a_ditto = is_only_a_mark or (awaited and entry.name in (awaited, "bulky"))
        awaited = entry.name if "bulky" in entry.tags and not is_a_ditto else None
        if not is_a_ditto:
            found.append({"name": line})
    return found


def _petty(line: str, tags: TagReader) -> Values:
    for name in (line, f"{line} (petty)"):
        if "petty" in tags.split(name).tags:
            return {"name": name}
    return {"name": line, "petty": "true"}


def _weapon(fields: Fields, in_slots: Entries, tags: TagReader) -> Entries:
    """Read a blank's line for the weapon, which may or may not be in a slot as well."""
    name, damage = fields.typed("Weapon"), fields.typed("Damage")
    bare = fold(tags.split(name).name)
    same = [each for each in in_slots if fold(tags.split(each["name"]).name) == bare]
    weapon = same[0] if same else {"name": name or "Weapon"}
    if damage and "damage" not in tags.split(weapon["name"]).tags:
        weapon["damage"] = damage
    return [weapon] if (name or damage) and not same else []


def _hireling(terms: Terms, fields: Fields) -> Entries:
    def filled(names: Texts) -> Values:
        return {
            key: text for key, name in names.items() if (text := fields.typed(f"Hireling {name}"))
        }

    values = filled({"name": "name", "hp": "HP", "armor": "Armor"})
    if stats := filled({key: key.upper() for key in terms.attribute_keys}):
        values["stats"] = stats
    return [{"name": "Hireling"} | values] if values else []
