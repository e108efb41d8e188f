"""A table's share of a run is its characters, and all else that is meant for it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.core.problems import Place, Report
from sheetgen.core.seating import table_key, tables_called
from sheetgen.core.words import fold, listed, quoted, some_of
from sheetgen.documents.document import kind_of
from sheetgen.documents.kinds.character import CharacterKind
from sheetgen.documents.loading import Loaded, valid_documents

_MOST_TABLES_NAMED = 60
_NO_TABLE = "No table"


@dataclass
class Share:
    """It is the share of the tables that `names` mean, or with no names the whole run."""

    loaded: Sequence[Loaded]
    names: Sequence[str]

    def __post_init__(self) -> None:
        """Raise SheetgenError for a name that means no table, or two."""
        # A character with a mistake is still at its table.
        typed = {
            table_key(each.table): each.table for each in self.loaded[::-1] if _is_seated(each)
        }
        self._tables = [typed[key] for key in sorted(typed)]
        self._chosen = {table_key(self._one_called(name)) for name in self.names}

    def has_table(self, typed: str) -> bool:
        return not self.names or table_key(typed) in self._chosen

    def has(self, loaded: Loaded) -> bool:
        if _is_seated(loaded):
            return self.has_table(loaded.table)
        names = kind_of(loaded.document).tables(loaded.document.content) if loaded.document else ()
        meant = (table for name in names for table in tables_called(name, self._tables))
        return not (self.names and names) or any(map(self.has_table, meant))

    def keep_its_problems(self, report: Report) -> None:
        """A mistake at another table must not hold up this one."""
        numbers = Counter[str]()
        others = set()
        for each in self.loaded:
            if not self.has(each):
                others.add((str(each.file), numbers[str(each.file)]))
            numbers[str(each.file)] += 1
        report.forget(lambda problem: (problem.file, problem.document) in others)

    def warn_of_unknown_tables(self, report: Report) -> None:
        for document in valid_documents(self.loaded) if any(self._tables) else ():
            for name in kind_of(document).tables(document.content):
                if not tables_called(name, self._tables):
                    message = f"nobody sits at the table {quoted(name)}; {self._all_of_them()}"
                    report.warn(document.place_of("table"), message)

    def _one_called(self, name: str) -> str:
        found = tables_called("" if fold(name) == fold(_NO_TABLE) else name, self._tables)
        if len(found) == 1:
            return found[0]
        if found:
            which = listed(map(quoted, found), "or")
            raise Place().fatal(f"the table {quoted(name)} could be {which}; give its whole name")
        raise Place().fatal(f"there is no table {quoted(name)}; {self._all_of_them()}")

    def _all_of_them(self) -> str:
        if not any(self._tables):
            return 'no character has a "table"'
        names = [quoted(table or _NO_TABLE) for table in self._tables]
        return f"the tables are {some_of(names, _MOST_TABLES_NAMED)}"


def _is_seated(loaded: Loaded) -> bool:
    return isinstance(loaded.kind, CharacterKind)
