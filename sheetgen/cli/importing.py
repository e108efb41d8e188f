"""This runs `import`, and says what it made of each part."""

from collections.abc import Sequence
from pathlib import Path

from sheetgen.cli.messages import say, tell_paths, tell_problems
from sheetgen.core.problems import Report, SheetgenError
from sheetgen.core.words import counted, escaped
from sheetgen.importing.drafts import Draft, drafts_of
from sheetgen.importing.planning import PlannedFile, plan, write


def import_files(sources: Sequence[Path], folder: Path, report: Report, *, update: bool) -> None:
    drafts: list[Draft] = []
    for source in dict.fromkeys(sources):
        try:
            drafts += drafts_of(source, report)
        except SheetgenError as error:
            report.extend(error.problems)
    tell_problems(report)
    if report.errors:
        say("Nothing was written.")
        return
    planned = plan(drafts, folder)
    chosen = [file for file in planned if file.old is None or (update and file.changes)]
    write(chosen, report)
    for file in planned:
        say(escaped(f"{file.path}: {_what_became_of(file, update=update)}"))
        for change in file.changes:
            say(escaped(f"  {change}"))
    if any(draft.kind.is_cut_up for draft in drafts):
        say("Rooms and story stay in the book.")
    if not update and any(file.changes for file in planned):
        say("To make those changes, add --update.")
    tell_problems(report)
    tell_paths(file.path for file in chosen)
    if report.errors:
        say("The files are written, but have those mistakes to mend.")
    elif chosen:
        say(f'Print them with: sheetgen build "{escaped(folder)}"')


def _what_became_of(file: PlannedFile, *, update: bool) -> str:
    if file.old is None:
        names = file.draft.names
        return f"{counted(len(names), file.draft.kind.noun)}: {'; '.join(names)}."
    if not file.changes:
        return "up to date."
    return "changed:" if update else "left as it is, but this would change:"
