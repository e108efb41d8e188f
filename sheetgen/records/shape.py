"""Define a shape: the forms in which one sort of value may be written."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.problems import Place, Report
from sheetgen.reading.nodes import Node


@dataclass(slots=True)
class Validated:
    """Holds a value and its parts. One that had an error, or was left out, has the value None.

    The valid parts outlive an invalid neighbor, so a rule that spans several keys is still
    checked, and the user gets every problem at once.
    """

    place: Place
    value: Any = None
    parts: dict[str | int, "Validated"] = field(default_factory=dict)

    def __getitem__(self, key: str | int) -> "Validated":
        return self.parts.get(key) or Validated(self.place.below(key))

    def valid_parts(self) -> list[Any]:
        return [part.value for part in self.parts.values() if part.value is not None]


class Shape(ABC):
    @abstractmethod
    def read(self, node: Node, label: str, report: Report) -> Validated: ...

    @abstractmethod
    def write(self, value: Any) -> Any:
        """Return the long form, as plain data that reads back the same."""
