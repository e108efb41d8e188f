"""Hold what the user has chosen for an import, and what then becomes of each document."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from sheetgen.authoring.stored import Stored
from sheetgen.core.words import Values, fold
from sheetgen.documents.kind import Kind
from sheetgen.games.game import Game
from sheetgen.importing.merging import Difference

# One that is `left out` was deleted or unticked. One that is `absent` has left its source. A
# played sheet is `unclaimed` if it cannot be told whose it is.
State = Literal["new", "pregen", "changed", "same", "left out", "absent", "unclaimed"]


class Choices(NamedTuple):
    seed: str
    update: bool
    columns: Sequence[str] = ()
    game: Game | None = None
    pregens: Sequence[Path] = ()
    # Only the editor offers these. Each goes by an `id`.
    ticks: Mapping[str, bool] = {}
    taken: Collection[str] = ()  # The conflicts in which the source's value is wanted.
    files: Mapping[str, str] = {}  # The character that a played sheet is for.


class Tick(NamedTuple):
    """Says whether a foe, an item or a whole character is imported."""

    id: str
    entry: Any
    is_on: bool


@dataclass
class Result:
    id: str
    kind: Kind
    values: Values
    path: Path | None
    state: State
    made: list[Difference] = field(default_factory=list)
    kept: list[Difference] = field(default_factory=list)  # The file keeps its own value.
    ticks: dict[str, Tick] = field(default_factory=dict)  # By the name of each entry.
    tables: list[str] = field(default_factory=list)  # Those that have to be printed again.
    candidates: list[Stored] = field(default_factory=list)  # A played sheet may be one of these.
    has_changed_meanwhile: bool = False  # It is left out, and the source has changed it since.

    def is_ticked(self, difference: Difference) -> bool:
        """Tell whether the character, or the foe or item, that it belongs to is imported."""
        way = difference.way
        tick = self.ticks.get(fold(way[1]) if way[1:] and way[0] == self.kind.name else "")
        return tick is None or tick.is_on

    def sort_out(self, differences: Iterable[Difference], choices: Choices) -> list[Difference]:
        """Return the differences that are to be made, and add the others to those `kept`."""
        made = []
        for each in differences:
            is_wanted = not each.is_conflict or self.id_of(each) in choices.taken
            if is_wanted and self.is_ticked(each):
                made.append(each)
            elif each.is_conflict or each.edit.action != "insert":
                self.kept.append(each)
        return made

    def id_of(self, difference: Difference) -> str:
        return f"{self.id} {difference.where}"
