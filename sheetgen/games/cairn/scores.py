"""Read a character's maximum, which may be left to be rolled at the table."""

from typing import Any, Final, Literal

from sheetgen.core.words import fold
from sheetgen.records.scalars import Integer, InvalidValue, OutOfRange

ROLL: Final = "roll"
Score = int | Literal["roll"]


class Maximum(Integer):
    def parse(self, text: str, label: str) -> Any:
        if fold(text) == ROLL:
            return ROLL
        try:
            return super().parse(text, label)
        except OutOfRange:
            raise
        except InvalidValue as error:
            raise InvalidValue(f'{error}, or "{ROLL}" to leave it for pencil') from None
