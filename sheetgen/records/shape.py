"""What every shape has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.problems import Place, Report
from sheetgen.reading.nodes import Node

Schema = dict[str, Any]


@dataclass(slots=True)
class Validated:
    """A value and its parts. One that had an error, or was left out, has the value None.

    The valid parts outlive an invalid neighbor, so a rule that spans several keys is still
    checked, and the user gets every problem at once.
    """

    place: Place
    value: Any = None
    parts: dict[str | int, "Validated"] = field(default_factory=dict)

    def __getitem__(self, key: str | int) -> "Validated":
        return self.parts.get(key) or Validated(self.place.below(key))

    def valid_parts(self) -> list[Any]:
        """The values of the parts that had no error."""
        return [part.value for part in self.parts.values() if part.value is not None]


class Definitions(dict[str, Schema]):
    """A schema's `$defs`. Written out at each use, nested records would multiply its size."""

    def share(self, name: str, schema: Schema) -> Schema:
        """A reference to `schema`. Different ones that want one name are numbered."""
        unique, number = name, 1
        while self.setdefault(unique, schema) != schema:
            number += 1
            unique = f"{name}-{number}"
        return {"$ref": f"#/$defs/{unique}"}


class Shape(ABC):
    """The forms in which one sort of value may be written."""

    @abstractmethod
    def read(self, node: Node, label: str, report: Report) -> Validated:
        """Report whatever is wrong with `node`, calling it `label`."""

    @abstractmethod
    def write(self, value: Any) -> Any:
        """The long form, as plain data that reads back the same."""

    @abstractmethod
    def schema(self, definitions: Definitions) -> Schema:
        """Every form that `read` takes."""


def any_case(*words: str) -> str:
    """A pattern for these keys or choices, since JSON Schema has no flag for ignoring case."""

    def spelled(word: str) -> str:
        letters = (f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in word)
        return "".join(letters).replace("_", "[ _-]")

    return f"({'|'.join(map(spelled, words))})"
