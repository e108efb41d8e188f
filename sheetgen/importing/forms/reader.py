"""Read the forms and the rosters of one import."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.core.problems import Place, Report
from sheetgen.documents.hacks import game_named
from sheetgen.documents.loading import format_of_a_hack, roster_formats
from sheetgen.games.game import Game
from sheetgen.importing.forms.answers import Answer, Form
from sheetgen.importing.forms.claims import FormHeader
from sheetgen.importing.forms.second_answers import last_answers
from sheetgen.reading.rosters.column_map import ColumnMap
from sheetgen.reading.rosters.read_options import ReadOptions
from sheetgen.reading.rosters.reader import RosterReader
from sheetgen.reading.tables import Table

# These keys belong to the player, and stay with them whichever character they get.
SEAT_KEYS = ("player", "table", "gm", "large_print", "language")
_CHOSEN_HACK = "the chosen hack"


@dataclass
class FormReader(RosterReader):
    header_type = FormHeader

    game: Game | None = None  # The user chose this game for rows that tell none.
    # A front can show these, also after an error.
    tables_read: list[tuple[Table, ColumnMap | None]] = field(default_factory=list)

    @classmethod
    def choosing(cls, columns: Iterable[str], game: Game | None) -> "FormReader":
        """Raise ValueError for one of the `columns` that makes no sense."""
        formats = roster_formats()
        if game and game.file:
            formats = {_CHOSEN_HACK: game.roster} | formats
        options = ReadOptions.chosen(formats.values(), {"column": list(columns)})
        return cls(formats, options, format_of_a_hack, game=game)

    def game_called(self, typed: str, place: Place) -> Game:
        """Return the game of an answer."""
        game = self.game if typed == _CHOSEN_HACK else game_named(typed, place, Report())
        assert game
        return game

    def answers(self, data: bytes, file: Path, report: Report) -> list[Answer]:
        """Return each person's last answer. A row that cannot be read is an error in `report`."""
        tables = self.tables(data, file, report)
        headers = self.headers(tables, report)
        if not headers:
            self.tables_read += [(table, None) for table in tables]
        self.report_the_rest(tables, headers, report)
        forms = [Form(header, report) for header in headers]
        self.tables_read += [(form.header.table, form.columns) for form in forms]
        default = None
        if self.game:
            default = _CHOSEN_HACK if self.game.file else self.game.name
        answers = [answer for form in forms for answer in form.answers(default)]
        errors = [error for form in forms for error in form.errors.values()]
        if not (answers or errors):
            raise Place(file).fatal("there are no players here; add a row for each")
        report.extend(errors)
        return last_answers(answers, report)

    def keys_read(self) -> set[str]:
        """Return each key of a character that some column gave."""
        maps = [columns for _, columns in self.tables_read if columns]
        names = {name for each in maps for read in each.read.values() for name in read}
        formats = (format for each in maps for format in each.header.formats.values())
        return {
            each.columns[name].path[0] for each in formats for name in names & each.columns.keys()
        }

    def read_only_seats(self) -> None:
        """Leave out the characters, but for the stats that tell a row's game."""
        for game, format in self.formats.items():
            names = ("game", *SEAT_KEYS, *sorted(format.signature))
            columns = {
                name: format.columns[name]._replace(required=name == "player") for name in names
            }
            self.formats[game] = replace(format, columns=columns, numbered=())
