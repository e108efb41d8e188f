"""Read a source as drafts, each of which is what one file would hold. No other file is read."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.stored import values_of
from sheetgen.core import limits
from sheetgen.core.files.finding import BOOKS, ROSTERS, SUFFIXES, is_input, natural
from sheetgen.core.files.naming import slug
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import Values, listed
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import DEFAULT_KIND, KINDS
from sheetgen.documents.kinds.pregens import PregensKind
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import ANOTHER_PROGRAMS, has_strange_keys, identify
from sheetgen.games import GAMES
from sheetgen.games.cairn.attack_types import untyped_names
from sheetgen.games.cairn.terms import Terms
from sheetgen.games.game import Game
from sheetgen.importing.adventures import read_adventure
from sheetgen.importing.forms.answers import Answer
from sheetgen.importing.forms.reader import SEAT_KEYS, FormReader
from sheetgen.importing.kettlewright import kettlewrights_tables
from sheetgen.reading.nodes import Node, mapping_from
from sheetgen.reading.text import clean_text

PLAYERS_KEYS = (*SEAT_KEYS, "pronouns")


# The bytes of one file, or those of each file in a folder.
SourceData = bytes | dict[Path, bytes]


class Draft(NamedTuple):
    stem: str
    kind: Kind
    values: Values  # These have no `game`, whose name depends on the folder.
    answer: Answer | None = None  # Its row, if it is from a table.
    needs_a_pregen: bool = False


def drafts_of(source: Path, data: SourceData, forms: FormReader, report: Report) -> list[Draft]:
    """Raise SheetgenError for a file that is no use. An error in `report` is of one row."""
    if isinstance(data, dict):
        if tables := kettlewrights_tables(data, report):
            kind = PregensKind(GAMES["cairn"])
            return [Draft(f"{_stem_of(source)}-pregens", kind, values_of(kind, tables))]
        books = (path for path in sorted(data, key=natural) if is_input(path, BOOKS))
        texts = {path: clean_text(data[path], Place(path), report) for path in books}
        return drafts_of_a_book(source, texts, forms.game, report)
    suffix = source.suffix.lower()
    if suffix in ROSTERS:
        return list(_of_rows(forms.answers(data, source, report), forms, report))
    text = clean_text(data, Place(source), report)
    if suffix not in SUFFIXES:
        return drafts_of_a_book(source, {source: text}, forms.game, report)
    reading = Report()
    nodes = nodes_in(source, text, reading)
    if reading.errors:
        raise SheetgenError(reading.problems)
    return [_of_an_export(source, node) for node in nodes]


def drafts_of_a_book(
    source: Path, texts: dict[Path, str], chosen: Game | None, report: Report
) -> list[Draft]:
    place = Place(source)
    game = chosen if chosen and chosen.name == "cairn" else GAMES["cairn"]
    assert isinstance(game.terms, Terms)
    # Finding the foes is slow, so the plainest stat lines are counted first.
    stat_line = rf"(?m)^.{{0,200}}?[0-9] ?{re.escape(game.terms.hp.word)}, "
    if len(re.findall(stat_line, "\n".join(texts.values()))) > limits.DOCUMENTS:
        raise place.fatal(limits.TOO_MANY_DOCUMENTS)
    found = read_adventure(game, texts, report)
    if not any(found.values()):
        raise place.fatal(
            "there are no foes or items here; a foe needs a name, and after it or below it a "
            'Cairn stat line such as "3 HP, 8 STR, bite (d4)"',
        )
    drafts = []
    for name, entries in found.items():
        if entries:
            kind = KINDS[name](game)
            values = with_types(kind, {name: entries})
            drafts.append(Draft(f"{_stem_of(source)}-{name}", kind, values))
    return drafts


def with_types(kind: Kind, values: Values) -> Values:
    """List the attacks of a file of foes under `types`, for the GM to fill in."""
    if "foes" in values and isinstance(kind.game.terms, Terms):
        names = untyped_names(kind.game.terms, [foe["statline"] for foe in values["foes"]])
        values = values | {"types": dict.fromkeys(names, "")}
    return values_of(kind, mapping_from(values, Place()))


def _of_rows(answers: list[Answer], forms: FormReader, report: Report) -> Iterator[Draft]:
    for answer in answers:
        place = answer.keys.place
        game = forms.game_called(answer.keys.text("game"), place)
        kind = DEFAULT_KIND(game)
        values = values_of(kind, answer.keys.without("game"))
        needs_a_pregen = not answer.has_a_character
        if needs_a_pregen:
            wishes = [key for key in values if key not in (*PLAYERS_KEYS, "name", "stats", "hp")]
            if wishes:
                outcome = f"a pregen takes the place of its {listed(wishes)}"
                report.warn(place, f"this row has no name or stats, so {outcome}")
            values = {key: value for key, value in values.items() if key in PLAYERS_KEYS}
        stem = slug(values.get("player") or values.get("name") or "pregen")
        yield Draft(stem, kind, values, answer, needs_a_pregen)


def _of_an_export(source: Path, node: Node) -> Draft:
    reading = Report()
    found = identify(node, reading)
    if found is None:
        raise SheetgenError(reading.problems)
    if has_strange_keys(found.keys, found.kind.record):
        raise Place(source).fatal(ANOTHER_PROGRAMS)
    if not (found.keys.place.lenient and isinstance(found.kind, DEFAULT_KIND)):
        raise Place(source).fatal(
            "this is not an adventure, a roster or a Kettlewright export; "
            "a file in one of sheetgen's own formats needs no import, and prints as it is"
        )
    values = values_of(*found)
    state = values.pop("current", {}).items()
    if current := {key: value for key, value in state if value != "false"}:
        values["current"] = current
    strictly = Report()
    found.kind.record.read(mapping_from(values, Place()), "", strictly)
    if strictly.errors:
        values["lenient"] = "true"
    return Draft(slug(found.keys.text("name")), found.kind, values)


def _stem_of(source: Path) -> str:
    return slug(source.stem or source.resolve().name)
