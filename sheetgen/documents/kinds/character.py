"""A player's character prints as its game's sheet."""

from collections.abc import Iterable, Sequence
from typing import Any

from sheetgen.core.wording import N_
from sheetgen.documents.kind import Kind
from sheetgen.games.gauges import Gauge
from sheetgen.games.random_tables import table
from sheetgen.printing.jobs import Needs, RenderJob
from sheetgen.records.record import Record
from sheetgen.records.shape import Validated


class CharacterKind(Kind):
    name = "character"
    marker = None
    noun = "character"
    list_name = "characters"
    label = N_("Character")
    has_reference = True

    @property
    def record(self) -> Record:
        return self.game.character

    def starter(self, name: str) -> dict[str, Any]:
        example = table(self.game.package, "starter.yaml")
        needed = (key for key, known in self.record.keys.items() if known.required)
        return {key: example[key] for key in needed} | {"name": name}

    def gauges(self, validated: Validated) -> Iterable[Gauge]:
        return self.game.gauges(validated)

    def name_of(self, content: Any) -> str:
        return str(content.name)

    def about(self, content: Any) -> str:
        return " ".join(block.text for block in content.role)

    def needs(self, content: Any) -> Needs:
        return Needs(content.language, content.large_print)

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        return [self.game.job("sheet", content.name, character=content)]
