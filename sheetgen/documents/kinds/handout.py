"""A letter or a notice to hand to the players."""

from dataclasses import dataclass

from sheetgen.core.problems import Report
from sheetgen.documents.kind import Kind
from sheetgen.games import shared_keys
from sheetgen.printing import styles
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.pictures import ILLUSTRATION, Picture
from sheetgen.records.record import Record, key
from sheetgen.records.scalars import COPIES, NAME, PROSE
from sheetgen.records.shape import Validated


@dataclass(frozen=True, kw_only=True)
class Handout:
    """A title, with a text or a picture or both."""

    handout: str = key(NAME, "the words at the top", label="a title")
    text: str = key(PROSE, "its paragraphs, with an empty line between them", "")
    image: Picture | None = key(ILLUSTRATION, "a PNG, JPEG or WebP in this file's folder", None)
    copies: int = key(COPIES, "how many to print", 1)
    markdown: bool | None = shared_keys.markdown()


def _has_content(handout: Validated, report: Report) -> None:
    if not handout.parts.keys() & {"text", "image"}:
        report.error(handout.place, 'a handout needs something to show; add "text:" or "image:"')


HANDOUT = Record.of(Handout, "a handout", _has_content)


class HandoutKind(Kind):
    """The same in every game."""

    name = "handout"
    marker = "handout"
    noun = "handout"
    list_name = "handouts"
    belongs_to_game = False

    @property
    def record(self) -> Record:
        return HANDOUT

    def name_of(self, content: Handout) -> str:
        return content.handout

    def jobs(self, content: Handout) -> list[RenderJob]:
        stylesheets = styles.designed("handout/theme.css", "handout.css")
        return [RenderJob("handout.html", stylesheets, content.handout, {"handout": content})]

    def copies(self, content: Handout) -> int:
        return content.copies
