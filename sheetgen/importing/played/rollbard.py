"""This says which field of a Rollbard sheet is which key."""

import re

from sheetgen.games.rollbard import rules
from sheetgen.games.rollbard.character import Character
from sheetgen.importing.played.fields import TICKED
from sheetgen.importing.played.sheet import Keys, PlayedSheet

_QUANTITY = re.compile(r"(?i)\A([0-9]{1,6}) ?[x×] | \(?[x×] ?([0-9]{1,6})\)?\Z")


def blank(_terms: None) -> Character:
    return Character(name="", stats={})


def read_played(sheet: PlayedSheet, character: Character) -> None:
    for key in ("pronouns", "player", "concept"):
        sheet.value(sheet.take(key.title()), (key,), key, getattr(character, key))
    for key in rules.STATS:
        _read_stat(sheet, character, key)
    current = character.current
    sheet.value(sheet.take("Luck"), ("current", "luck"), "Luck", current.luck)
    beats, used = sheet.take_all("Beat"), current.beats_used or 0
    sheet.count(beats, ("current", "beats_used"), "beats used", used, lambda n: n or None)
    sheet.details(character.details)
    sheet.text("Notes", ("notes",), character.notes)
    sheet.entries("Trait", ("traits",), character.traits, [*map(_entry, sheet.lines("Trait"))])
    items = character.inventory
    typed = list(map(_item, sheet.lines("Item")))
    for index, printed in sheet.entries("Item", ("inventory",), items, typed):
        path, label = ("inventory", index, "quantity"), f"{items[index].name}, quantity"
        sheet.value(printed.take("quantity"), path, label, items[index].quantity)


def _read_stat(sheet: PlayedSheet, character: Character, key: str) -> None:
    stat, die = rules.STATS[key], character.stats.get(key)
    circled = [each for each in rules.STAT_DICE if sheet.typed(f"{stat.name} is {each}")]
    if circled:
        typed = " and ".join(map(str, circled))
        sheet.settle(("stats", key), stat.name, "", typed, [str(die or "")])
    boxes = sheet.take_all(f"{stat.name} track")
    points = rules.track(circled[0]) if circled else len(boxes)
    condition = sheet.take(stat.condition)
    if condition:
        was_on = character.has_condition(key) if condition.printed is None else condition.printed
        if condition.typed and not was_on:  # To take the condition is to empty the track.
            boxes = [each._replace(typed=TICKED) for each in boxes[:points]]
        elif was_on and not condition.typed and all(each.typed for each in boxes):
            fix = "clear one of its boxes to end that"
            sheet.remarks.append(f"{stat.condition} stays while {stat.name} has no points; {fix}")
    spent = points - character.current.tracks.get(key, points)
    path, label = ("current", "tracks", key), f"{stat.name} points left"
    sheet.count(boxes, path, label, spent, lambda n: max(points - n, 0) if n else None)


def _entry(line: str) -> Keys:
    name, _, note = line.partition(": ")
    return {("name",): name, ("note",): note} if name and note else {("name",): line}


def _item(line: str) -> Keys:
    """`Rope x3` and `3x Rope` have a quantity."""
    keys = _entry(line)
    if found := _QUANTITY.search(keys["name",]):
        keys |= {("name",): _QUANTITY.sub("", found.string, 1), ("quantity",): found[1] or found[2]}
    return keys
