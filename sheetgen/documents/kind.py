"""Define what each kind of document gives to the rest of the program."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from sheetgen.core.wording import Title
from sheetgen.core.words import Entries, Values
from sheetgen.games.game import Game
from sheetgen.printing.jobs import Needs, RenderJob
from sheetgen.records.record import Offered, Record
from sheetgen.records.shape import Validated


@dataclass(frozen=True)
class Kind(ABC):
    """A kind says how one game's documents of that kind are read, listed and printed.

    `content` is what `record` built from the document.
    """

    name: ClassVar[str]  # A key of this name marks a document as this kind, but for a character.
    noun: ClassVar[str]  # For one entry of its list in `check --json`,
    list_name: ClassVar[str]  # and that list's name.
    label: ClassVar[str] = ""  # What a packet's cover calls it, unless its title says so.
    # A kind that belongs to no game allows the key `game`, and makes no use of it.
    belongs_to_game: ClassVar[bool] = True
    has_reference: ClassVar[bool] = False  # The rules may be printed on its back.
    has_entries: ClassVar[bool] = False  # It is a list of foes or items, under its own name.

    game: Game

    @classmethod
    def exists_in(cls, game: Game) -> bool:
        return True

    @classmethod
    def is_ruled_out_by(cls, keys: Collection[str]) -> bool:
        """Tell whether these keys make a document something else, though it has the marker."""
        return False

    @property
    @abstractmethod
    def record(self) -> Record: ...

    @abstractmethod
    def starter(self, name: str) -> Values:
        """Return the least that prints, as plain data, for a new document in the editor."""

    def game_of(self, content: Any) -> Game:
        """Return the game whose pages it prints with."""
        return self.game

    def choices(self, validated: Validated) -> Offered:
        """Return the names that the editor offers, by the key that takes them."""
        return {}

    def name_of(self, content: Any) -> str:
        return str(content[self.name])

    def jobs(self, content: Any, party: Sequence[Any]) -> list[RenderJob]:
        """Return what to render for one copy. `party` has its game's characters in the run."""
        return []

    def about(self, content: Any) -> str:
        """Return a line that tells it from others in the editor's list."""
        return ""

    def title(self, content: Any) -> Title:
        name = self.name_of(content)
        return Title(name, name)

    def names(self, content: Any) -> list[str]:
        """Return the names that --only finds in it."""
        return [self.name_of(content)]

    def only(self, content: Any, names: Collection[str]) -> Any:
        """Return the part of it that has one of these folded names."""
        return content

    def needs(self, content: Any) -> Needs:
        return Needs()

    def copies(self, content: Any) -> int:
        return 1

    def size(self, content: Any) -> int:
        """Return how much it counts towards the limit of a run."""
        return self.copies(content)

    def entries(self, long_form: Values) -> Entries:
        """Return what it adds to its list in `check --json`."""
        return [long_form]
