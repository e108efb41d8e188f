"""Find the character whose sheet a played one is, and the record of its last import."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sheetgen.authoring.stored import Stored
from sheetgen.core.files.ledger import Ledger, Printout
from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import listed, quoted
from sheetgen.documents.loading import load_text
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.origins import digest
from sheetgen.importing.played import cairn, rollbard
from sheetgen.importing.played.fields import FilledSheet, is_title_of
from sheetgen.importing.played.sheet import Fields

# Each has `read_played`, `matching_scores`, and the `blank` character to read a blank against.
SHEET_FORMATS = {"rollbard": rollbard, "cairn": cairn}
_CHOOSE = Hint("choose its character")


def character_in(stored: Stored, folder: WorkingFolder) -> Any:
    """Raise SheetgenError if it has a mistake."""
    report = Report()
    document = load_text(folder.text(stored.path), stored.path, report)[stored.number].document
    if document is None:
        report.error(Place(stored.path), "mend this file, and then import its sheet again")
        raise SheetgenError(report.problems)
    return document.content


@dataclass
class Ownership:
    sheet: FilledSheet
    folder: WorkingFolder
    place: Place

    @cached_property
    def printed(self) -> str:
        """Return a digest that is the same for each save of one printout."""
        fields = sorted((each.id, each.before, each.edition) for each in self.sheet.fields)
        return digest(self.sheet.name, fields)

    @cached_property
    def records(self) -> list[tuple[Ledger, Printout]]:
        found = ((ledger, each) for ledger in self.folder.ledgers() for each in ledger.printouts)
        return [(ledger, each) for ledger, each in found if each.digest == self.printed]

    @cached_property
    def characters(self) -> list[Stored]:
        """Return those whose sheet it could be, for the user to choose from."""
        return [each for each in self.folder.characters() if each.kind.game.name == self.sheet.game]

    def owner(self) -> Stored | None:
        """Raise SheetgenError if there is none, or two. A filled-in blank need have none."""
        namesakes = [
            each
            for each in self.characters
            if is_title_of(self.sheet.name, each.values.get("name", ""))
        ]
        found = []
        for each in self.characters:
            is_known = self._recorded(each)
            # A blank is anyone's, so only its scores show whether it was imported before.
            is_trusted = is_known and not self.sheet.is_a_blank
            if is_trusted or ((is_known or each in namesakes) and self._has_its_scores(each)):
                found.append(each)
        found = list(filter(self._has_its_player, found)) or found
        name = quoted(self.sheet.name)
        if len(found) > 1:
            files = listed(dict.fromkeys(each.path for each in found))
            raise self.place.fatal(f"{name} could be more than one character, in {files}", _CHOOSE)
        if found or self.sheet.is_a_blank:
            return found[0] if found else None
        if namesakes:
            message = (
                f"this is not the sheet of the {name} in {namesakes[0].path}, who has other scores"
            )
            raise self.place.fatal(message, _CHOOSE)
        raise self.place.fatal(f"there is no character called {name} in the folder", _CHOOSE)

    def record_for(self, stored: Stored) -> Printout:
        """Return the record of this printout, which follows a file that was moved, or a new one."""
        if recorded := self._recorded(stored):
            return recorded
        ledger = self.folder.ledger(stored.path.parent)
        printout = Printout(self.printed, "", "")
        for old, each in self.records:
            if not (old.folder / each.file).exists() and not self.sheet.is_a_blank:
                old.printouts.remove(each)
                printout = each
                break
        printout.file, printout.character = ledger.name_for(stored.path), self._mark(stored)
        ledger.printouts.append(printout)
        return printout

    def _recorded(self, stored: Stored) -> Printout | None:
        for ledger, each in self.records:
            if (each.file, each.character) == (ledger.name_for(stored.path), self._mark(stored)):
                return each
        return None

    def _mark(self, stored: Stored) -> str:
        is_alone = len(self.folder.documents(stored.path)) == 1
        return "" if is_alone else digest(stored.values.get("name"), stored.values.get("player"))

    def _has_its_player(self, stored: Stored) -> bool:
        typed = [each.typed for each in self.sheet.fields if each.name == "Player"]
        words = " ".join(" ".join([self.sheet.fields[0].page_text, *typed]).split())
        return "player" in stored.values and stored.values["player"] in words

    def _has_its_scores(self, stored: Stored) -> bool:
        """Allow for a score that has changed since printing, and more with the player's name."""
        character = character_in(stored, self.folder)
        played = SHEET_FORMATS[self.sheet.game]
        matches = list(played.matching_scores(Fields(list(self.sheet.fields)), character))
        differing = matches.count(False)
        if "player" not in stored.values:
            return differing <= 1
        return differing <= (len(matches) // 2 if self._has_its_player(stored) else 0)
