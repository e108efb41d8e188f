"""Print a handout: a letter, a poster, a page or a map for the players."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.problems import Report
from sheetgen.core.wording import N_
from sheetgen.core.words import Names, Values, listed
from sheetgen.documents.kind import Kind
from sheetgen.games import base
from sheetgen.printing import styles
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.pictures import ILLUSTRATION, Picture
from sheetgen.records.record import Record, frozen_model, key
from sheetgen.records.scalars import COPIES, FLAG_ON, NAME, PROSE, Choice
from sheetgen.records.shape import Validated

_STYLES = ("letter", "poster", "page", "map")


@frozen_model
class Handout:
    handout: str = key(NAME, "the words at the top", label="a title")
    style: str | None = key(Choice("style", _STYLES), listed(_STYLES, "or"), None)
    show_title: bool | None = key(FLAG_ON, "whether the title is on the page", None)
    text: str = key(PROSE, "its paragraphs, with an empty line between them", "")
    image: Picture | None = key(ILLUSTRATION, base.A_PICTURE, None)
    copies: int = key(COPIES, "how many to print", 1)
    table: Names | None = key(base.TABLES.shape, base.TABLES.about, None)
    markdown: bool | None = base.markdown()


def _has_content(handout: Validated, report: Report) -> None:
    if handout["style"].value == "map" and "image" not in handout.parts:
        report.error(
            handout["style"].place,
            'a map needs a picture; add "image:" with its file, or choose another style',
        )
    elif not handout.parts.keys() & {"text", "image"}:
        report.error(handout.place, 'a handout needs something to show; add "text:" or "image:"')


class HandoutKind(Kind):
    name = "handout"
    noun = "handout"
    list_name = "handouts"
    label = N_("Handout")
    belongs_to_game = False
    record = Record.of(Handout, "a handout", _has_content)

    def starter(self, name: str) -> Values:
        return {"handout": name, "style": "letter", "text": "To whoever finds this,"}

    def name_of(self, content: Handout) -> str:
        return content.handout

    def jobs(self, content: Handout, party: Sequence[Any]) -> list[RenderJob]:
        own = ("theme", "style", content.style or "framed")
        stylesheets = styles.designed(*(f"handout/{name}.css" for name in own))
        return [RenderJob("handout.html", stylesheets, content.handout, {"handout": content})]

    def copies(self, content: Handout) -> int:
        return content.copies
