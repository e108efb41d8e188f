"""Find a table's share of a run: its characters, and all else that is meant for it."""

from collections import Counter
from collections.abc import Sequence

from sheetgen.core.problems import Place, Report
from sheetgen.core.seating import Tables
from sheetgen.core.words import fold, listed, quoted, some_of
from sheetgen.documents.document import kind_of
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import Loaded, valid_documents

_MOST_TABLES_NAMED = 60
_NO_TABLE = "No table"


class Share:
    """Is the share of the tables that `names` mean, or with no names the whole run."""

    def __init__(self, loaded: Sequence[Loaded], names: Sequence[str] = ()) -> None:
        """Raise SheetgenError for a name that means no table, or two."""
        self._loaded = loaded
        # A character with a mistake is still at its table.
        self._tables = Tables(each.table for each in loaded if _is_seated(each))
        self._chosen = set(map(self._one_called, names))

    def has_table(self, typed: str) -> bool:
        meant = self._tables.numbered(typed) or [self._tables.own(typed)]
        return not self._chosen or not self._chosen.isdisjoint(meant)

    def has(self, loaded: Loaded) -> bool:
        if _is_seated(loaded):
            return self.has_table(loaded.table)
        names = _tables_of(loaded)
        meant = (table for name in names for table in self._tables.called(name))
        return not (self._chosen and names) or any(map(self.has_table, meant))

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
        for each in filter(self.has, self._loaded):
            for name in (each.table, *_tables_of(each)):
                if each.document and len(named := self._tables.numbered(name)) > 1:
                    report.error(each.document.place_of("table"), _could_be(name, named))

    def warn_of_unknown_tables(self, report: Report) -> None:
        for document in valid_documents(self._loaded) if any(self._tables.names) else ():
            for name in kind_of(document).tables(document.content):
                if not self._tables.called(name):
                    message = f"nobody sits at the table {quoted(name)}; {self._all_of_them()}"
                    report.warn(document.place_of("table"), message)

    def _one_called(self, name: str) -> str:
        typed = "" if fold(name) == fold(_NO_TABLE) else name
        found = self._tables.numbered(typed) or self._tables.called(typed)
        if len(found) > 1:
            raise Place().fatal(_could_be(name, found))
        if not found:
            raise Place().fatal(f"there is no table {quoted(name)}; {self._all_of_them()}")
        return found[0]

    def _all_of_them(self) -> str:
        if not any(self._tables.names):
            return 'no character has a "table"'
        names = [quoted(table or _NO_TABLE) for table in self._tables.names]
        return f"the tables are {some_of(names, _MOST_TABLES_NAMED)}"


def _could_be(name: str, tables: Sequence[str]) -> str:
    which = listed(map(quoted, tables), "or")
    return f"the table {quoted(name)} could be {which}; give its whole name"


def _is_seated(loaded: Loaded) -> bool:
    return isinstance(loaded.kind, CharacterKind)


def _tables_of(loaded: Loaded) -> tuple[str, ...]:
    return kind_of(loaded.document).tables(loaded.document.content) if loaded.document else ()
