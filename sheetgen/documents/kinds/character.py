"""A player's character, which prints as its game's sheet."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.wording import N_
from sheetgen.documents.kind import Kind
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.record import Record


class CharacterKind(Kind):
    """The game supplies the keys."""

    name = "character"
    marker = None
    noun = "character"
    list_name = "characters"
    label = N_("Character")
    has_reference = True

    @property
    def record(self) -> Record:
        return self.game.character

    def name_of(self, content: Any) -> str:
        return str(content.name)

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        return [self.game.job("sheet", content.name, character=content)]
