"""Run `import`, and say what it made of each part."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sheetgen.authoring.history import History
from sheetgen.authoring.pregens import Seat
from sheetgen.authoring.stored import as_typed
from sheetgen.cli.messages import say, tell_paths, tell_problems
from sheetgen.core.files.finding import BOOKS, is_input, walk
from sheetgen.core.files.writing import ChangedMeanwhile
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.seating import table_name
from sheetgen.core.words import counted, escaped, listed
from sheetgen.documents.loading import load_text
from sheetgen.importing.drafts import SourceData
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.forms.reader import SEAT_KEYS, FormReader
from sheetgen.importing.planning import Import
from sheetgen.importing.results import Choices, Result
from sheetgen.reading.text import read_bytes

_TRIES = 3


def import_files(sources: Sequence[Path], folder: Path, choices: Choices, report: Report) -> None:
    done = _written(sources, folder, choices, report)
    tell_problems(report)
    if done is None:
        say("Nothing was written.")
        return
    unread = report.errors
    _tell_results(done)
    written = list(filter(is_input, done.folder.changes()))
    for path in written:
        load_text(done.folder.text(path), path, report)
    tell_problems(report)
    tell_paths(written)
    if unread:
        say(f"{counted(unread, 'part')} could not be read. Mend that, and import again.")
    if report.errors > unread:
        say("The files are written, but have those mistakes to mend.")
    elif written and "pregens" not in done.results[-1].values:
        packets = " --packets" if any(any(each.tables) for each in done.results) else ""
        say(f'Print them with: sheetgen build "{escaped(folder)}"{packets}')


def seats_in(file: Path, forms: FormReader, report: Report) -> list[Seat]:
    """Return a seat for each of a file's players, for `generate`."""
    forms.read_only_seats()
    seats = []
    for row, *_ in forms.answers(read_bytes(file), file, report):
        own = {key: row.text(key) for key in SEAT_KEYS if row.text(key)}
        seats.append((forms.game_called(row.text("game"), row.place), own))
    forms.report_unused_options(report)
    return seats


def _written(
    sources: Sequence[Path], folder: Path, choices: Choices, report: Report
) -> Import | None:
    """Write all of the sources, or none. If the folder changes meanwhile, start again."""
    for tries_left in reversed(range(_TRIES)):
        planned = Import(WorkingFolder(folder), choices, Report())
        failures = Report()
        for source in dict.fromkeys(sources):
            with failures.catching():
                planned.add(source, _data_of(source, failures))
        planned.report_unused_columns(failures)
        try:
            if not failures.errors and (changes := planned.folder.changes()):
                History.nearest(folder).write(planned.folder.old, changes, "imported")
        except SheetgenError as error:
            if tries_left and isinstance(error, ChangedMeanwhile):
                continue
            failures.extend(error.problems)
        break
    report.extend([*planned.report.problems, *failures.problems])
    return planned if planned.results and not failures.errors else None


def _data_of(source: Path, report: Report) -> SourceData:
    if not os.path.isdir(source):  # noqa: PTH112 (it does not raise)
        return read_bytes(source)
    return {path: read_bytes(path) for path in walk(source, report, suffixes=(*BOOKS, ".json"))}


def _tell_results(done: Import) -> None:
    results, update = done.results, done.choices.update
    for result in results:
        for line in _lines(result, update=update):
            say(escaped(line))
    if same := sum(_is_a_quiet_player(each) for each in results):
        say(f"{counted(same, 'player')}: up to date.")
    if any(each.kind.has_entries and each.state == "new" for each in results):
        say('Rooms and story stay in the book. For a list in place of cards, add "style: list".')
    if tables := done.tables_to_reprint():
        say(escaped(f"This import has changed {listed(tables)}. --table prints just one."))
    if not update and any(each.state == "changed" for each in results):
        say("To make those changes, add --update.")


def _is_a_quiet_player(result: Result) -> bool:
    return result.state == "same" and not result.kept and "player" in result.values


def _lines(result: Result, *, update: bool) -> Iterator[str]:
    path, values, kind = result.path, result.values, result.kind
    who = values.get("player") or values.get("name") or f"The file of {kind.list_name}"
    table = "" if kind.has_entries else table_name(values.get("table", ""))
    match result.state:
        case "new" if kind.has_entries:
            names = [entry["name"] for entry in as_typed(kind, values)[kind.name]]
            yield f"{path}: {counted(len(names), kind.noun)}: {'; '.join(names)}."
        case "new" if "pregens" in values:
            backgrounds = counted(len(values["tables"]["background"]), "background")
            yield f'{path}: {backgrounds}. Roll from it with: sheetgen generate --pregens "{path}"'
        case "new" | "pregen":
            sort = "pregen" if result.state == "pregen" else "character"
            parts = [values.get("name", "no name"), f"a {kind.game.title} {sort}", table]
            yield f"{path}: {', '.join(filter(None, parts))}."
        case "changed":
            outcome = "changed" if update else "left as it is, but this would change"
            yield f"{path}: {outcome}:"
        case "same" if not _is_a_quiet_player(result):
            yield f"{path}: left as it is:" if result.kept else f"{path}: up to date."
        case "left out" if result.has_changed_meanwhile:
            yield (
                f"{who} has changed in the source, but stays out, since you deleted or unticked "
                "that. The editor can bring it back."
            )
        case "absent":
            at = f", of {table}," if table else ""
            yield f"{path}: {who}{at} is no longer in the source. Delete it, or it prints."
    yield from (f"  {each.as_made()}" for each in result.made)
    yield from (f"  {each.as_kept()}" for each in result.kept)
