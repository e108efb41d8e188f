"""Work out all that an import would write, in memory, and then write it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.editing import Edit
from sheetgen.authoring.pregens import dealt, read_pregens
from sheetgen.authoring.stored import Stored, edited_text, seen_from
from sheetgen.core.files.finding import ROSTERS
from sheetgen.core.files.ledger import Delivery, Ledger, Origin
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.seating import Tables, table_key, table_name
from sheetgen.core.words import listed, unique
from sheetgen.documents.hacks import is_a_hacks_file, read_hack
from sheetgen.games import GAMES
from sheetgen.games.game import Game
from sheetgen.importing.deliveries import Placing, all_values, file_of, is_from
from sheetgen.importing.drafts import Draft, SourceData, drafts_of
from sheetgen.importing.folder import WorkingFolder
from sheetgen.importing.forms.reader import FormReader
from sheetgen.importing.origins import as_deliveries, forerunners, is_origin_of
from sheetgen.importing.played.applying import import_sheets
from sheetgen.importing.results import Choices, Result
from sheetgen.reading.rosters.read_options import bare_words


class Reading(NamedTuple):
    """Holds a source as it reads with some choice of columns and game."""

    forms: FormReader
    drafts: list[Draft]
    report: Report


@dataclass
class Import:
    folder: WorkingFolder
    choices: Choices
    report: Report
    results: list[Result] = field(default_factory=list)
    forms: list[FormReader] = field(default_factory=list)  # A front can show how each was read.

    def add(self, source: Path, data: SourceData) -> None:
        """Raise SheetgenError for a source that is no use; an error in `report` is a row's."""
        if isinstance(data, bytes) and source.suffix.lower() == ".pdf":
            self.results += import_sheets(source, data, self.folder, self.choices, self.report)
            return
        ledger, origin, reading = self._recognized(source, data)
        self.forms.append(reading.forms)
        if reading.report.errors and not reading.drafts:
            raise SheetgenError(reading.report.problems)
        self.report.extend(reading.report.problems)
        self._deliver(source, reading, ledger, origin)
        if not origin.paths:
            ledger.origins.append(origin)
        origin.paths = unique([*origin.paths, ledger.name_for(source)])
        if reading.forms.game:
            origin.game = reading.forms.game.as_named_in(ledger.folder)

    def tables_to_reprint(self) -> list[str]:
        """Name the tables whose characters have changed. A first import has none."""
        changed = [table for each in self.results for table in each.tables]
        if not any(changed) or all(each.state in ("new", "pregen") for each in self.results):
            return []
        tables = Tables(each.values.get("table", "") for each in self.folder.characters())
        return [table_name(each) or "No table" for each in Tables(map(tables.own, changed)).names]

    def report_unused_columns(self, report: Report) -> None:
        """Report each --column that is in no source. One that is only remembered may have gone."""
        given = FormReader.choosing(self.choices.columns, self.choices.game)
        for forms in self.forms:
            given.headings_seen |= forms.headings_seen
        given.report_unused_options(report)

    def _recognized(self, source: Path, data: SourceData) -> tuple[Ledger, Origin, Reading]:
        """Find a source's record, by reading it with the choices that each record has.

        A source that has none gets an empty one.
        """

        @cache
        def read_with(game: Game | None, *columns: str) -> Reading:
            forms, report = FormReader.choosing(columns, game), Report()
            with report.catching():
                return Reading(forms, drafts_of(source, data, forms, report), report)
            return Reading(forms, [], report)

        def read(ledger: Ledger, origin: Origin) -> Reading:
            typed = (*origin.columns, *self.choices.columns)
            columns = {bare_words(each.rpartition("=")[0]): each for each in typed}
            game = self.choices.game or _game_of(origin, ledger) or game_of_the_pregens
            return read_with(game, *columns.values())

        game_of_the_pregens = next(iter(read_pregens(self.choices.pregens, self.report)), None)
        own = self.folder.ledger(self.folder.path)
        folders = []
        for ledger in self.folder.ledgers():
            # A source's own place counts for more than a likeness.
            here = [each for each in ledger.origins if ledger.name_for(source) in each.paths]
            for origin in here + ledger.origins:
                now = as_deliveries(read(ledger, origin).drafts)
                if is_origin_of(origin, ledger, source, now, is_below=ledger is not own):
                    folders.append((ledger, origin))
                    break
        ledger, origin = folders[0] if folders else (own, Origin())
        if len(folders) > 1 and ledger is not own:
            names = listed(each.folder for each, _ in folders)
            message = f"this was imported into {names}; import it into one of them"
            raise Place(source).fatal(message)
        return ledger, origin, read(ledger, origin)

    def _deliver(self, source: Path, reading: Reading, ledger: Ledger, origin: Origin) -> None:
        drafts = [
            each._replace(values=seen_from(ledger.folder, source, each.kind.game, each.values))
            for each in reading.drafts
        ]
        now = as_deliveries(drafts)
        follows = forerunners(now, origin.deliveries)
        imported = self.folder.imported_files()
        documents = self.folder.everything()
        strays = [each for each in documents if each.path not in imported or each.number]
        placings = []
        for index, draft in enumerate(drafts):
            if index in follows:
                earlier = origin.deliveries[follows[index]]
                stored = file_of(earlier, ledger, self.folder, strays)
            else:
                earlier = Delivery(draft.kind.name, {})
                stored = self._adopted(draft, ledger, strays)
            id = f"{source.name} {draft.answer.keys.place.cell if draft.answer else index}"
            placings.append(
                Placing(id, draft, now[index], earlier, stored, ledger, self.folder, self.choices)
            )
        followed = set(follows.values())
        absent = [each for at, each in enumerate(origin.deliveries) if at not in followed]
        if source.suffix.lower() in ROSTERS:
            keys, columns = {"game", *reading.forms.keys_read()}, list(reading.forms.options.column)
            if columns == origin.columns:
                self._keep_what_no_column_gives(source, placings, keys)
            else:
                self._take_back(source, origin, keys)
                for delivery in absent:
                    self._leave_out(delivery, file_of(delivery, ledger, self.folder, strays), keys)
                # Until --update has carried a new choice out, the next import must still find
                # it new. Of a column that the record has twice, the last counts.
                if origin.paths and not self.choices.update:
                    columns = [*origin.columns, *columns, *self.choices.columns]
            origin.columns = columns
        origin.pregens = list(map(ledger.name_for, self.choices.pregens)) or origin.pregens
        self._deal_pregens(placings, ledger, origin)
        self.results += [each.place() for each in placings]
        origin.deliveries = [each.now for each in placings if each.now.values] + absent
        if reading.report.errors:
            return  # A row that cannot be read may be anyone's.
        for delivery in absent:
            if stored := file_of(delivery, ledger, self.folder, strays):
                self.results.append(Result("", stored.kind, stored.values, stored.path, "absent"))

    def _keep_what_no_column_gives(
        self, source: Path, placings: list[Placing], keys: set[str]
    ) -> None:
        """Tell a column that is gone, or reworded, from a column of empty answers."""
        unread: set[str] = set()
        for each in placings:
            was, now = each.earlier.values, each.now.values
            lost = was.keys() - keys
            unread |= lost
            if "stats" in lost:
                now["game"] = was["game"]
                each.draft = each.draft._replace(needs_a_pregen=False)
            if lost:
                each.now.values = {key: was[key] for key in was if key in now or key in lost} | now
        if unread:
            message = f"no column gives {listed(sorted(unread))} any more, so the files keep that"
            self.report.warn(Place(source), message)

    def _take_back(self, source: Path, origin: Origin, keys: set[str]) -> None:
        if taken := {key for each in origin.deliveries for key in each.values} - keys:
            self.report.warn(
                Place(source),
                f"{listed(sorted(taken))} is now left out, but old versions of the files have it; "
                "the editor can empty its History",
            )

    def _leave_out(self, absent: Delivery, stored: Stored | None, keys: set[str]) -> None:
        """Take a column that is now left out from a player who has gone, and from their record."""
        for key in absent.values.keys() - keys if self.choices.update else ():
            value = absent.values.pop(key)
            if stored and stored.values.get(key) == value:
                edit = Edit("unset", (key,), type(value)())
                text = edited_text(stored, self.folder.text(stored.path), [edit])
                self.folder.put(stored.path, text)

    def _adopted(self, draft: Draft, ledger: Ledger, strays: list[Stored]) -> Stored | None:
        """Take the draft's own file from those that no record has, if it is among them."""
        # If its usual file cannot be read, that may well be it, so this raises.
        self.folder.documents(ledger.folder / f"{draft.stem}.yaml")
        for stray in strays:
            if stray.path.parent == ledger.folder and is_from(stray, draft):
                strays.remove(stray)
                return stray
        return None

    def _deal_pregens(self, placings: Sequence[Placing], ledger: Ledger, origin: Origin) -> None:
        """Give a pregen to each row that has no character, unless it has one that will do."""
        waiting = []
        for each in placings:
            if not each.draft.needs_a_pregen:
                continue
            if _keeps_its_pregen(each.draft, each.earlier):
                each.now.pregen = each.earlier.pregen
            elif each.stored and not each.earlier.values:
                each.now.pregen = {"game": each.stored.values["game"]}
            else:
                waiting.append(each)
        if waiting:
            others = [each.values for each in self.folder.characters()]
            others += [each.now.values for each in placings if not each.draft.needs_a_pregen]
            chosen = (Path(os.path.normpath(ledger.folder / each)) for each in origin.pregens)
            tables = read_pregens(filter(Path.exists, chosen), Report())
            seats = [(each.draft.kind.game, each.now.values) for each in waiting]
            pregens = dealt(seats, self.choices.seed, ledger.folder, tables, others)
            for each, pregen in zip(waiting, pregens, strict=True):
                seat = each.now.values.keys() - {"game"}
                each.now.pregen = {key: value for key, value in pregen.items() if key not in seat}


def _game_of(origin: Origin, ledger: Ledger) -> Game | None:
    hack = ledger.folder / origin.game
    if is_a_hacks_file(origin.game) and hack.is_file():
        return read_hack(hack, Place())
    return GAMES.get(origin.game)


def _keeps_its_pregen(draft: Draft, earlier: Delivery) -> bool:
    """Tell whether a row's pregen stays. Only its own answer, or a move, changes its game."""
    assert draft.answer
    if earlier.pregen is None:
        return False
    if all_values(earlier)["game"] == draft.values["game"]:
        return True
    was_at, is_at = (table_key(each.values.get("table", "")) for each in (earlier, draft))
    has_moved = was_at != is_at
    return not (draft.answer.game_is_from == "row" or (draft.answer.game_is_from and has_moved))
