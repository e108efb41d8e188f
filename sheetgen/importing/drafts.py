"""A draft is what one file would hold. Making drafts looks at no file but the material."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.core.files.finding import ROSTERS, SUFFIXES
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import listed
from sheetgen.documents.hacks import game_named
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import DEFAULT_KIND, KINDS
from sheetgen.documents.loading import format_of_a_hack, nodes_in, roster_formats
from sheetgen.documents.validating import identify
from sheetgen.games import GAMES
from sheetgen.games.game import Game
from sheetgen.importing.adventures import read_adventure
from sheetgen.importing.cairn_updates import whole_export
from sheetgen.importing.forms.answers import Answer
from sheetgen.importing.forms.reader import SEAT_KEYS, FormReader
from sheetgen.importing.played.fields import FilledSheet, read_sheets
from sheetgen.importing.played.games import SHEET_FORMATS
from sheetgen.reading.nodes import Mapping, Node, mapping_from
from sheetgen.reading.rosters.read_options import ReadOptions
from sheetgen.reading.text import clean_text

_CHOSEN = "the chosen hack"
PLAYERS_KEYS = (*SEAT_KEYS, "pronouns")


class Draft(NamedTuple):
    source: Path
    stem: str
    kind: Kind
    # Every value is text. An empty one is not written, and None also takes an old one away.
    data: dict[str, Any]
    answer: Answer | None = None  # This is its row, if it is from a roster.
    sheet: FilledSheet | None = None  # With this, `data` has only its character's name.

    @property
    def size(self) -> int:
        return len(self.data.get(self.kind.name, [self]))

    @property
    def names(self) -> list[str]:
        """These are its foes or its items, or else its character."""
        return [each["name"] for each in self.data.get(self.kind.name, [self.data])]


class Importer:
    """Reads the material of one import. The user may have chosen a `game` for it."""

    def __init__(self, options: ReadOptions, game: Game | None) -> None:
        self.game = game
        self.forms = FormReader(roster_formats(), options, format_of_a_hack)
        if game:
            self.forms.default_game = key = _CHOSEN if game.file else game.name
            self.forms.formats = {key: game.roster} | self.forms.formats

    def drafts_of(self, source: Path, data: bytes, report: Report) -> list[Draft]:
        """Raise SheetgenError for a file that is no use. An error in `report` is of one row."""
        suffix = source.suffix.lower()
        if suffix in ROSTERS:
            return list(self._of_rows(source, data, report))
        if suffix == ".pdf":
            return _of_played_sheets(source, data, self.game)
        text = clean_text(data, Place(str(source)), report)
        if suffix in SUFFIXES:
            return _of_exports(source, text)
        return drafts_of_a_book(source, text, self.game, report)

    def _of_rows(self, source: Path, data: bytes, report: Report) -> Iterator[Draft]:
        for answer in self.forms.answers(data, source, report):
            typed, place = answer.keys.text("game"), answer.keys.place
            game = self.game if typed == _CHOSEN else game_named(typed, place, Report())
            assert game
            if answer.has_a_character or game.pregens:
                yield _of_a_row(source, answer, game, report)
            else:
                message = f"this row has no character, and sheetgen has no pregens for {game.title}"
                report.error(place, message)


def drafts_of_a_book(source: Path, text: str, chosen: Game | None, report: Report) -> list[Draft]:
    place = Place(str(source))
    game = chosen if chosen and chosen.name == "cairn" else GAMES["cairn"]
    found = read_adventure(game, text, place, report)
    if not any(found.values()):
        raise place.fatal(
            "there are no foes or items here; a foe needs a name, and after it or below it a "
            'Cairn stat line such as "3 HP, 8 STR, bite (d4)"',
        )
    return [
        Draft(source, f"{slug(source.stem)}-{kind}", KINDS[kind](game), {kind: entries})
        for kind, entries in found.items()
        if entries
    ]


def _of_played_sheets(source: Path, data: bytes, chosen: Game | None) -> list[Draft]:
    games = {each.telling_field: GAMES[name] for name, each in SHEET_FORMATS.items()}
    drafts = []
    for sheet in read_sheets(data, Place(str(source)), games):
        game = next(games[each.name] for each in sheet.fields[::-1] if each.name in games)
        name = sheet.title
        if sheet.is_a_blank:
            if not any(each.typed for each in sheet.fields):
                continue
            game = chosen if chosen and chosen.name == game.name else game
            name = sheet.fields[0].typed or "Unnamed character"
        drafts.append(Draft(source, slug(name), DEFAULT_KIND(game), {"name": name}, sheet=sheet))
    if not drafts:
        raise Place(str(source)).fatal("nothing is filled in here; save the sheet, and try again")
    return drafts


def _of_a_row(source: Path, answer: Answer, game: Game, report: Report) -> Draft:
    kind = DEFAULT_KIND(game)
    data = _as_typed(kind, answer.keys.without("game"))
    if not answer.has_a_character:
        wishes = [key for key in data if key not in (*PLAYERS_KEYS, "name", "stats", "hp")]
        data = {key: value for key, value in data.items() if key in PLAYERS_KEYS}
        if wishes:
            outcome = f"a pregen takes the place of its {listed(wishes)}"
            report.warn(answer.keys.place, f"this row has no name or stats, so {outcome}")
    stem = slug(data.get("player") or data.get("name") or "pregen")
    return Draft(source, stem, kind, data, answer)


def _as_typed(kind: Kind, keys: Mapping) -> dict[str, Any]:
    typed = written_form(kind.record, typed_values(kind.record, keys))
    assert isinstance(typed, dict)
    return {key: typed[key] for key in kind.record.keys if key in typed} | typed


def _of_exports(source: Path, text: str) -> list[Draft]:
    reading = Report()
    nodes = nodes_in(source, text, reading)
    if reading.errors:
        raise SheetgenError(reading.problems)
    return [_of_an_export(source, node) for node in nodes]


def _of_an_export(source: Path, node: Node) -> Draft:
    found = identify(node, Report())
    if not (found and found.keys.place.lenient and isinstance(found.kind, DEFAULT_KIND)):
        raise Place(str(source)).fatal(
            "this is not an adventure, a roster or a Kettlewright export; "
            "a file in one of sheetgen's own formats needs no import, and prints as it is"
        )
    typed = _as_typed(*found)
    strictly = Report(only_checking=True)
    found.kind.record.read(mapping_from(typed, Place()), "", strictly)
    data = whole_export(typed) | {"lenient": "true" if strictly.errors else None}
    return Draft(source, slug(found.keys.text("name")), found.kind, data)
