"""Read single values: text, numbers, choices and dice."""

import re
from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sheetgen.core import limits
from sheetgen.core.dice import DIE_LETTERS, Die, Roll
from sheetgen.core.languages import language_called, languages
from sheetgen.core.problems import Report
from sheetgen.core.seating import table_number
from sheetgen.core.words import fold, listed, plain, quoted, suggest
from sheetgen.reading.nodes import Node, Scalar, Sequence
from sheetgen.reading.text import CONTROL, control_character, tidy
from sheetgen.records.shape import Shape, Validated

# Spreadsheets write 8 as 8.0, 8,00 or 8.00E+00. Three zeros would be a thousands mark.
_INTEGER = r"[+-]?[0-9]{1,9}(?:[.,]00?)?"
_BEFORE_SIDES = f"1? ?[{DIE_LETTERS}] ?"
_SCIENTIFIC = r"[0-9](?:[.,][0-9]{1,9})?[eE]\+0[0-9]"
# `1,200` and `1.200` are the same, but `1.000` might be 1.
_THOUSANDS = r"[+-]?[1-9][0-9]{0,2}(?:(?:[, '’][0-9]{3}){1,2}|\.(?!000)[0-9]{3})"


def _integer(text: str) -> int | None:
    if re.fullmatch(_THOUSANDS, text):
        return int(re.sub("[^0-9-]", "", text))
    if not re.fullmatch(f"{_INTEGER}|{_SCIENTIFIC}", text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None


class InvalidValue(Exception):
    """Raised by `parse` with how to fix it. `read` adds the place, and reports it as an error."""


class OutOfRange(InvalidValue):
    """Raised for a value that makes sense, but breaks a rule. At a lenient place it is kept."""

    def __init__(self, message: str, value: int) -> None:
        super().__init__(message)
        self.value = value


class ScalarShape(Shape):
    @abstractmethod
    def parse(self, text: str, label: str) -> object: ...

    def read(self, node: Node, label: str, report: Report) -> Validated:
        try:
            return Validated(node.place, self.parse(_text_of(node, label), label))
        except OutOfRange as error:
            report.broken_rule(node.place, str(error))
            return Validated(node.place, error.value if node.place.lenient else None)
        except InvalidValue as error:
            report.error(node.place, str(error))
            return Validated(node.place)

    def write(self, value: Any) -> Any:
        return value if type(value) in (int, bool) else str(value)


def _text_of(node: Node, label: str) -> str:
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Sequence) else "keys and values"
        raise InvalidValue(
            f"{label} takes one value, but this reads as {found}; "
            'if it is text, put it in "quotes", or on indented lines after a |'
        )
    text = tidy(node.text).strip()
    if control := CONTROL.search(text):
        raise InvalidValue(control_character(control[0]))
    return text


@dataclass
class Text(ScalarShape):
    most: int = limits.TEXT

    def parse(self, text: str, label: str) -> str:
        if len(text) > self.most:
            raise InvalidValue(
                f"{label} is {len(text):,} characters long; shorten it to {self.most:,} or fewer"
            )
        return text


class Prose(Text):
    """Takes free text, which may also be written as a list of lines."""

    def read(self, node: Node, label: str, report: Report) -> Validated:
        if isinstance(node, Sequence):
            lines = [item.text for item in node.items if isinstance(item, Scalar)]
            if len(lines) == len(node.items):
                node = Scalar(node.place, "\n".join(lines))
        return super().read(node, label, report)


class NameList(Prose):
    """Takes a list of names, or a text with one on each line."""

    def parse(self, text: str, label: str) -> Any:
        lines = super().parse(text, label).split("\n")
        return tuple(filter(None, (name.strip() for line in lines for name in self.split(line))))

    def split(self, line: str) -> list[str]:
        return [line]

    def write(self, value: Any) -> list[str]:
        return list(value)


class TableNames(NameList):
    """Takes one table or a list. Numbered ones may also stand between commas: `5, 6`."""

    def split(self, line: str) -> list[str]:
        parts = line.split(",")
        return parts if all(map(table_number, parts)) else [line]


@dataclass
class Integer(ScalarShape):
    """Takes a whole number. `rule` is the game's reason for the bounds, where it has one."""

    least: int = 0
    most: int = 999
    rule: str = ""

    def parse(self, text: str, label: str) -> int:
        number = _integer(plain(text))
        if number is not None and self.least <= number <= self.most:
            return number
        reason = f"{self.rule}, so " if self.rule else ""
        message = (
            f"{label} cannot be {quoted(text)}; "
            f"{reason}write a whole number from {self.least} to {self.most:,}"
        )
        if number is None:
            raise InvalidValue(message)
        raise OutOfRange(message, number)


class Rolled(int):
    """Counts as the most that its roll can give, and prints as that roll."""

    roll: Roll

    def __repr__(self) -> str:
        return str(self.roll)


@dataclass
class OrDice(ScalarShape):
    """Takes a number, or dice such as `3d6` that cannot give too large a one."""

    number: ScalarShape

    def parse(self, text: str, label: str) -> object:
        if not (roll := Roll.of(plain(text))):
            return self.number.parse(text, label)
        self.number.parse(str(roll.most), f"the most of {label}")
        rolled = Rolled(roll.most)
        rolled.roll = roll
        return rolled


@dataclass
class Flag(ScalarShape):
    is_on_unless_given: bool = False

    YES = ("true", "yes", "y", "x", "on", "1")
    NO = ("false", "no", "n", "off", "0")

    def parse(self, text: str, label: str) -> bool:
        if fold(text) not in self.YES + self.NO:
            raise InvalidValue(f"{label} cannot be {quoted(text)}; write true or false")
        return fold(text) in self.YES


@dataclass
class Choice(ScalarShape):
    noun: str
    options: Collection[str]
    others: str = ""  # This ends the advice, where something else is allowed too.

    def parse(self, text: str, label: str) -> str:
        if fold(text) not in self.options:
            fix = suggest(text, self.options, self.others)
            raise InvalidValue(f"unknown {self.noun} {quoted(text)}; {fix}")
        return fold(text)


class Language(Choice):
    def parse(self, text: str, label: str) -> str:
        return language_called(text) or super().parse(text, label)


@dataclass
class OneDie(ScalarShape):
    """Takes a die, written `d8`, `1D8` or `8`."""

    noun: str
    dice: Collection[Die]

    def parse(self, text: str, label: str) -> Die:
        sides = _integer(re.sub(f"^{_BEFORE_SIDES}", "", plain(text)))
        if sides and Die(sides) in self.dice:
            return Die(sides)
        raise InvalidValue(
            f"{label} cannot be {quoted(text)}; {self.noun} takes {listed(self.dice, 'or')}"
        )


NAME = Text(limits.NAME)
TEXT = Text()
PROSE = Prose()
LANGUAGE = Language("language", languages())
FLAG = Flag()
FLAG_ON = Flag(is_on_unless_given=True)
COPIES = Integer(1, limits.DOCUMENTS)
