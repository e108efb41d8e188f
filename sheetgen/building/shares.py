"""Find the share of a run that is printed: that of some tables, or what has some names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from sheetgen.building.tables import EventTable, Seating, folder_of, is_a_character
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import (
    Names,
    did_you_mean,
    fold,
    listed,
    quoted,
    some_quoted,
)
from sheetgen.documents.document import Document
from sheetgen.documents.kinds.encounter import EncounterKind
from sheetgen.documents.loading import Loaded, names_in

UNKNOWN_TABLES = "unknown tables"
_MOST_TABLES_NAMED = 60
_NO_TABLE = "No table"


class Share:
    """Is what belongs to some `tables`, and has a name in `only`. With neither, it is all."""

    def __init__(self, loaded: Sequence[Loaded], tables: Names = (), only: Names = ()) -> None:
        """Raise SheetgenError for a name that means nothing, or two tables of one event."""
        self._loaded = loaded
        self.seating = Seating(loaded)
        self._chosen = {table for name in tables for table in self._called(name)}
        self._only = set(map(fold, only))
        known = [name for each in filter(self.sits_in, loaded) for name in names_in(each)]
        for name in only:
            if fold(name) not in map(fold, known):
                fix = did_you_mean(name, known, 0.5) or "check its spelling"
                raise Place().fatal(f"nothing here is called {quoted(name)}; {fix}")

    def has_table(self, table: EventTable) -> bool:
        return not self._chosen or table in self._chosen

    def sits_in(self, loaded: Loaded) -> bool:
        return not self._chosen or any(map(self.has_table, self.seating.tables_of(loaded)))

    def has(self, loaded: Loaded) -> bool:
        is_named = not self._only or not self._only.isdisjoint(map(fold, names_in(loaded)))
        return is_named and self.sits_in(loaded)

    def part_of(self, document: Document) -> Document:
        if not self._only:
            return document
        return replace(document, content=document.printed_as.only(document.content, self._only))

    def keep_its_problems(self, report: Report) -> None:
        """Forget the mistakes in what is not printed. An encounter needs its party, though."""
        has_a_fight = any(isinstance(x.kind, EncounterKind) for x in filter(self.has, self._loaded))
        numbers = Counter[str]()
        others = set()
        for each in self._loaded:
            is_needed = has_a_fight and is_a_character(each) and self.sits_in(each)
            if not (is_needed or self.has(each)):
                others.add((str(each.file), numbers[str(each.file)]))
            numbers[str(each.file)] += 1
        report.forget(lambda problem: (problem.file, problem.document) in others)

    def report_unclear_tables(self, report: Report) -> None:
        """Report each bare number that two tables share, and each table where nobody sits."""
        for each in self._loaded:
            if not each.document:
                continue
            events = self.seating.events_near(folder_of(each))
            place = each.document.place_of("table")
            for name in each.tables:
                for event in events:
                    named = self.seating.events[event].numbered(name)
                    if len(named) > 1 and any(self.has_table(EventTable(event, x)) for x in named):
                        report.error(place, _could_be(name, named))
                if not self.seating.called(name, events) and (known := self._names(events)):
                    message = f"nobody sits at the table {quoted(name)}; the tables are {known}"
                    report.warn_once(UNKNOWN_TABLES, place, message)

    def _called(self, name: str) -> list[EventTable]:
        typed = "" if fold(name) == fold(_NO_TABLE) else name
        for tables in self.seating.events.values():
            if len(found := tables.numbered(typed) or tables.called(typed)) > 1:
                raise Place().fatal(_could_be(name, found))
        if called := self.seating.called(typed, self.seating.events):
            return called
        known = self._names(self.seating.events)
        fix = f"the tables are {known}" if known else 'no character has a "table"'
        raise Place().fatal(f"there is no table {quoted(name)}; {fix}")

    def _names(self, events: Iterable[Path]) -> str:
        names = [name for each in events for name in self.seating.events[each].names]
        return (
            some_quoted((x or _NO_TABLE for x in names), _MOST_TABLES_NAMED) if any(names) else ""
        )


def _could_be(name: str, tables: Sequence[str]) -> str:
    which = listed(map(quoted, tables), "or")
    return f"the table {quoted(name)} could be {which}; give its whole name"
