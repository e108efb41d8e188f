"""Define a document: one validated character, list of foes, handout or the like."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Place
from sheetgen.core.words import Names, Values
from sheetgen.documents.kind import Kind


@dataclass(frozen=True)
class Document:
    """Holds what `load` read. Only `kind`, `game`, `name` and `to_dict` are public."""

    kind: str
    game: str | None
    name: str
    content: Any = field(repr=False)
    tables: Names = field(repr=False)  # A character's own, or those that it is meant for.
    # Where each top-level key was written, and under "" the document itself.
    places: dict[str, Place] = field(repr=False, compare=False)
    # Its kind, in the game whose pages it prints on.
    printed_as: Kind = field(repr=False)

    def to_dict(self) -> Values:
        written = self.printed_as.record.write(self.content)
        return {"game": self.game, **written} if self.game else written

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.places[""])


def check_size(documents: Iterable[Document], reason: str = "") -> None:
    """Raise SheetgenError at the document that takes a run past its limit, counting copies."""
    size = 0
    for document in documents:
        size += document.printed_as.size(document.content)
        if size > limits.DOCUMENTS:
            raise document.place_of("copies").fatal(reason + limits.TOO_MANY_DOCUMENTS)
