"""This finds a played sheet's character in the folder, and makes the changes in its text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from sheetgen.authoring.editing import Edit, edited, source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.core.problems import Place, Problem, Report
from sheetgen.core.words import listed, quoted
from sheetgen.documents.hacks import hacks_in
from sheetgen.documents.kind import Kind
from sheetgen.documents.loading import load_text, nodes_in
from sheetgen.importing.drafts import Draft
from sheetgen.importing.folder import Existing
from sheetgen.importing.played.fields import is_title_of
from sheetgen.importing.played.games import SHEET_FORMATS
from sheetgen.importing.played.sheet import Change, PlayedSheet

_UNRECORDED = (
    "this sheet does not record what was printed on it, as those of release 1.1 do not, so all "
    "that differs from the file counts as a change"
)


def character_of(draft: Draft, characters: Sequence[Existing], report: Report) -> Existing | None:
    """A filled-in blank has none yet. For any other sheet, none is an error."""
    assert draft.sheet
    sheet, title = draft.sheet, draft.data["name"]
    found = [each for each in characters if is_title_of(title, each.text("name"))]
    found = [each for each in found if each.kind.game.name == draft.kind.game.name]
    if len(found) > 1:
        words = " ".join(sheet.fields[0].page_text.split())
        found = [x for x in found if x.text("player") and x.text("player") in words] or found
    place, name = Place(str(draft.source)), quoted(title)
    if len(found) > 1:
        files = listed(dict.fromkeys(each.path for each in found))
        report.error(place, f"{name} could be more than one character, in {files}; keep one there")
    elif not found and not sheet.is_a_blank:
        fix = "import into the folder that has its YAML file. A roster has to be imported first"
        report.error(place, f"there is no character called {name} in the folder; {fix}")
    return found[0] if len(found) == 1 else None


def with_its_game(draft: Draft, folder: Path) -> Draft:
    """A blank is titled for its game, which may be one of the folder's hacks."""
    assert draft.sheet
    for game in chain([draft.kind.game], hacks_in(folder)):
        if is_title_of(draft.sheet.title, f"{game.title} character"):
            return draft._replace(kind=replace(draft.kind, game=game))
    fix = "put the file of its hack into the folder"
    raise Place(str(draft.source)).fatal(f"{quoted(draft.sheet.title)} is of no known game; {fix}")


@dataclass
class Playing:
    """This is the text of a file, as a sheet's changes are made to one of its documents."""

    text: str
    path: Path
    number: int
    kind: Kind

    def play(self, draft: Draft, report: Report, *, is_new: bool) -> list[str]:
        """Make the changes, and return how each is said. All that is left out is warned of."""
        played = SHEET_FORMATS[self.kind.game.name]
        assert draft.sheet
        character = played.blank(self.kind.game.terms) if is_new else self._character(report)
        if character is None:
            return []
        # A blank's first field is its name, which has been read.
        fields = draft.sheet.fields[1:] if draft.sheet.is_a_blank else draft.sheet.fields
        sheet = PlayedSheet(list(fields), record=self.kind.record)
        played.read(sheet, character)
        if sheet.changes and not is_new and not sheet.is_recorded:
            sheet.remarks.append(_UNRECORDED)
        made = self._make(sheet, is_new=is_new)
        for each in sheet.unread():
            what = "a change" if each.is_a_tick or not each.typed else quoted(each.typed)
            sheet.remarks.append(f"{what} in {quoted(each.name)} has no place in the file")
        for remark in sheet.remarks:
            report.warn(Place(str(draft.source)), f"{draft.data['name']}: {remark}")
        return [each.said for each in made if each.said]

    def _character(self, report: Report) -> Any:
        found = Report(only_checking=True)
        document = load_text(self.text, self.path, found)[self.number].document
        if document is None:
            report.extend(each for each in found.problems if each.severity == "error")
            report.error(Place(str(self.path)), "mend this file, and then import its sheet again")
        return document and document.content

    def _make(self, sheet: PlayedSheet, *, is_new: bool) -> list[Change]:
        """Make each change that can be made, and return those."""
        # Values are set first, and entries go from the end, so that every path holds.
        values, added, removed = (
            [each for each in sheet.changes if each.action == action]
            for action in ("set", "insert", "remove")
        )
        # A lower maximum may have to wait for a lower score, so each gets a second try.
        pending = [each for each in values if self._try(each, must_be_valid=not is_new)]
        refused = []
        for change in (*pending, *reversed(added), *sorted(removed, key=_order, reverse=True)):
            must_be_valid = change.action == "set" and not is_new
            if reason := self._try(change, must_be_valid=must_be_valid):
                refused.append(change)
                sheet.remarks.append(f"{quoted(change.said)} is left out: {reason}")
        return [each for each in sheet.changes if each not in refused]

    def _try(self, change: Change, *, must_be_valid: bool) -> str:
        """Return why the change cannot be made, or else make it."""
        keys = dict(change.keys or {})
        action = "unset" if change.action == "set" and not change.value else change.action
        edits = [Edit(action, change.path, keys.pop(("name",), change.value))]
        edits += [Edit("set", (*change.path, *below), value) for below, value in keys.items()]
        text = self.text
        try:
            for edit in edits:
                text = self._edited(text, edit)
        except CannotSplice as error:
            return str(error)
        if must_be_valid and (errors := self._errors(text)):
            return errors[0].message
        self.text = text
        return ""

    def _edited(self, text: str, edit: Edit) -> str:
        source = source_of(text)
        if source is None:
            raise CannotSplice("the file is not plain YAML")
        node = nodes_in(self.path, text, Report())[self.number]
        result = edited(source, self.number, self.kind.record, node, edit)
        if result.is_repeated:
            raise CannotSplice("another character in the file shares this value")
        return result.text

    def _errors(self, text: str) -> list[Problem]:
        found = Report(only_checking=True)
        load_text(text, self.path, found)
        return [x for x in found.problems if (x.severity, x.document) == ("error", self.number)]


def _order(change: Change) -> list[str]:
    return [f"{step:>9}" for step in change.path]
