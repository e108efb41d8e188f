"""Read a character's maximum, which may be left to be rolled at the table."""

from typing import Any, Final, Literal

from sheetgen.core.problems import Place
from sheetgen.core.words import fold
from sheetgen.records.scalars import Integer, InvalidValue, OutOfRange, text_like
from sheetgen.records.shape import Definitions, Schema, any_case

ROLL: Final = "roll"
Score = int | Literal["roll"]


class Maximum(Integer):
    def parse(self, text: str, label: str, place: Place) -> Any:
        if fold(text) == ROLL:
            return ROLL
        try:
            return super().parse(text, label, place)
        except OutOfRange:
            raise
        except InvalidValue as error:
            raise InvalidValue(f'{error}, or "{ROLL}" to leave it for pencil') from None

    def schema(self, definitions: Definitions) -> Schema:
        return {"anyOf": [super().schema(definitions), {"enum": [ROLL]}, text_like(any_case(ROLL))]}
