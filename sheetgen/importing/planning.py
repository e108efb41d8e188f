"""This sets each draft against the folder, and finds what its file would then hold."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.editing import documents_in, source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.splicing.rewriting import data_of, rewritten
from sheetgen.authoring.splicing.source import events_of
from sheetgen.authoring.splicing.spelling import as_a_file, bracketed
from sheetgen.core import limits
from sheetgen.core.files.naming import FreeNames, distinct
from sheetgen.core.files.writing import write_together
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import fold
from sheetgen.documents.loading import load_text
from sheetgen.importing.drafts import PLAYERS_KEYS, Draft
from sheetgen.importing.folder import Existing, characters_in, documents_of
from sheetgen.importing.merging import merger_for, name_of, written
from sheetgen.importing.played.applying import Playing, character_of, with_its_game
from sheetgen.importing.players import Placed, place_players
from sheetgen.reading.text import check_bytes, decoded, read_bytes


class PlannedFile(NamedTuple):
    """Two of these may be for one file, and the later then has the changes of both."""

    placed: Placed
    text: str
    old: bytes | None = None  # This is what is there now.
    changes: Sequence[str] = ()  # These say how the new text differs from it.

    @property
    def path(self) -> Path:
        return self.placed.path

    @property
    def data(self) -> bytes:
        return self.text.encode()

    @property
    def tables(self) -> list[str]:
        """A player who moves changes two tables."""
        draft, _, existing, *_ = self.placed
        was = existing.text("table") if existing else ""
        now = draft.data.get("table", was)
        if not draft.answer or (existing and not self.changes):
            return []
        return [was, now] if existing else [now]


class Plan(NamedTuple):
    files: list[PlannedFile]
    absent: list[Existing]  # These players are in the folder, and no longer in the roster.


def plan(drafts: Sequence[Draft], folder: Path, seed: str, report: Report) -> Plan:
    """It writes nothing. It raises SheetgenError if any file could not be written as planned."""
    if sum(draft.size for draft in drafts) > limits.DOCUMENTS:
        raise Place().fatal(limits.TOO_MANY_DOCUMENTS)
    whole = [draft for draft in drafts if not (draft.answer or draft.sheet)]
    stems = distinct([draft.stem for draft in whole])
    placed = [
        _by_its_stem(draft, folder / f"{stem}.yaml")
        for draft, stem in zip(whole, stems, strict=True)
    ]
    rows = [draft for draft in drafts if draft.answer]
    sheets = [draft for draft in drafts if draft.sheet]
    names = FreeNames([*folder.glob("*"), *(each.path for each in placed)])
    characters = characters_in(folder, report) if rows or sheets else []
    players, absent = (
        place_players(rows, characters, folder, names, seed, report) if rows else ([], [])
    )
    files = []
    latest: dict[Path, PlannedFile] = {}
    for each in (*placed, *players):
        file = _updated(each, latest.get(each.path)) if each.existing else _new(each)
        latest[each.path] = file
        files.append(file)
    for draft in sheets:
        existing = character_of(draft, characters, report)
        if existing or (draft.sheet and draft.sheet.is_a_blank):
            draft = draft if existing else with_its_game(draft, folder)
            path = existing.path if existing else names.take_path(folder / f"{draft.stem}.yaml")
            latest[path] = _played(Placed(draft, path, existing), latest.get(path), report)
            files.append(latest[path])
    for file in files:
        check_bytes(file.data, Place(str(file.path)))
    return Plan(files, absent)


def write(files: Sequence[PlannedFile], report: Report) -> None:
    """Write all of them or none, and then report their mistakes."""
    latest = {file.path: file for file in files}
    old = {path: file.old for path, file in latest.items()}
    write_together(old, {path: file.data for path, file in latest.items()}, report)
    for path, file in latest.items():
        load_text(file.text, path, report)


def _by_its_stem(draft: Draft, path: Path) -> Placed:
    if not os.path.lexists(path):
        return Placed(draft, path)
    existing = next((each for each in documents_of(path) if each.kind == draft.kind), None)
    if existing is None:
        raise _in_the_way(draft, path)
    return Placed(draft, path, existing)


def _new(placed: Placed) -> PlannedFile:
    game = placed.draft.kind.game.as_named_in(placed.path.parent)
    return PlannedFile(placed, as_a_file({"game": game, **written(placed.draft.data)}))


def _updated(placed: Placed, earlier: PlannedFile | None) -> PlannedFile:
    draft, path, existing, dropped, _ = placed
    assert existing
    data = read_bytes(path)
    source = source_of(earlier.text if earlier else decoded(data, Place(str(path)))[0])
    if source is None:
        raise _in_the_way(draft, path)
    document = documents_in(source)[existing.number]
    old = data_of(document)
    assert isinstance(old, dict)
    kept = {key: value for key, value in old.items() if fold(key) not in dropped}
    game = {} if draft.kind == existing.kind else {"game": draft.kind.game.as_named_in(path.parent)}
    new = merger_for(draft.kind).merged(kept, game | draft.data)
    try:
        text = rewritten(source, document, new, name_of).text
    except CannotSplice:
        raise _in_the_way(draft, path) from None
    changes = _replacement(placed, old, new) if dropped else _differences(old, new)
    return PlannedFile(placed, text, data, list(changes))


def _played(placed: Placed, earlier: PlannedFile | None, report: Report) -> PlannedFile:
    draft, path, existing, *_ = placed
    if existing:
        data = read_bytes(path)
        text = earlier.text if earlier else decoded(data, Place(str(path)))[0]
        playing = Playing(text, path, existing.number, existing.kind)
    else:
        data, playing = None, Playing(_new(placed).text, path, 0, draft.kind)
    changes = playing.play(draft, report, is_new=not existing)
    return PlannedFile(placed, playing.text, data, changes if existing else ())


def _replacement(placed: Placed, old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    """A player who has another character needs no list of how the two differ."""
    assert placed.existing
    sort = "pregen" if placed.is_a_new_pregen else "character"
    newcomer = f"{new.get('name', 'one with no name')}, a {placed.draft.kind.game.title} {sort}"
    yield f"{newcomer}, takes the place of {placed.existing.text('name')}"
    was, now = ({key: of[key] for key in of if fold(key) in PLAYERS_KEYS} for of in (old, new))
    yield from _differences(was, now)


def _in_the_way(draft: Draft, path: Path) -> SheetgenError:
    return Place(str(path)).fatal(
        f"this file is in the way, and cannot be updated as a file of {draft.kind.list_name}, so "
        "nothing was written; mend it or rename it",
        Hint("other output"),
    )


def _differences(old: Any, new: Any, *, way: tuple[str, ...] = ()) -> Iterator[str]:
    """Each is said with its old value, so that nobody's own edit goes unnoticed."""
    if old == new:
        return
    where = ", ".join(way)
    if isinstance(old, list) and isinstance(new, list):
        old, new = (_by_name(entries) for entries in (old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), way=(*way, key))
    elif old is None:
        is_one_value = len(way) == 1 and isinstance(new, str)
        yield f"{where}: new, {_on_one_line(new)}" if is_one_value else f"{where}: new"
    elif new is None:
        yield f"{where}: removed"
    else:
        yield f"{where}: from {_on_one_line(old)} to {_on_one_line(new)}"


def _on_one_line(data: Any) -> str:
    return " ".join(bracketed(events_of(data)).split())


def _by_name(entries: list[Any]) -> dict[str, Any]:
    return dict(zip(distinct([name_of(entry) for entry in entries]), entries, strict=True))
