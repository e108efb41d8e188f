"""This finds each player's file in the folder, and decides what their row may change in it."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.pregens import dealt, is_a_pregens_name
from sheetgen.core.files.naming import FreeNames
from sheetgen.core.problems import KeyPath, Place, Report
from sheetgen.core.seating import table_key
from sheetgen.core.words import fold, listed
from sheetgen.games.base import BaseCharacter
from sheetgen.importing.drafts import Draft
from sheetgen.importing.folder import Existing, documents_of
from sheetgen.importing.merging import merger_for
from sheetgen.reading.nodes import mapping_from
from sheetgen.records.record import keys_of

_Data = dict[str, Any]


class Placed(NamedTuple):
    """This is a draft with its file, and the document there that it updates."""

    draft: Draft
    path: Path
    existing: Existing | None = None
    # These keys were the earlier character's, where the player now has another.
    dropped: Sequence[str] = ()
    is_a_new_pregen: bool = False


def place_players(
    rows: Sequence[Draft],
    characters: Sequence[Existing],
    folder: Path,
    names: FreeNames,
    seed: str,
    report: Report,
) -> tuple[list[Placed], list[Existing]]:
    """Return a place for each row, and the players in the folder who have no row."""
    partners = _partners(rows, characters)
    placed = [
        _again(row, partners[at], report) if at in partners else _first(row, folder, names)
        for at, row in enumerate(rows)
    ]
    matched = set(map(id, partners.values()))
    others = [each for each in characters if id(each) not in matched]
    has_players = any("player" in row.data for row in rows)
    absent = [each for each in others if each.text("player") or not has_players]
    return _with_pregens(placed, others, seed), absent


def _partners(rows: Sequence[Draft], characters: Sequence[Existing]) -> dict[int, Existing]:
    """No file has an address, so a player is known by their name or else by their character."""
    partners: dict[int, Existing] = {}
    for mark in _MARKS:
        waiting = defaultdict(list)
        matched = set(map(id, partners.values()))
        for each in (each for each in characters if id(each) not in matched):
            waiting[mark(each.data)].append(each)
        for at, row in enumerate(rows):
            if at not in partners and mark(row.data) and waiting[mark(row.data)]:
                partners[at] = waiting[mark(row.data)].pop(0)
    return partners


def _by(*keys: str) -> Callable[[_Data], object]:
    def mark(data: _Data) -> object:
        return all(map(data.get, keys)) and tuple(fold(str(data[key])) for key in keys)

    return mark


def _with_no_player(data: _Data) -> object:
    return not data.get("player") and _by("name")(data)


def _as_a_free_seat(data: _Data) -> object:
    is_free = not data.get("player") and ("name" not in data or is_a_pregens_name(data["name"]))
    return is_free and (table_key(str(data.get("table", ""))),)


_MARKS = (
    _by("player", "name"),
    _by("player", "table"),
    _by("player"),
    _by("name", "stats"),
    _with_no_player,
    _as_a_free_seat,
)


def _first(row: Draft, folder: Path, names: FreeNames) -> Placed:
    usual = folder / f"{row.stem}.yaml"
    if os.path.isfile(usual):  # noqa: PTH113
        list(documents_of(usual))  # If it cannot be read, it may well be this player's.
    path = names.take_path(usual)
    return Placed(_with_its_portrait(row, path), path, is_a_new_pregen=not _has_a_character(row))


def _again(row: Draft, existing: Existing, report: Report) -> Placed:
    row = _with_its_portrait(row, existing.path)
    assert row.answer
    is_a_pregen = is_a_pregens_name(existing.text("name"))
    is_of_another_game = row.kind != existing.kind
    lasting = keys_of(BaseCharacter).keys() - ({"notes"} if is_a_pregen else set())
    dropped = [key for key in existing.data if key not in lasting]
    if not _has_a_character(row):
        has_moved = table_key(row.data.get("table", "")) != table_key(existing.text("table"))
        must_change = row.answer.game_is_from == "row" or (row.answer.game_is_from and has_moved)
        if is_a_pregen and is_of_another_game and must_change:
            return Placed(row, existing.path, existing, dropped, is_a_new_pregen=True)
        if not is_a_pregen:
            kept = f"{existing.path} keeps {existing.text('name')}; delete it to get a pregen"
            report.warn(row.answer.keys.place, f"this row has no character, but {kept}")
        return Placed(row._replace(kind=existing.kind), existing.path, existing)
    has_another_name = fold(row.data.get("name", "")) != fold(existing.text("name"))
    if is_of_another_game or (is_a_pregen and has_another_name):
        return Placed(row, existing.path, existing, dropped)
    return Placed(_without_mistakes(row, existing, report), existing.path, existing)


def _has_a_character(row: Draft) -> bool:
    return bool(row.answer and row.answer.has_a_character)


def _with_its_portrait(row: Draft, path: Path) -> Draft:
    """A picture is named from the folder of the file that names it."""
    if "portrait" not in row.data:
        return row
    picture = row.source.parent / row.data["portrait"]
    from_there = Path(os.path.relpath(picture, path.parent)).as_posix()
    return row._replace(data=row.data | {"portrait": from_there})


def _without_mistakes(row: Draft, existing: Existing, report: Report) -> Draft:
    """The export still has a mistake that was mended in the file, and must not bring it back."""

    def mistakes(data: _Data) -> set[KeyPath]:
        found = Report(only_checking=True)
        row.kind.record.read(mapping_from(data, Place(str(existing.path))), "", found)
        return {problem.path for problem in found.problems if problem.severity == "error"}

    def new_mistakes(data: _Data) -> set[KeyPath]:
        merged = merger_for(row.kind).merged(existing.data, data)
        return set() if merged == existing.data else mistakes(merged) - mistakes(existing.data)

    paths = new_mistakes(row.data)
    if not paths:
        return row
    keys = sorted({str(path[0]) for path in paths if path})
    # One score may be wrong while another has changed. Failing that, the whole key stays.
    data = row.data | {
        key: {name: each for name, each in row.data[key].items() if (key, name) not in paths}
        for key in keys
        if isinstance(row.data.get(key), dict)
    }
    if new_mistakes(data):
        data = {key: value for key, value in row.data.items() if key not in keys}
    assert row.answer
    outcome = f"{existing.path} keeps what it has there"
    report.warn(
        row.answer.keys.place, f"it has a mistake in {listed(keys or ['it'])}, so {outcome}"
    )
    return row._replace(data=data)


def _with_pregens(placed: list[Placed], others: list[Existing], seed: str) -> list[Placed]:
    def as_it_will_be(each: Placed) -> _Data:
        return (each.existing.data if each.existing else {}) | each.draft.data

    waiting = [each for each in placed if each.is_a_new_pregen]
    seats = [{"game": each.draft.kind.game.name, **each.draft.data} for each in waiting]
    seated = [as_it_will_be(each) for each in placed if not each.is_a_new_pregen]
    pregens = iter(dealt(seats, seed, [*(each.data for each in others), *seated]))
    return [
        each._replace(draft=each.draft._replace(data=next(pregens)))
        if each.is_a_new_pregen
        else each
        for each in placed
    ]
