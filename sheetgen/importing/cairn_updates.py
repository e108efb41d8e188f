"""Say what an update keeps of a Cairn stat line, and what it clears of an export."""

from typing import Any

from sheetgen.core import limits
from sheetgen.core.words import fold
from sheetgen.games.cairn.attack_types import with_a_tag
from sheetgen.games.cairn.parsing import Vocabulary, read_statline, short_form, without_markup

_CURRENT = ("hp", "str", "dex", "wil", "fatigue", "deprived", "panicked")
_COUNTS = ("uses", "max_uses", "charges", "max_charges")
_ITEM_TAGS = ("damage", "armor", "bulky", "petty", "blast", *_COUNTS)


def with_types_of(vocabulary: Vocabulary, old: str, new: str) -> str:
    """Return the stat line `new`, with the types that the attacks of the same names have in `old`.

    >>> from sheetgen.games.cairn.parsing import vocabulary_of
    >>> from sheetgen.games.cairn.terms import CAIRN_TERMS
    >>> words = vocabulary_of(CAIRN_TERMS)
    >>> with_types_of(words, "3 HP, bite (d4, fast)", "5 HP, bite (d6), d4 tail")
    '5 HP, bite (d6, fast), d4 tail'
    """
    if max(len(old), len(new)) > limits.TEXT:
        return new
    reader = short_form("attack", vocabulary)
    was, now = read_statline(old, vocabulary), read_statline(new, vocabulary)
    if now.errors and not was.errors:
        return old  # The GM has mended it.
    earlier = [reader.split(attack) for attack in was.attacks]
    typed, additions = without_markup(new), {}
    for attack, end in zip(map(reader.split, now.attacks), now.attack_ends, strict=True):
        same = next((each for each in earlier if fold(each.name) == fold(attack.name)), None)
        if same:
            earlier.remove(same)
            if "type" in same.tags and "type" not in attack.tags:
                additions[end] = same.tags["type"]
    for end, kind in reversed(additions.items()):
        typed = with_a_tag(typed, end, kind)
    merged = typed if additions else new
    # A line that means the same stays as the GM typed it.
    return old if _meaning(merged, vocabulary) == _meaning(old, vocabulary) else merged


def _meaning(text: str, vocabulary: Vocabulary) -> object:
    line, reader = read_statline(text, vocabulary), short_form("attack", vocabulary)
    return line.scores, line.notes, line.detachment, line.errors, [*map(reader.split, line.attacks)]


def whole_export(data: dict[str, Any]) -> dict[str, Any]:
    """An export has the whole state of play, so what it lacks of that has gone."""

    def holder(data: dict[str, Any]) -> dict[str, Any]:
        items = [
            item if isinstance(item, str) else _with_gaps(item, _ITEM_TAGS)
            for item in data.get("inventory", [])
        ]
        return data | {"inventory": items}

    holders = {
        key: [each if isinstance(each, str) else holder(each) for each in data.get(key, [])]
        for key in ("containers", "pets")
    }
    return holder(data) | holders | {"current": _with_gaps(data.get("current", {}), _CURRENT)}


def _with_gaps(data: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return data | {key: None for key in keys if data.get(key, "false") == "false"}
