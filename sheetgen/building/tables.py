"""Find who sits at which table, and which tables each part of an adventure is for.

Each folder that has characters is an event of its own, so two may each have a Table 1.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.core.problems import Report
from sheetgen.core.seating import Tables, table_name
from sheetgen.core.wording import _
from sheetgen.core.words import fold, quoted
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import Loaded


class EventTable(NamedTuple):
    event: Path
    typed: str  # It is empty for those who have no table.


class Seating:
    """Has the characters at each table, in natural order. One with a mistake is still there."""

    def __init__(self, loaded: Iterable[Loaded]) -> None:
        by_folder = defaultdict(list)
        for each in filter(is_a_character, loaded):
            by_folder[folder_of(each)].append(each)
        self.events = {folder: Tables(x.table for x in own) for folder, own in by_folder.items()}
        self.at: dict[EventTable, list[Loaded]] = {}
        for folder, tables in self.events.items():
            self.at |= {EventTable(folder, name): [] for name in tables.names}
            for each in by_folder[folder]:
                self.at[EventTable(folder, tables.own(each.table))].append(each)
        self.events_near = cache(self._events_near)

    def _events_near(self, folder: Path) -> list[Path]:
        """Go up to the first folder that has characters: its own, or else in its sub-folders."""
        for above in (folder, *folder.parents):
            if above in self.events:
                return [above]
            if below := [each for each in self.events if each.is_relative_to(above)]:
                return below
        return list(self.events)

    def called(self, name: str, events: Iterable[Path]) -> list[EventTable]:
        return [EventTable(x, table) for x in events for table in self.events[x].called(name)]

    def tables_of(self, loaded: Loaded) -> list[EventTable]:
        """Return a character's table, or those that any other document is for."""
        events = self.events_near(folder_of(loaded))
        if names := [loaded.table] if is_a_character(loaded) else loaded.tables:
            found = {table for name in names for table in self.called(name, events)}
            return [table for table in self.at if table in found]
        tables = [table for table in self.at if table.event in events]
        if not (loaded.kind and loaded.kind.belongs_to_game):
            return tables
        # What is for a game that only other tables play would be waste paper here.
        return [table for table in tables if self.players_of(loaded, table)] or tables

    def players_of(self, loaded: Loaded, table: EventTable) -> list[Loaded]:
        """Return those at a table who play a document's game."""
        game = loaded.kind and loaded.kind.game
        return [each for each in self.at[table] if each.kind and each.kind.game == game]

    def title(self, table: EventTable) -> str:
        """Name a table, and also its folder if another has a table of that name."""
        title = table_name(table.typed) or _("No table")
        others = (each for each in self.events if each != table.event)
        if not self.called(table.typed, others):
            return title
        below = os.path.relpath(table.event, os.path.commonpath(list(self.events)))
        return f"{title} ({table.event.name if below == '.' else Path(below).as_posix()})"


def is_a_character(loaded: Loaded) -> bool:
    return isinstance(loaded.kind, CharacterKind)


def folder_of(loaded: Loaded) -> Path:
    return Path(os.path.abspath(loaded.file)).parent  # noqa: PTH100 (links stay)


def gms_of(table: EventTable, characters: Sequence[Document], report: Report) -> list[str]:
    naming = defaultdict(list)
    for character in characters:
        if character.content.gm:
            naming[fold(character.content.gm)].append(character)
    # The GM that most of them name comes first, so that the warning is at the odd one out.
    witnesses = [own[0] for own in sorted(naming.values(), key=len, reverse=True)]
    gms = [each.content.gm for each in witnesses]
    for character in witnesses[1:] if table.typed else ():
        report.warn(
            character.place_of("gm"),
            f"the table {quoted(table.typed)} has the GM {quoted(character.content.gm)} here, but "
            f"{quoted(gms[0])} for {quoted(witnesses[0].name)}; its cover names both, "
            "so correct the gm or the table if one is wrong",
        )
    return gms
