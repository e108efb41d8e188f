"""Print a player's character as its game's sheet."""

from collections.abc import Sequence
from typing import Any

import yaml

from sheetgen.core.wording import N_
from sheetgen.core.words import Values, fold
from sheetgen.documents.kind import Kind
from sheetgen.printing.jobs import Needs, RenderJob
from sheetgen.records.record import Record


class CharacterKind(Kind):
    name = "character"
    noun = "character"
    list_name = "characters"
    label = N_("Character")
    has_reference = True

    @property
    def record(self) -> Record:
        return self.game.character

    def starter(self, name: str) -> Values:
        example = yaml.load(self.game.starter("yaml"), yaml.BaseLoader)
        record = self.record
        keys = {record.names.get(fold(key)): value for key, value in example.items()}
        keys["name"] = name
        return {key: keys[key] for key in record.keys if record.keys[key].required}

    def name_of(self, content: Any) -> str:
        return str(content.name)

    def about(self, content: Any) -> str:
        return " ".join(block.text for block in content.role)

    def needs(self, content: Any) -> Needs:
        return Needs(content.language, content.large_print)

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        return [self.game.job("sheet", content.name, character=content)]
