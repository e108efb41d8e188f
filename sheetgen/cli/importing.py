"""This runs `import`, and says what it made of each part."""

from collections.abc import Sequence
from pathlib import Path

from sheetgen.authoring.pregens import draw_seed
from sheetgen.cli.messages import say, tell_paths, tell_problems
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.seating import table_key, table_name
from sheetgen.core.words import counted, escaped, listed
from sheetgen.games.game import Game
from sheetgen.importing.drafts import Draft, Importer
from sheetgen.importing.forms.reader import SEAT_KEYS
from sheetgen.importing.planning import Plan, PlannedFile, plan, write
from sheetgen.reading.rosters.read_options import ReadOptions
from sheetgen.reading.text import read_bytes


def import_files(
    sources: Sequence[Path],
    folder: Path,
    importer: Importer,
    seed: str | None,
    report: Report,
    *,
    update: bool,
) -> None:
    drafts = _drafts(sources, importer, report)
    tell_problems(report)
    if not drafts:
        say("Nothing was written.")
        return
    unread_rows = report.errors
    planned = plan(drafts, folder, seed or draw_seed(), report)
    unplanned = report.errors
    chosen = [file for file in planned.files if file.old is None or (update and file.changes)]
    write(chosen, report)
    _tell_files(planned.files, update=update)
    if any(draft.kind.is_cut_up for draft in drafts):
        say("Rooms and story stay in the book.")
    _tell_players(planned, chosen)
    if not update and any(file.changes for file in planned.files):
        say("To make those changes, add --update.")
    tell_problems(report)
    tell_paths(dict.fromkeys(file.path for file in chosen))
    if unread_rows:
        say(f"{counted(unread_rows, 'row')} could not be read. Mend that, and import again.")
    if report.errors > unplanned:
        say("The files are written, but have those mistakes to mend.")
    elif chosen:
        packets = " --packets" if any(any(file.tables) for file in chosen) else ""
        say(f'Print them with: sheetgen build "{escaped(folder)}"{packets}')


def seats_in(file: Path, game: Game, options: ReadOptions, report: Report) -> list[dict[str, str]]:
    """Return a seat for each of a file's players, for `generate`."""
    forms = Importer(options, game).forms
    forms.read_only_seats()
    rows = [answer.keys for answer in forms.answers(read_bytes(file), file, report)]
    forms.report_unused_options(report)
    return [{key: row.text(key) for key in ("game", *SEAT_KEYS) if row.text(key)} for row in rows]


def _drafts(sources: Sequence[Path], importer: Importer, report: Report) -> list[Draft]:
    """There are none after an error, unless that is only in some rows of a roster."""
    drafts: list[Draft] = []
    failures = Report()
    for source in dict.fromkeys(sources):
        try:
            drafts += importer.drafts_of(source, read_bytes(source), report)
        except SheetgenError as error:
            failures.extend(error.problems)
    importer.forms.report_unused_options(failures)
    report.extend(failures.problems)
    return [] if failures.errors else drafts


def _tell_files(files: Sequence[PlannedFile], *, update: bool) -> None:
    is_the_same = [
        bool(file.placed.draft.answer and file.old and not file.changes) for file in files
    ]
    for file in (file for file, same in zip(files, is_the_same, strict=True) if not same):
        say(escaped(f"{file.path}: {_what_became_of(file, update=update)}"))
        for change in file.changes:
            say(escaped(f"  {change}"))
    if same := sum(is_the_same):
        say(f"{counted(same, 'player')}: up to date.")


def _what_became_of(file: PlannedFile, *, update: bool) -> str:
    draft = file.placed.draft
    if file.old is None and draft.answer:
        sort = "pregen" if file.placed.is_a_new_pregen else "character"
        what = f"{draft.data.get('name', 'no name')}, a {draft.kind.game.title} {sort}"
        return ", ".join(filter(None, [what, table_name(draft.data.get("table", ""))])) + "."
    if file.old is None:
        return f"{counted(len(draft.names), draft.kind.noun)}: {'; '.join(draft.names)}."
    if not file.changes:
        return "up to date."
    return "changed:" if update else "left as it is, but this would change:"


def _tell_players(planned: Plan, written: Sequence[PlannedFile]) -> None:
    for each in planned.absent:
        who = each.text("player") or each.text("name")
        at = each.text("table") and f", of {table_name(each.text('table'))},"
        say(escaped(f"{each.path}: {who}{at} is no longer in the export. Delete it, or it prints."))
    if any(file.placed.draft.answer and file.old for file in planned.files):
        changed = {table_key(table): table for file in written for table in file.tables}
        names = [table_name(changed[key]) or "No table" for key in sorted(changed)]
        if any(changed.values()):
            say(escaped(f"These tables have changed: {listed(names)}. --table prints just one."))
