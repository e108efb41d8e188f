"""This says which field of a Cairn sheet is which key."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sheetgen.core.problems import KeyPath
from sheetgen.core.words import fold
from sheetgen.games.cairn import weapons
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.parsing import short_form, vocabulary_of
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.tagged import TagReader
from sheetgen.importing.played.sheet import Change, Keys, PlayedSheet, PrintedEntry

_HOLDERS = {"containers": "Container", "hirelings": "Hireling", "pets": "Pet"}


def blank(terms: Terms) -> Character:
    nothing: Any = None
    return Character(name="", stats={}, hp=nothing, terms=terms)


def read_played(sheet: PlayedSheet, character: Character) -> None:
    for key in ("pronouns", "player", "background", "age"):
        sheet.value(sheet.take(key.title()), (key,), key, getattr(character, key))
    _read_scores(sheet, character)
    sheet.details(character.details)
    terms = character.terms
    for each in (*terms.details, *terms.numbers):
        sheet.value(sheet.take(each.word), (each.key,), each.word, character.value_of(each.key))
    for key in ("description", *(each.key for each in terms.sections), "notes"):
        sheet.text(key.capitalize(), (key,), character.value_of(key) or "")
    _read_belongings(sheet, character)
    _read_armor(sheet, character)


def _read_scores(sheet: PlayedSheet, character: Character) -> None:
    terms, current = character.terms, character.current
    for key in (*terms.attribute_keys, "hp"):
        word, path = terms.by_key[key].word, ("hp",) if key == "hp" else ("stats", key)
        most = sheet.take(f"{key.upper()} maximum")
        sheet.value(most, path, f"maximum {word}", character.maxima.get(key))
        now = sheet.take(f"{key.upper()} now")
        sheet.value(now, ("current", key), f"{word} now", current.get(key), character.now(key))
    for key, word, *_ in terms.pools:
        most, now = (sheet.take(f"{key.upper()} {which}") for which in ("maximum", "now"))
        sheet.value(most, (key,), f"maximum {word}", character.most_of(key))
        sheet.value(now, ("current", key), f"{word} now", current.get(key))
    sheet.value(sheet.take("Gold"), ("gold",), terms.gold.word, character.gold)
    boxes, fatigue = sheet.take_all("Fatigue in slot"), current.get("fatigue", 0)
    # Fatigue that is listed among the items has a ticked box too.
    listed = sum(item.is_fatigue for item in character.inventory)
    path, word = ("current", "fatigue"), terms.fatigue.word
    sheet.count(boxes, path, word, fatigue + listed, lambda n: n - listed or None)
    for key, word, *_ in terms.conditions:
        box, is_on = sheet.take_all(word), current.get(key, False)
        sheet.count(box, ("current", key), word, is_on, lambda n: "true" if n else None)


def _read_belongings(sheet: PlayedSheet, character: Character) -> None:
    tags = short_form("item", vocabulary_of(character.terms))
    loads = {
        f"{name} {number} item": holder.inventory
        for key, name in _HOLDERS.items()
        for number, holder in enumerate(getattr(character, key), 1)
    }
    sheet.assume_lists({"Item": character.inventory, **loads})
    typed = _gear(sheet.lines("Slot"), tags)
    typed += _weapon(sheet, typed, tags)
    typed += [_petty(line, tags) for line in sheet.lines("Petty item")]
    _read_items(sheet, "Item", (), character.inventory, typed)
    new = {"containers": _gear(sheet.lines("Container"), tags)}
    new["hirelings"] = _hireling(sheet, character.terms)
    for key, name in _HOLDERS.items():
        holders = getattr(character, key)
        staying = sheet.entries(name, (key,), holders, new.get(key, ()))
        numbers = {index: printed.number for index, printed in staying}
        for index, holder in enumerate(holders):
            if number := numbers.get(index) if sheet.is_recorded else index + 1:
                typed = _gear(sheet.lines(f"{name} {number} slot"), tags)
                _read_items(sheet, f"{name} {number} item", (key, index), holder.inventory, typed)


def _read_items(
    sheet: PlayedSheet, list_name: str, holder: KeyPath, items: Sequence[Item], typed: list[Keys]
) -> None:
    for index, printed in sheet.entries(list_name, (*holder, "inventory"), items, typed):
        _read_supplies(sheet, printed, (*holder, "inventory", index), items[index])


def _read_supplies(sheet: PlayedSheet, printed: PrintedEntry, path: KeyPath, item: Item) -> None:
    for key, supply in item.supplies.items():
        at, label = (*path, key), f"{item.name}, {key} left"
        boxes = printed.take_all(key.removesuffix("s"))
        if counter := printed.take(key):  # It is empty until some are spent.
            full = str(supply.most)
            was = None if counter.printed is None else counter.printed or full
            counter = counter._replace(typed=counter.typed or full, printed=was)
            has_changed = sheet.value(counter, at, label, supply.left)
        else:
            total = len(boxes)
            has_changed = sheet.count(boxes, at, label, total - supply.left, total.__sub__)
        if has_changed and getattr(item, f"max_{key}") is None:
            sheet.changes.insert(-1, Change("set", (*path, f"max_{key}"), "", str(supply.most)))


def _read_armor(sheet: PlayedSheet, character: Character) -> None:
    """Armor is left to be summed from the gear, unless what was typed is another number."""
    items = sheet.as_changed(("inventory",), character.inventory)
    after = replace(character, inventory=tuple(items))
    if armor := sheet.take("Armor"):
        shown = character.total_armor if character.name else ""
        is_summed = armor.typed == str(after.total_armor)
        stored = after.total_armor if is_summed else character.armor
        sheet.value(armor, ("armor",), character.terms.armor.word, stored, shown)
    if character.parry_with and not weapons.named(character.parry_with, items):
        sheet.changes.append(Change("set", ("parry_with",), ""))


def _gear(lines: list[str], tags: TagReader) -> list[Keys]:
    """A bulky item fills two lines, and the second repeats it or has only a mark."""
    found: list[Keys] = []
    awaited = None
    for line in lines:
        entry = tags.split(line)
        is_a_ditto = not re.search(r"[^\W_]", line) or (
            awaited and entry.name in (awaited, "bulky")
        )
        awaited = entry.name if "bulky" in entry.tags and not is_a_ditto else None
        if not is_a_ditto:
            found.append({("name",): line})
    return found


def _petty(line: str, tags: TagReader) -> Keys:
    for name in (line, f"{line} (petty)"):
        if "petty" in tags.split(name).tags:
            return {("name",): name}
    return {("name",): line, ("petty",): "true"}


def _weapon(sheet: PlayedSheet, in_slots: list[Keys], tags: TagReader) -> list[Keys]:
    """A blank has a line for the weapon, which may or may not be in a slot as well."""
    name, damage = sheet.typed("Weapon"), sheet.typed("Damage")
    keys: Keys = {("name",): name or "Weapon"}
    same = [x for x in in_slots if fold(tags.split(x["name",]).name) == fold(tags.split(name).name)]
    keys = same[0] if same else keys
    if damage and "damage" not in tags.split(keys["name",]).tags:
        keys["damage",] = damage
    return [keys] if (name or damage) and not same else []


def _hireling(sheet: PlayedSheet, terms: Terms) -> list[Keys]:
    paths: dict[str, KeyPath] = {"name": ("name",), "HP": ("hp",), "Armor": ("armor",)}
    paths |= {key.upper(): ("stats", key) for key in terms.attribute_keys}
    keys = {path: text for name, path in paths.items() if (text := sheet.typed(f"Hireling {name}"))}
    return [{("name",): "Hireling", **keys}] if keys else []
