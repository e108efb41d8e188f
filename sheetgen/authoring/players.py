"""This reads the list of players for `generate --players`: a roster, or a form's export."""

from pathlib import Path
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import listed
from sheetgen.games.rosters import roster_format
from sheetgen.reading.finding import TABLES, WORKBOOKS, find_files
from sheetgen.reading.nodes import Mapping
from sheetgen.reading.read_options import ReadOptions
from sheetgen.reading.roster import RosterReader
from sheetgen.records.record import Key, Record
from sheetgen.records.scalars import NAME, TEXT

_TITLE = "players'"
_KEYS = {
    "player": Key(TEXT, "who plays"),
    "table": Key(NAME, "where they sit"),
    "gm": Key(NAME, "who runs that table"),
}
# The column has to be there, but a row with only a table is a seat that is still free.
_SEAT = Record("a player", _KEYS)
_COLUMNS = Record("a player", _KEYS | {"player": Key(TEXT, "who plays", required=True)})
_FORMAT = roster_format(_TITLE, _COLUMNS)
del _FORMAT.columns["game"]  # --game chooses it.


def player_options(given: dict[str, Any]) -> ReadOptions:
    """Raise ValueError for a --column that names any other key."""
    return ReadOptions.chosen([_FORMAT], given)


def read_players(file: Path, options: ReadOptions, report: Report) -> list[dict[str, str]]:
    if not find_files([file], report):
        return []
    if file.suffix.lower() not in (*TABLES, *WORKBOOKS):
        endings = listed((*TABLES, *WORKBOOKS), "or")
        raise Place(str(file)).fatal(f"a list of players is a spreadsheet, ending in {endings}")
    reader = RosterReader({_TITLE: _FORMAT}, options, "a row of column names, with player")
    rows = [row for row in reader.read_file(file, report) if isinstance(row, Mapping)]
    reader.report_unused_options(report)
    if not rows and not report.errors:
        report.error(Place(str(file)), "there are no players here; add a row for each")
    if len(rows) > limits.DOCUMENTS:
        report.error(Place(str(file)), limits.TOO_MANY_DOCUMENTS)
    return [_SEAT.read(row.without("game"), "", report).value for row in rows]
