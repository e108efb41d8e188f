"""Find a table's share of a run: its characters, and all else that is meant for it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from sheetgen.building.tables import EventTable, Seating, folder_of, tables_named_by
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import fold, listed, quoted, some_of
from sheetgen.documents.loading import Loaded

UNKNOWN_TABLES = "unknown tables"
_MOST_TABLES_NAMED = 60
_NO_TABLE = "No table"


class Share:
    """Is the share of the tables that `names` mean, or with no names the whole run."""

    def __init__(self, loaded: Sequence[Loaded], names: Sequence[str] = ()) -> None:
        """Raise SheetgenError for a name that means no table, or two of one event."""
        self._loaded = loaded
        self.seating = Seating(loaded)
        self._chosen = {table for name in names for table in self._called(name)}

    def has_table(self, table: EventTable) -> bool:
        return not self._chosen or table in self._chosen

    def has(self, loaded: Loaded) -> bool:
        return not self._chosen or any(map(self.has_table, self.seating.tables_of(loaded)))

    def keep_its_problems(self, report: Report) -> None:
        """Forget the mistakes at other tables, which must not hold up this one."""
        numbers = Counter[str]()
        others = set()
        for each in self._loaded:
            if not self.has(each):
                others.add((str(each.file), numbers[str(each.file)]))
            numbers[str(each.file)] += 1
        report.forget(lambda problem: (problem.file, problem.document) in others)

    def report_unclear_tables(self, report: Report) -> None:
        """Report each bare number that two tables share."""
        for each in self._loaded:
            for event in self.seating.events_near(folder_of(each)):
                for name in (each.table, *tables_named_by(each)):
                    named = self.seating.events[event].numbered(name)
                    is_printed = any(self.has_table(EventTable(event, x)) for x in named)
                    if each.document and len(named) > 1 and is_printed:
                        report.error(each.document.place_of("table"), _could_be(name, named))

    def warn_of_unknown_tables(self, report: Report) -> None:
        for each in self._loaded:
            events = self.seating.events_near(folder_of(each))
            for name in tables_named_by(each):
                if (
                    each.document
                    and not self.seating.called(name, events)
                    and (known := self._names(events))
                ):
                    message = f"nobody sits at the table {quoted(name)}; the tables are {known}"
                    report.warn_once(UNKNOWN_TABLES, each.document.place_of("table"), message)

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
        names = dict.fromkeys(name for each in events for name in self.seating.events[each].names)
        shown = [quoted(name or _NO_TABLE) for name in names]
        return some_of(shown, _MOST_TABLES_NAMED) if any(names) else ""


def _could_be(name: str, tables: Sequence[str]) -> str:
    which = listed(map(quoted, tables), "or")
    return f"the table {quoted(name)} could be {which}; give its whole name"
