"""The shapes of single values: text, numbers, choices and dice."""

import re
from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sheetgen import limits
from sheetgen.dice import Die
from sheetgen.problems import Place, Report
from sheetgen.reading.nodes import Node, Scalar, Sequence
from sheetgen.reading.text import CONTROL, control_character, tidy
from sheetgen.shapes.shape import Reading, Schema, Shape, any_case
from sheetgen.words import fold, listed, plain, quoted, suggest

# Spreadsheets write 8 as 8.0, 8,00 or 8.00E+00. Three zeros would be a thousands mark.
_WHOLE = r"([0-9]{1,9})(?:[.,]00?)?"
_SCIENTIFIC = r"[0-9](?:[.,][0-9]{1,9})?[eE]\+0[0-9]"


def _whole(text: str) -> int | None:
    if re.fullmatch(f"{_WHOLE}|{_SCIENTIFIC}", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else None
    return None


class Mistake(Exception):
    """A value is wrong. The message gives the mend; the shape adds the place."""


class Single(Shape):
    @abstractmethod
    def parse(self, text: str, label: str, place: Place) -> object: ...

    def read(self, node: Node, label: str, report: Report) -> Reading:
        try:
            if not isinstance(node, Scalar):
                found = "a list" if isinstance(node, Sequence) else "keys and values"
                raise Mistake(
                    f"{label} takes one value, but this reads as {found}; "
                    'if it is text, put it in "quotes", or on indented lines after a |'
                )
            text = tidy(node.text).strip()
            if control := CONTROL.search(text):
                raise Mistake(control_character(control[0]))
            return Reading(node.place, self.parse(text, label, node.place))
        except Mistake as mistake:
            report.error(node.place, str(mistake))
            return Reading(node.place)

    def write(self, value: Any) -> Any:
        return value if isinstance(value, int) else str(value)


@dataclass
class Text(Single):
    most: int = limits.TEXT

    def parse(self, text: str, label: str, place: Place) -> str:
        if len(text) > self.most:
            raise Mistake(
                f"{label} is {len(text):,} characters long; shorten it to {self.most:,} or fewer"
            )
        return text

    def schema(self) -> Schema:
        # An editor takes `007` and `No` for a number and a boolean, which we keep as typed.
        return {"type": ["string", "number", "boolean"], "maxLength": self.most}


class Prose(Text):
    """Free text, which may also be written as a list of lines."""

    def read(self, node: Node, label: str, report: Report) -> Reading:
        if isinstance(node, Sequence):
            lines = [item.text for item in node.items if isinstance(item, Scalar)]
            if len(lines) == len(node.items):
                node = Scalar(node.place, "\n".join(lines))
        return super().read(node, label, report)

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"type": "array", "items": super().schema()}]}


@dataclass
class Whole(Single):
    """`rule` is the game's reason for the bounds, where it has one."""

    least: int = 0
    most: int = 999
    rule: str = ""

    def parse(self, text: str, label: str, place: Place) -> int:
        number = _whole(plain(text).removeprefix("+"))
        if number is not None and self.least <= number <= self.most:
            return number
        rule = f"{self.rule}, so " if self.rule else ""
        raise Mistake(
            f"{label} cannot be {quoted(text)}; "
            f"{rule}write a whole number from {self.least} to {self.most:,}"
        )

    def schema(self) -> Schema:
        number = {"type": "integer", "minimum": self.least, "maximum": self.most}
        return {"anyOf": [number, {"type": "string", "pattern": f"^{_WHOLE}$"}]}


class Flag(Single):
    YES = ("true", "yes", "y", "x", "on", "1")
    NO = ("false", "no", "n", "off", "0")

    def parse(self, text: str, label: str, place: Place) -> bool:
        if fold(text) not in self.YES + self.NO:
            raise Mistake(f"{label} cannot be {quoted(text)}; write true or false")
        return fold(text) in self.YES

    def schema(self) -> Schema:
        words = "|".join(map(any_case, self.YES + self.NO))
        typed = {"type": "string", "pattern": f"^({words})$"}
        return {"anyOf": [{"type": "boolean"}, {"enum": [0, 1]}, typed]}


@dataclass
class Choice(Single):
    noun: str
    options: Collection[str]

    def parse(self, text: str, label: str, place: Place) -> str:
        if fold(text) not in self.options:
            raise Mistake(f"unknown {self.noun} {quoted(text)}; {suggest(text, self.options)}")
        return fold(text)

    def schema(self) -> Schema:
        typed = {"type": "string", "pattern": f"^({'|'.join(map(any_case, self.options))})$"}
        return {"anyOf": [{"enum": list(self.options)}, typed]}


@dataclass
class OneDie(Single):
    noun: str
    dice: Collection[Die]

    def parse(self, text: str, label: str, place: Place) -> Die:
        sides = _whole(re.sub("^1? ?[dD] ?", "", plain(text)))
        if sides and Die(sides) in self.dice:
            return Die(sides)
        choices = listed(self.dice, "or")
        raise Mistake(f"{label} cannot be {quoted(text)}; {self.noun} takes {choices}")

    def schema(self) -> Schema:
        sides = [die.sides for die in self.dice]
        typed = {"type": "string", "pattern": f"^(1? ?[dD] ?)?({'|'.join(map(str, sides))})$"}
        return {"anyOf": [{"enum": [*map(str, self.dice), *sides]}, typed]}


NAME = Text(limits.NAME)
TEXT = Text()
PROSE = Prose()
FLAG = Flag()
