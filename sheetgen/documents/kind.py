"""What a kind of document gives to the rest of the program."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from sheetgen.core.wording import Title
from sheetgen.games.game import Game
from sheetgen.games.gauges import Gauge
from sheetgen.printing.jobs import RenderJob
from sheetgen.records.record import Record
from sheetgen.records.shape import Validated


@dataclass(frozen=True)
class Kind(ABC):
    """One kind of document, for one game: how it is read, listed and printed.

    `content` is what `record` built from the document.
    """

    name: ClassVar[str]  # As `Document.kind` gives it.
    # The key that marks a document as this kind. One with no such key is a character.
    marker: ClassVar[str | None]
    noun: ClassVar[str]  # For one entry of its list in `check --json`,
    list_name: ClassVar[str]  # and that list's name.
    label: ClassVar[str] = ""  # What a packet's cover calls it, unless its title says so.
    # A kind that belongs to no game allows the key `game`, and makes no use of it.
    belongs_to_game: ClassVar[bool] = True
    has_reference: ClassVar[bool] = False  # The rules may be printed on its back.
    is_cut_up: ClassVar[bool] = False  # Nothing may be printed on its back.

    game: Game

    @classmethod
    def exists_in(cls, game: Game) -> bool:
        """Whether `game` has documents of this kind."""
        return True

    @classmethod
    def is_ruled_out_by(cls, keys: Collection[str]) -> bool:
        """Whether a document with these keys is something else, though it has the marker."""
        return False

    @property
    @abstractmethod
    def record(self) -> Record:
        """Its keys and rules."""

    @abstractmethod
    def starter(self, name: str) -> dict[str, Any]:
        """The least that prints, as plain data: a new document in the editor."""

    def gauges(self, validated: Validated) -> Iterable[Gauge]:
        """The numbers that the editor draws as boxes."""
        return ()

    @abstractmethod
    def name_of(self, content: Any) -> str:
        """As `Document.name` gives it."""

    @abstractmethod
    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        """What to render for one copy of it. `party` has its game's characters in the run."""

    def about(self, content: Any) -> str:
        """A line that tells it from others in the editor's list."""
        return ""

    def title(self, content: Any) -> Title:
        """What its PDF and its bookmark are called."""
        return Title.typed(self.name_of(content))

    def copies(self, content: Any) -> int:
        """How many times its pages are printed."""
        return 1

    def size(self, content: Any) -> int:
        """How much it counts towards the limit of a run."""
        return self.copies(content)

    def entries(self, long_form: dict[str, Any]) -> list[dict[str, Any]]:
        """What it adds to its list in `check --json`."""
        return [long_form]
