"""A letter or a notice to hand to the players. It belongs to no game."""

from dataclasses import dataclass

from sheetgen.games.game import COPIES
from sheetgen.problems import Report
from sheetgen.shapes.pictures import ILLUSTRATION, Picture
from sheetgen.shapes.records import Record, key
from sheetgen.shapes.scalars import NAME, PROSE
from sheetgen.shapes.shape import Reading


@dataclass(frozen=True, kw_only=True)
class Handout:
    handout: str = key(NAME, "the words at the top", label="a title")
    text: str = key(PROSE, "its paragraphs, with an empty line between them", "")
    image: Picture | None = key(ILLUSTRATION, "a PNG, JPEG or WebP in this file's folder", None)
    copies: int = key(COPIES, "how many to print", 1)


def _has_content(handout: Reading, report: Report) -> None:
    if not handout.parts.keys() & {"text", "image"}:
        report.error(handout.place, 'a handout needs something to show; add "text:" or "image:"')


HANDOUT = Record.of(Handout, "a handout", _has_content)
