"""Make the changes of each played sheet of a PDF in its character's file, and record them."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.authoring.stored import Stored, as_typed, edited_text
from sheetgen.core.files.ledger import Printout
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import quoted
from sheetgen.documents.hacks import hacks_in
from sheetgen.documents.kinds import DEFAULT_KIND
from sheetgen.documents.loading import errors_in
from sheetgen.games import GAMES
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.merging import Difference
from sheetgen.importing.origins import digest
from sheetgen.importing.played.fields import is_title_of, read_sheets
from sheetgen.importing.played.owners import SHEET_FORMATS, Ownership, character_in
from sheetgen.importing.played.sheet import PlayedSheet
from sheetgen.importing.results import Choices, Result, State, Tick
from sheetgen.printing.pdf.syntax import is_as_written


def import_sheets(
    source: Path, data: bytes, folder: WorkingFolder, choices: Choices, report: Report
) -> list[Result]:
    """Raise SheetgenError for a PDF that is no use. An error in `report` is of one sheet."""
    place = Place(source)
    filled = [
        sheet
        for sheet in read_sheets(data, place, report)
        if not sheet.is_a_blank or any(each.typed for each in sheet.fields)
    ]
    if not filled or is_as_written(data):
        raise place.fatal("nothing is filled in here; save the sheet, and try again")
    save = digest(data)
    results = []
    for sheet in filled:
        id = f"{source.name} {sheet.title}"
        playing = _Playing(sheet, folder, place, id, save, choices, report)
        result = playing.unplaced("unclaimed")
        with report.catching():
            result = playing.result()
        results.append(result)
    return results


@dataclass
class _Playing(Ownership):
    """Finds whose one sheet is, and makes its changes there."""

    id: str
    save: str  # A digest of the PDF.
    choices: Choices
    report: Report

    def result(self) -> Result:
        chosen = [each for each in self.characters if each.id == self.choices.files.get(self.id)]
        stored = chosen[0] if chosen else self.owner()
        was_deleted = not stored and any(self.save in each.saves for _, each in self.records)
        tick = Tick(self.id, None, self.choices.ticks.get(self.id, not was_deleted))
        if tick.is_on:
            result = self._played(stored or self._new_file(), is_new=not stored)
        else:
            result = self.unplaced("left out")
        result.ticks[""] = tick
        result.candidates = self.characters if chosen else []
        return result

    def unplaced(self, state: State) -> Result:
        kind = DEFAULT_KIND(GAMES[self.sheet.game])
        return Result(
            self.id, kind, {"name": self.sheet.name}, None, state, candidates=self.characters
        )

    def _new_file(self) -> Stored:
        """Start a blank's character. Its title names its game, which may be one of the hacks."""
        folder, title = self.folder, self.sheet.title
        games = chain(filter(None, [self.choices.game]), GAMES.values(), hacks_in(folder.path))
        game = next((each for each in games if is_title_of(title, f"{each.title} character")), None)
        if game is None:
            fix = "put the file of its hack into the folder"
            raise self.place.fatal(f"{quoted(title)} is of no known game; {fix}")
        path = folder.free_path(folder.path, slug(self.sheet.name))
        folder.put(
            path, as_a_file({"game": game.as_named_in(folder.path), "name": self.sheet.name})
        )
        return folder.documents(path)[0]

    def _played(self, stored: Stored, *, is_new: bool) -> Result:
        result = Result(self.id, stored.kind, stored.values, stored.path, "same")
        record = self.record_for(stored)
        if self.save in record.saves[:-1] or "" < self.sheet.saved < record.last_saved:
            self._warn("a newer copy of this sheet has been imported, so nothing changes")
            return result
        sheet = self._read(stored, record, is_new=is_new)
        changes = result.sort_out(sheet.changes, self.choices)
        text, refused = self._edited(stored, changes, must_be_valid=not is_new)
        if is_new:
            result.state = "new"
        elif text != self.folder.text(stored.path):
            result.state = "changed"
            result.made = [each for each in changes if each not in refused]
        if is_new or self.choices.update:
            self.folder.put(stored.path, text)
            result.values = self.folder.documents(stored.path)[stored.number].values
            self._record(record, sheet, refused)
        return result

    def _read(self, stored: Stored, record: Printout, *, is_new: bool) -> PlayedSheet:
        game, filled = stored.kind.game, self.sheet
        played = SHEET_FORMATS[game.name]
        fields = [
            each._replace(before=record.fields.get(each.id, each.before)) for each in filled.fields
        ]
        # A blank's first field is its name, which has been read.
        sheet = PlayedSheet(
            fields[1:] if filled.is_a_blank else fields,
            in_file=as_typed(stored.kind, stored.values),
            binned=dict(record.binned),
            warn=self._warn,
        )
        played.read_played(
            sheet, played.blank(game.terms) if is_new else character_in(stored, self.folder)
        )
        for each in sheet.unread():
            what = "a change" if each.is_a_tick or not each.typed else quoted(each.typed)
            self._warn(f"{what} in {quoted(each.name)} has no place in the file")
        return sheet

    def _edited(
        self, stored: Stored, changes: list[Difference], *, must_be_valid: bool
    ) -> tuple[str, list[Difference]]:
        """Return the file's new text, and the changes that would have put a mistake in it."""
        text = self.folder.text(stored.path)
        pending = [each for each in changes if each.field_ids and must_be_valid]
        others = [each.edit for each in changes if each not in pending]
        # A lower maximum may have to wait for a lower score, so each value gets a second try.
        for is_the_last_try in (False, True):
            for each in list(pending):
                tried = edited_text(stored, text, [*each.first, each.edit])
                if not (mistake := _mistake_in(stored, tried)):
                    text = tried
                    pending.remove(each)
                elif is_the_last_try:
                    self._warn(f"{quoted(each.as_made())} is left out: {mistake}")
        return edited_text(stored, text, others) if others else text, pending

    def _record(self, record: Printout, sheet: PlayedSheet, refused: list[Difference]) -> None:
        held_back = {id for each in refused for id in each.field_ids}
        for each in self.sheet.fields:
            if each.id not in held_back and each.typed != record.fields.get(each.id, each.before):
                record.fields[each.id] = each.typed
        record.binned, record.last_saved = sheet.binned, self.sheet.saved
        if self.save not in record.saves:
            record.saves.append(self.save)

    def _warn(self, message: str) -> None:
        self.report.warn(self.place, f"{self.sheet.name}: {message}")


def _mistake_in(stored: Stored, text: str) -> str:
    own = (each for each in errors_in(text, stored.path) if each.document == stored.number)
    return next((each.message for each in own), "")
