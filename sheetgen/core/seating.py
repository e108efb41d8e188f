"""Tell an event's tables apart, and say what the pages call them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from sheetgen.core.wording import _
from sheetgen.core.words import between, in_natural_order, plain

_WORD_FOR_TABLE = re.compile(
    r"(?i)\A(?:table|tisch|mesa|tavolo|stół)(?![^\W\d])\s*(?:number\b|no\b|nr\b)?[\s.:#-]*(?=\S)"
    r"|\A#\s*"
)
# Only such a table gets our word in front. `Dragon Room` and `Mesa Verde` are names of their own.
_NUMBER_OR_LETTER = re.compile(r"[A-Za-z]?-?[0-9]+[A-Za-z]?|[A-Za-z]")

TableKey = tuple[str | int, ...]


class Tables:
    """Knows which of the tables that people typed are one.

    >>> tables = Tables(["6", "Table 6 - The Wyrm", "10", "table #010", ""])
    >>> tables.names, tables.own("Table 6"), tables.called("the wyrm")
    (['Table 6 - The Wyrm', '10', ''], 'Table 6 - The Wyrm', ['Table 6 - The Wyrm'])
    """

    def __init__(self, typed: Iterable[str]) -> None:
        self._spelled: dict[TableKey, str] = {}
        self._with_part: dict[TableKey, list[str]] = defaultdict(list)
        for table in typed:
            self._spelled.setdefault(table_key(table), table)
        for key, table in self._spelled.items():
            for part in _keys_of_parts(table) - {key}:
                self._with_part[part].append(table)
        # They come in natural order, and having no table comes last.
        own = set(map(self.own, self._spelled.values()))
        self.names = sorted(own, key=lambda table: (not table, table_key(table)))

    def numbered(self, typed: str) -> list[str]:
        """Return the tables with names that a bare number may mean."""
        return self._with_part[table_key(typed)] if _is_bare(typed) else []

    def own(self, typed: str) -> str:
        """Return the one name that a table goes by."""
        named = self.numbered(typed)
        return named[0] if len(named) == 1 else self._spelled.get(table_key(typed), typed)

    def called(self, name: str) -> list[str]:
        """Find the tables that a whole name means, or a part of one, or its number alone."""
        key = table_key(name)
        if key in self._spelled:
            return [self.own(name)]
        bare = (x for x in self.names if _is_bare(x) and table_key(x) in _keys_of_parts(name))
        return self._with_part[key] or list(bare)


@lru_cache(maxsize=1024)
def table_key(typed: str) -> TableKey:
    """Return a key that is the same for each spelling of a name, and sorts as tables do."""
    bare = _WORD_FOR_TABLE.sub("", plain(typed))
    return tuple(in_natural_order(re.sub(r"\A([0-9]+)[.,]0+\Z", r"\1", bare)))


def _is_bare(typed: str) -> bool:
    return bool(_NUMBER_OR_LETTER.fullmatch(table_number(typed)))


@lru_cache(maxsize=1024)
def _keys_of_parts(table: str) -> set[TableKey]:
    number = re.split(r"\W", table_number(table))[0]
    parts = [number, *re.split(r" [-–—·] |[:,()]", table)]
    return {table_key(part.strip()) for part in parts if part.strip()}


def are_one_table(typed: Sequence[str]) -> bool:
    return all(typed) and len(Tables(typed).names) == 1


def table_number(typed: str) -> str:
    """Return what follows the word in a table's name. One with a name of its own has none."""
    one_line = " ".join(typed.split())
    bare = _WORD_FOR_TABLE.sub("", one_line)
    is_numbered = bare != one_line and bare[:1].isdigit()  # `Table 5 - The Mill`
    return bare if is_numbered or _NUMBER_OR_LETTER.fullmatch(bare) else ""


def table_name(typed: str) -> str:
    """Return what a page calls a table.

    >>> table_name("5"), table_name("table 5"), table_name("Dragon Room")
    ('Table 5', 'Table 5', 'Dragon Room')
    """
    number = table_number(typed)
    return _("Table %(number)s") % {"number": number} if number else " ".join(typed.split())


def whereabouts(table: str, gm: str) -> str:
    """Write `Table 5 · GM: Noor`, or as much of that as is known."""
    run_by = gm and _("GM: %(name)s") % {"name": " ".join(gm.split())}
    return between(" · ", table_name(table), run_by)
