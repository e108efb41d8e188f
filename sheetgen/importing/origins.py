"""Find the record of a source's last import, and which of its deliveries each draft follows."""

import hashlib
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path

from sheetgen.core.files.ledger import Delivery, Ledger, Origin
from sheetgen.core.files.naming import FreeNames
from sheetgen.core.seating import table_key
from sheetgen.core.words import Values, fold
from sheetgen.importing.adventures.names import NUMBERED
from sheetgen.importing.drafts import Draft
from sheetgen.importing.forms.second_answers import mark_of
from sheetgen.importing.merging import paired

_NUMBER = re.compile(r" \([0-9]+\)\Z")


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def as_deliveries(drafts: Sequence[Draft]) -> list[Delivery]:
    """Return what the record would have of each draft, before it has a file."""
    marks = [mark_of(each.answer) if each.answer else "" for each in drafts]
    counts = Counter(marks)
    deliveries = []
    for draft, mark in zip(drafts, marks, strict=True):
        own = digest(mark) if mark and counts[mark] == 1 else ""
        deliveries.append(Delivery(draft.kind.name, draft.values, mark=own))
    return deliveries


def entries_by_name(kind: str, values: Values) -> dict[str, object]:
    """Return the foes or the items of a document. Any other is one entry, with no name."""
    if kind in ("foes", "items") or not values:
        return {key_of(each): each for each in values.get(kind, [])}
    return {"": values}


def key_of(entry: Values | str) -> str:
    return fold(_name_of(entry))


def is_origin_of(
    origin: Origin, ledger: Ledger, source: Path, now: Sequence[Delivery], *, is_below: bool
) -> bool:
    """Tell whether this is the source of a record, which may be that of a folder below."""
    is_in_its_place = ledger.name_for(source) in origin.paths
    if source.suffix.lower() == ".json" and now and origin.deliveries:
        # Kettlewright names its file for the character, and two players may each have an Ash.
        return _is_the_same_export(origin, now[0].values, is_in_its_place=is_in_its_place)
    if is_in_its_place:
        return True
    was_there, is_there = dict(_entries(origin.deliveries)), dict(_entries(now))
    common = was_there.keys() & is_there.keys()
    unchanged = [name for name in common if was_there[name] == is_there[name]]
    if 2 * len(unchanged) > len(was_there):
        return True
    paths = list(map(Path, origin.paths))
    if source.name in (path.name for path in paths) and not is_below:
        return bool(common)
    # A browser numbers a second download. But another event's export may have that name too.
    has_its_name = _NUMBER.sub("", source.stem) in (_NUMBER.sub("", path.stem) for path in paths)
    return has_its_name and 2 * len(common) > len(was_there)


def _is_the_same_export(origin: Origin, now: Values, *, is_in_its_place: bool) -> bool:
    """Go by what play leaves alone: the background, and all but one of the maxima."""
    was = origin.deliveries[0].values
    scores = was.get("stats", {}).items() - now.get("stats", {}).items()
    is_named_so = is_in_its_place or was.get("name") == now.get("name")
    return is_named_so and was.get("background") == now.get("background") and len(scores) < 2


def with_earlier_numbers(now: Delivery, earlier: Delivery) -> Values:
    """Let an unchanged `Eel (2)` keep its name, when the book gains or drops a namesake."""
    entries, were = (each.values.get(each.kind, []) for each in (now, earlier))
    if not any(_NUMBER.search(_name_of(each)) for each in (*entries, *were)):
        return now.values
    pairs = paired(entries, were, [lambda each: repr(_named(each, _bare_name(each)))])
    free = FreeNames((_name_of(were[at]) for at in pairs.values()), NUMBERED)
    renamed = [
        were[pairs[index]] if index in pairs else _named(entry, free.take(_bare_name(entry)))
        for index, entry in enumerate(entries)
    ]
    return now.values | {now.kind: renamed}


def _name_of(entry: Values | str) -> str:
    return entry if isinstance(entry, str) else str(entry.get("name", ""))


def _bare_name(entry: Values | str) -> str:
    return _NUMBER.sub("", _name_of(entry))


def _named(entry: Values | str, name: str) -> Values | str:
    return name if isinstance(entry, str) else entry | {"name": name}


def _entries(deliveries: Iterable[Delivery]) -> Iterator[tuple[object, object]]:
    """Yield each entry's name, with what shows that it is unchanged."""
    for each in deliveries:
        if each.kind != "character":
            yield from entries_by_name(each.kind, each.values).items()
            continue
        # A row may change in all but these.
        lasting = [each.values.get(key) for key in ("background", "stats", "table")]
        yield (_text(each, "player"), _text(each, "name")), each.mark or lasting


def _text(delivery: Delivery, key: str) -> str:
    return fold(delivery.values.get(key, ""))


def _by_its_row(delivery: Delivery) -> Hashable:
    return delivery.mark if delivery.kind == "character" else delivery.kind


def _by_its_character(delivery: Delivery) -> Hashable:
    names = _text(delivery, "player"), _text(delivery, "name")
    return names if any(names) else None


def _by_its_seat(delivery: Delivery) -> Hashable:
    """Know a row by its player and its table. A seat that is still free has only the table."""
    if delivery.kind != "character" or (_text(delivery, "name") and not _text(delivery, "player")):
        return None
    return _text(delivery, "player"), table_key(delivery.values.get("table", ""))


def _by_its_player(delivery: Delivery) -> Hashable:
    """Know a roster's row by one name alone. A form's, with another time, is someone else's."""
    return None if delivery.mark else _text(delivery, "player")


def _by_its_name(delivery: Delivery) -> Hashable:
    return None if delivery.mark else _text(delivery, "name")


def _by_all_that_lasts(delivery: Delivery) -> Hashable:
    keys = ("name", "player", "table", "background", "concept")
    return _by_its_character(delivery) and tuple(_text(delivery, key) for key in keys)


def forerunners(now: Sequence[Delivery], earlier: Sequence[Delivery]) -> dict[int, int]:
    """Find which of the last import's deliveries each new one follows, by index."""
    # Namesakes are never paired by their order, since a roster may have been sorted anew.
    names = (_by_all_that_lasts, _by_its_character, _by_its_player, _by_its_name)
    marks = (_by_its_row, lambda each: repr(each.values), *names[:2], _by_its_seat, *names[2:])
    return paired(now, earlier, marks, unique=names)
