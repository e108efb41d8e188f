"""What every shape has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from sheetgen.problems import Place, Report
from sheetgen.reading.nodes import Node

Schema = dict[str, Any]


@dataclass(slots=True)
class Reading:
    """A value and its parts. A part that was refused or left out has the value None.

    The good parts outlive a bad neighbor, so a rule that spans several keys is still
    checked, and the user gets every problem at once.
    """

    place: Place
    value: Any = None
    parts: dict[str | int, "Reading"] = field(default_factory=dict)

    def __getitem__(self, key: str | int) -> "Reading":
        return self.parts.get(key) or Reading(self.place)

    def good(self) -> list[Any]:
        return [part.value for part in self.parts.values() if part.value is not None]


class Shape(ABC):
    @abstractmethod
    def read(self, node: Node, label: str, report: Report) -> Reading:
        """Report whatever is wrong with `node`, calling it `label`."""

    @abstractmethod
    def write(self, value: Any) -> Any:
        """The long form, as plain data that reads back the same."""

    @abstractmethod
    def schema(self) -> Schema:
        """Every form that `read` takes."""


def any_case(word: str) -> str:
    """A pattern for a key or a choice: JSON Schema has no flag for ignoring case."""
    letters = (f"[{c}{c.upper()}]" if c.isalpha() else c for c in word)
    return "".join(letters).replace("_", "[ _-]")
