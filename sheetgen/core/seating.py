"""This tells an event's tables apart, and says what the pages call them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sheetgen.core.wording import _
from sheetgen.core.words import in_natural_order, plain

_WORD_FOR_TABLE = re.compile(
    r"(?i)(?:table|tisch|mesa|tavolo|stół)(?![^\W\d])\s*(?:number\b|no\b|nr\b)?[\s.:#-]*(?=\S)|#\s*"
)
# Only such a table gets our word in front. `Dragon Room` and `Mesa Verde` are names of their own.
_NUMBER_OR_LETTER = re.compile(r"[A-Za-z]?-?[0-9]+[A-Za-z]?|[A-Za-z]")


@lru_cache(maxsize=1024)
def table_key(typed: str) -> tuple[str | int, ...]:
    """The key is the same for each way to write one table, and sorts in the order of tables.

    >>> table_key("Table 5") == table_key("table #05") == table_key("5") < table_key("10")
    True
    """
    bare = _without_the_word(plain(typed))
    return tuple(in_natural_order(re.sub(r"\A([0-9]+)[.,]0+\Z", r"\1", bare)))


def tables_called(name: str, tables: Sequence[str]) -> list[str]:
    """Find the table that has a whole name, or else those that have it as one part of theirs.

    >>> tables = ["Table 5 - The Mill", "5b", "15"]
    >>> tables_called("5", tables), tables_called("the mill", tables)
    (['Table 5 - The Mill'], ['Table 5 - The Mill'])
    """
    key = table_key(name)
    exact = [table for table in tables if table_key(table) == key]
    return exact or [table for table in tables if key in _keys_of_parts(table)]


@lru_cache(maxsize=1024)
def _keys_of_parts(table: str) -> list[tuple[str | int, ...]]:
    number = re.match(r"\w*", table_number(table))
    parts = [number[0] if number else "", *re.split(r" [-–—·] |[:,()]", table)]
    return [table_key(part) for part in parts if part.strip()]


def are_one_table(typed: Sequence[str]) -> bool:
    return all(typed) and len(set(map(table_key, typed))) == 1


def table_number(typed: str) -> str:
    """Return what follows the word in a table's name. One with a name of its own has none."""
    one_line = " ".join(typed.split())
    bare = _without_the_word(one_line)
    is_numbered = bare != one_line and bare[0].isdigit()  # `Table 5 - The Mill`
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
    return " · ".join(filter(None, [table_name(table), run_by]))


def _without_the_word(name: str) -> str:
    found = _WORD_FOR_TABLE.match(name)
    return name[found.end() :] if found else name
