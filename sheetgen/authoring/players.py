"""This reads the list of players for `generate --players`: a roster, or a form's export."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import listed
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.reading.columns import RosterFormat
from sheetgen.reading.finding import TABLES, WORKBOOKS, find_files
from sheetgen.reading.read_options import ReadOptions
from sheetgen.reading.roster import RosterReader
from sheetgen.records.record import Record

# These keys belong to the player, and stay with them whichever character they get.
SEAT_KEYS = ("player", "table", "gm", "large_print", "language")


def player_options(given: dict[str, Any]) -> ReadOptions:
    """Raise ValueError for a --column that names a key of the character."""
    format = replace(GAMES[DEFAULT_GAME].roster, signature=frozenset())
    return ReadOptions.chosen([_for_seats(format)], given)


def read_players(
    file: Path, game: str, options: ReadOptions, report: Report
) -> list[dict[str, Any]]:
    """Return a seat for each row. It is for `game`, unless the row or its table tells another."""
    if not find_files([file], report):
        return []
    if file.suffix.lower() not in (*TABLES, *WORKBOOKS):
        endings = listed((*TABLES, *WORKBOOKS), "or")
        raise Place(str(file)).fatal(f"a list of players is a spreadsheet, ending in {endings}")
    formats = {name: _for_seats(each.roster) for name, each in GAMES.items()}
    needs = "a row of column names, with player"
    reader = RosterReader(formats, options, is_cautious=True, default_game=game, needs=needs)
    answers = reader.read_file(file, report)
    reader.report_unused_options(report)
    report.extend(each.error for each in answers if each.error)
    if not answers and not report.errors:
        report.error(Place(str(file)), "there are no players here; add a row for each")
    if len(answers) > limits.DOCUMENTS:
        report.error(Place(str(file)), limits.TOO_MANY_DOCUMENTS)
    seat = Record("a player", {name: GAMES[game].character.keys[name] for name in SEAT_KEYS})
    return [
        {"game": keys.text("game"), **(seat.read(keys.only(*SEAT_KEYS), "", report).value or {})}
        for keys in (each.keys for each in answers)
    ]


def _for_seats(format: RosterFormat) -> RosterFormat:
    """The stats only tell a row's game. A row with no player is a seat that is still free."""
    names = ("game", *SEAT_KEYS, *sorted(format.signature))
    columns = {name: format.columns[name]._replace(required=name == "player") for name in names}
    return replace(format, columns=columns, numbered=())
