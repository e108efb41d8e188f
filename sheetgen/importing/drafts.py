"""A draft is what one file would hold. Making drafts looks at no file but the material."""

from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.typed import typed_values, written_form
from sheetgen.building.names import slug
from sheetgen.core import limits
from sheetgen.core.problems import Place, Report
from sheetgen.documents.kind import Kind
from sheetgen.documents.kinds import DEFAULT_KIND, KINDS
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import identify
from sheetgen.games import GAMES
from sheetgen.reading.finding import SUFFIXES
from sheetgen.reading.nodes import Node, mapping_from
from sheetgen.reading.text import read_text


class Draft(NamedTuple):
    source: Path
    stem: str
    kind: Kind
    # Every value is text. An empty one is not written, and None also takes an old one away.
    data: dict[str, Any]

    @property
    def names(self) -> list[str]:
        """These are its foes or its items, or else its character."""
        return [each["name"] for each in self.data.get(self.kind.name, [self.data])]


def drafts_of(source: Path, report: Report) -> list[Draft]:
    """Raise SheetgenError for a file that cannot be read at all."""
    if source.is_dir():
        raise Place(str(source)).fatal("this is a folder; name each file to import")
    if source.suffix.lower() == ".pdf":
        raise Place(str(source)).fatal(
            "this is a PDF; copy its text into a file that ends in .txt, and import that"
        )
    if source.suffix.lower() in SUFFIXES:
        return [_of_an_export(source, node) for node in nodes_in(source, None, report)]
    return drafts_of_a_book(read_text(source, report), source, report)


def drafts_of_a_book(text: str, source: Path, report: Report) -> list[Draft]:
    place = Place(str(source))
    drafts = []
    for game in GAMES.values():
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


def _of_an_export(source: Path, node: Node) -> Draft:
    found = identify(node, Report())
    if not (found and found.keys.place.lenient and isinstance(found.kind, DEFAULT_KIND)):
        raise Place(str(source)).fatal(
            "this is neither an adventure nor a Kettlewright export; "
            "a file in one of sheetgen's own formats needs no import, and prints as it is"
        )
    record = found.kind.record
    typed = written_form(record, typed_values(record, found.keys))
    assert isinstance(typed, dict)
    strictly = Report(only_checking=True)
    record.read(mapping_from(typed, Place()), "", strictly)
    data = found.kind.game.whole_export(typed) | {"lenient": "true" if strictly.errors else None}
    return Draft(source, slug(found.keys.text("name")), found.kind, data)
