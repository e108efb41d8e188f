"""Say which field of a Rollbard sheet is which key."""

import re
from collections import Counter
from collections.abc import Iterator

from sheetgen.core.dice import Die
from sheetgen.core.words import Entries, Values, fold
from sheetgen.games.rollbard import rules
from sheetgen.games.rollbard.character import Character
from sheetgen.importing.played.fields import TICKED
from sheetgen.importing.played.sheet import Fields, PlayedSheet

_QUANTITY = re.compile(r"(?i)(?P<name>.+) \(?[x×] ?(?P<quantity>[0-9]{1,6})\)?")


def blank(_terms: None) -> Character:
    return Character(name="", stats={})


def matching_scores(fields: Fields, character: Character) -> Iterator[bool]:
    """Tell of each stat's track, as the sheet has it, whether it is the character's."""
    for key, stat in rules.STATS.items():
        yield _points(fields, stat.name) == rules.track(character.stats[key])


def read_played(sheet: PlayedSheet, character: Character) -> None:
    sheet.about(character, "concept")
    for key in rules.STATS:
        _read_stat(sheet, character, key)
    sheet.take("Luck")  # Each session starts afresh.
    beats, used = sheet.take_all("Beat"), character.current.beats_used or 0
    sheet.count(beats, ("current", "beats_used"), "beats used", used, lambda n: n or None)
    sheet.details(character.details)
    sheet.text("Notes", "notes", character.notes)
    traits = sheet.before_and_now(lambda fields: list(map(_entry, fields.lines("Trait"))))
    sheet.entries("Trait", ("traits",), character.traits, traits)
    _read_items(sheet, character)


def _circled(fields: Fields, stat: str) -> list[Die]:
    return [die for die in rules.STAT_DICE if fields.typed(f"{stat} is {die}")]


def _points(fields: Fields, stat: str) -> int:
    """Return the length of a stat's track. That of a blank goes by the die that is circled."""
    circled = _circled(fields, stat)
    return rules.track(circled[0]) if circled else len(fields.take_all(f"{stat} track"))


def _read_stat(sheet: PlayedSheet, character: Character, key: str) -> None:
    stat = rules.STATS[key]
    points = _points(Fields(list(sheet.left)), stat.name)
    circled = sheet.before_and_now(lambda fields: _circled(fields, stat.name))
    before, now = (" and ".join(map(str, dice)) for dice in circled)
    sheet.settle(("stats", key), stat.name, (before, character.stats.get(key), now))
    boxes = sheet.take_all(f"{stat.name} track")
    if condition := sheet.take(stat.condition):
        boxes = boxes[:points]
        # To take the condition is to empty the track, and to clear a box is to end it.
        is_cleared = any(each.before and not each.typed for each in boxes)
        if condition.typed and not (condition.before and is_cleared):
            boxes = [each._replace(typed=TICKED) for each in boxes]
        if condition.before:
            boxes = [each._replace(before=TICKED) for each in boxes]
        if condition.before and not condition.typed and all(each.typed for each in boxes):
            fix = "clear one of its boxes to end that"
            sheet.warn(f"{stat.condition} stays while {stat.name} has no points; {fix}")
    spent = points - character.current.tracks.get(key, points)
    path, label = ("current", "tracks", key), f"{stat.name} points left"
    sheet.count(boxes, path, label, spent, lambda n: max(points - n, 0) if n else None)


def _read_items(sheet: PlayedSheet, character: Character) -> None:
    """Read the items. A line with a quantity adds to a printed item of its name."""
    items = character.inventory
    printed = {fold(each.name) for each in sheet.printed_in("Item") if not each.is_gone}

    def read_lines(fields: Fields) -> tuple[Entries, Counter[str]]:
        """Return the new items, and how many the lines add to each of the printed ones."""
        new, added = [], Counter[str]()
        for line in map(_item, fields.lines("Item")):
            name = fold(line["name"])
            if line.keys() == {"name", "quantity"} and name in printed:
                added[name] += int(line["quantity"])
            else:
                new.append(line)
        return new, added

    (before, added_before), (now, added_now) = sheet.before_and_now(read_lines)
    for index, entry in sheet.entries("Item", ("inventory",), items, (before, now)).items():
        item, counter = items[index], entry.take("quantity")
        path, label = ("inventory", index, "quantity"), f"{item.name}, quantity"
        # They are taken out, so that a namesake gets none.
        more = [added.pop(fold(item.name), 0) for added in (added_before, added_now)]
        counts = [counter.before or "1", counter.typed or "1"] if counter else ["1", "1"]
        if any(more) and all(map(str.isdecimal, counts)):
            was, typed = (int(count) + added for count, added in zip(counts, more, strict=True))
            sheet.settle(path, label, (was, 1 if item.quantity is None else item.quantity, typed))
        elif counter:
            sheet.settle(path, label, (counter.before, item.quantity, counter.typed), [counter])


def _entry(line: str) -> Values:
    name, _, note = line.partition(": ")
    return {"name": name, "note": note} if name and note else {"name": line}


def _item(line: str) -> Values:
    """Read a quantity only from the end of a name: `2 x 4 plank` has none."""
    entry = _entry(line)
    found = _QUANTITY.fullmatch(entry["name"])
    return entry | found.groupdict() if found else entry
