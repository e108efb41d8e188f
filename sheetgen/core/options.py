"""Declare an option once, as a dataclass field, for every front."""

import dataclasses
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from sheetgen.core.words import Names, Values, argument_text, listed, normalized

# The commands that print pages.
PRINTING = ("build", "blank", "reference")

# A flag is off unless given. A switch is on, off, or left for us to decide.
ValueType = Literal[
    "choice", "choices", "flag", "switch", "file", "folder", "count", "text", "texts"
]


@dataclass(frozen=True)
class Option:
    type: ValueType
    help: str
    commands: Names = PRINTING
    # A function, since some choices depend on the table of games.
    choices: Callable[[], Collection[str]] = tuple
    # What the editor calls a choice, where its own spelling says too little.
    names: Callable[[], Mapping[str, str]] = dict
    metavar: str = "TEXT"  # How the help shows a text.

    def convert(self, name: str, value: Any) -> Any:
        """Return `value` as its field holds it. Raise ValueError if it makes no sense."""
        match self.type:
            case "choice":
                return self.choose(name, value)
            case "choices":
                values = [value] if isinstance(value, str) else value
                chosen = {self.choose(name, each) for each in values}
                return tuple(sorted(chosen))
            case "folder" if value and not Path(value).is_dir():
                raise ValueError(f'there is no folder of {name} called "{value}"')
            case "file" | "folder":
                return Path(value) if value else None
            case "text":
                return _one_line(value)
            case "texts":
                texts = [value] if isinstance(value, str | int) else value
                return tuple(_one_line(str(text)) for text in texts)
            case "count" if value < 1:
                raise ValueError(f"{name} must be 1 or more")
        return value

    def choose(self, name: str, value: str) -> str:
        if value.lower() not in self.choices():
            raise ValueError(f'{name} cannot be "{value}"; use {listed(self.choices(), "or")}')
        return value.lower()


def option(type: ValueType, help: str, default: Any = None, **details: Any) -> Any:
    return dataclasses.field(default=default, metadata={"option": Option(type, help, **details)})


def options_of(model: type) -> dict[str, tuple[Option, Any]]:
    return {
        field.name: (field.metadata["option"], field.default)
        for field in dataclasses.fields(model)
        if "option" in field.metadata
    }


def values_for(model: type, given: Values) -> Values:
    """Convert those of the `given` values that `model` declares. None leaves the default."""
    return {
        name: declared.convert(name, given[name])
        for name, (declared, _) in options_of(model).items()
        if given.get(name) is not None
    }


def _one_line(text: str) -> str:
    return " ".join(normalized("NFC", argument_text(text)).split())
