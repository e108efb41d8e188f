"""A GM adds each attack's type to a stat line, where it has to outlive a new import."""

import re
from collections.abc import Iterator

from sheetgen.games.cairn.defense import ATTACK_TYPES
from sheetgen.games.cairn.parsing import Vocabulary, read_statline, short_form, without_markup
from sheetgen.games.gauges import AttackToType
from sheetgen.games.tagged import Tagged
from sheetgen.records.shape import Validated


def attacks_to_type(document: Validated) -> Iterator[AttackToType]:
    """An attack that comes from a bestiary gets its type there."""
    for foe in document["foes"].parts.values():
        for number, attack in enumerate(foe["attacks"].parts.values()):
            place, name = attack.place, attack["name"].value
            if name and place.file == foe.place.file:
                found = AttackToType(
                    foe.place.path, name, attack["type"].value, (*ATTACK_TYPES,), ()
                )
                if place.path[-1] == "statline":
                    yield found._replace(path=place.path, number=number)
                else:
                    yield found._replace(path=(*place.path, "type"))


def with_type(vocabulary: Vocabulary, line: str, number: int, kind: str) -> str | None:
    """Give one attack of a stat line this type, in place of any that it has."""
    reader = short_form("attack", vocabulary.for_text(line))

    def attacks(text: str) -> list[Tagged]:
        return [*map(reader.split, read_statline(text, vocabulary).attacks)]

    typed, meant = without_markup(line), attacks(line)
    had_one = "type" in meant[number].tags
    meant[number].tags["type"] = kind
    added = with_a_tag(typed, read_statline(line, vocabulary).attack_ends[number], kind)
    # Its old type is one of the words, in any language. Only the right one gives what is meant.
    words = re.finditer(r"[^\W\d]+", typed) if had_one else ()
    tries = [typed[: word.start()] + kind + typed[word.end() :] for word in words] or [added]
    return next((each for each in tries if attacks(each) == meant), None)


def with_a_tag(line: str, end: int, tag: str) -> str:
    before = line[:end]
    return (f"{before[:-1]}, {tag})" if before.endswith(")") else f"{before} ({tag})") + line[end:]
