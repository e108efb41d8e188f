"""A validated document: one character, one list of foes or one handout."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sheetgen.games import GAMES
from sheetgen.handout import HANDOUT
from sheetgen.problems import Place
from sheetgen.shapes.records import Record

Kind = Literal["character", "foes", "handout"]


def shape_of(kind: Kind, game: str | None) -> Record:
    if kind == "handout" or game is None:
        return HANDOUT
    return GAMES[game].foes if kind == "foes" else GAMES[game].character


@dataclass(frozen=True)
class Document:
    """Made by `load`. Only `kind`, `game`, `name` and `to_dict` are public."""

    kind: Kind
    game: str | None
    name: str
    content: Any = field(repr=False)
    # Where each top-level key was written, and under "" the document itself.
    places: dict[str, Place] = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The document in the long form of its file format."""
        written = shape_of(self.kind, self.game).write(self.content)
        return {"game": self.game, **written} if self.game else written

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.places[""])

    @property
    def copies(self) -> int:
        if self.kind == "foes":
            return sum(foe.count for foe in self.content["foes"])
        return int(self.content.copies) if self.kind == "handout" else 1
