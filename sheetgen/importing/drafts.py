"""A draft is what one file would hold. Making drafts looks at no file but the material."""

from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.players import SEAT_KEYS
from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.building.names import slug
from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import fold, listed
from sheetgen.documents.hacks import game_named
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import DEFAULT_KIND, KINDS
from sheetgen.documents.loading import nodes_in, roster_reader
from sheetgen.documents.validating import identify
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.games.game import Game
from sheetgen.reading.finding import SUFFIXES, TABLES, WORKBOOKS
from sheetgen.reading.form_fields import FilledSheet, read_sheets
from sheetgen.reading.nodes import Mapping, Node, mapping_from
from sheetgen.reading.read_options import ReadOptions
from sheetgen.reading.rows import Answer
from sheetgen.reading.second_answers import replaced_answers
from sheetgen.reading.text import read_text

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
    """It reads the material of one import. The user may have chosen a `game` for it."""

    def __init__(self, options: ReadOptions, game: Game | None) -> None:
        self.game = game
        self.rosters = roster_reader(options)
        self.rosters.is_cautious = True
        if game:
            self.rosters.default_game = key = _CHOSEN if game.file else game.name
            self.rosters.formats = {key: game.roster} | self.rosters.formats

    def drafts_of(self, source: Path, report: Report) -> list[Draft]:
        """Raise SheetgenError for a file that is no use. An error in `report` is of one row."""
        found = Report(only_checking=True)
        try:
            drafts = self._drafts_of(source, found)
        except SheetgenError as error:
            raise SheetgenError([*found.problems, *error.problems]) from None
        if found.errors:
            raise SheetgenError(found.problems)
        report.extend(found.problems)
        report.extend(each.answer.error for each in drafts if each.answer and each.answer.error)
        return [each for each in drafts if not (each.answer and each.answer.error)]

    def _drafts_of(self, source: Path, report: Report) -> list[Draft]:
        if source.is_dir():
            raise Place(str(source)).fatal("this is a folder; name each file to import")
        if source.suffix.lower() == ".pdf":
            return _of_played_sheets(source, self.game)
        if source.suffix.lower() in (*TABLES, *WORKBOOKS):
            answers = _last_answers(source, self.rosters.read_file(source, report), report)
            return [_of_a_row(source, each, self._game_of(each), report) for each in answers]
        if source.suffix.lower() in SUFFIXES:
            return [_of_an_export(source, node) for node in nodes_in(source, None, report)]
        return drafts_of_a_book(read_text(source, report), source, self.game, report)

    def _game_of(self, answer: Answer) -> Game:
        typed = answer.keys.text("game")
        named = self.game if typed == _CHOSEN else game_named(typed, answer.keys.place, Report())
        return named or GAMES[DEFAULT_GAME]


def drafts_of_a_book(text: str, source: Path, chosen: Game | None, report: Report) -> list[Draft]:
    place = Place(str(source))
    drafts = []
    for game in [chosen] if chosen and chosen.read_adventure else GAMES.values():
        found = game.read_adventure(text, place, report) if game.read_adventure else {}
        if sum(map(len, found.values())) > limits.DOCUMENTS:
            raise place.fatal(limits.TOO_MANY_DOCUMENTS)
        drafts += [
            Draft(source, f"{slug(source.stem)}-{kind}", KINDS[kind](game), {kind: entries})
            for kind, entries in found.items()
            if entries
        ]
    if not drafts:
        report.error(
            place,
            "there are no foes or items here; a foe needs a name, and after it or below it a "
            'Cairn stat line such as "3 HP, 8 STR, bite (d4)"',
        )
    return drafts


def _of_played_sheets(source: Path, chosen: Game | None) -> list[Draft]:
    games = {game.played.telling_field: game for game in GAMES.values() if game.played}
    drafts = []
    for sheet in read_sheets(source, games):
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


def _last_answers(source: Path, answers: list[Answer], report: Report) -> list[Answer]:
    if not answers:
        raise Place(str(source)).fatal("there are no players here; add a row for each")
    left_out = set()
    for earlier, later in replaced_answers(answers):
        left_out.add(id(earlier))
        players = {fold(each.keys.text("player")) for each in (earlier, later)}
        fix = "; if they are two people, give each an address of their own" * (len(players) > 1)
        reason = f"{later.keys.place.cell} is the same person's later answer"
        report.warn(earlier.keys.place, f"this is left out, since {reason}{fix}")
    return [each for each in answers if id(each) not in left_out]


def _of_a_row(source: Path, answer: Answer, game: Game, report: Report) -> Draft:
    kind = DEFAULT_KIND(game)
    data = _as_typed(kind, answer.keys.without("game"))
    if not (answer.has_a_character or game.pregens):
        message = f"this row has no character, and sheetgen has no pregens for {game.title}"
        answer = answer._replace(error=answer.keys.place.problem("error", message))
    elif not answer.has_a_character:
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
    data = found.kind.game.whole_export(typed) | {"lenient": "true" if strictly.errors else None}
    return Draft(source, slug(found.keys.text("name")), found.kind, data)
