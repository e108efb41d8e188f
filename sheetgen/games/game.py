"""What a game gives to the rest of the program. Its templates are in templates/<name>/."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from sheetgen import limits
from sheetgen.reading.nodes import Mapping
from sheetgen.shapes.lists import ListOf, Named
from sheetgen.shapes.records import Key, Record, Rule
from sheetgen.shapes.scalars import Whole

COPIES = Whole(1, limits.DOCUMENTS)


@dataclass(frozen=True)
class Game:
    name: str
    character: Record
    foe: Record
    # Endless pregenerated characters, as plain data in the file format but for the name.
    pregens: Callable[[Random], Iterator[dict[str, Any]]]
    # What its templates can reach under the game's name.
    helpers: dict[str, object]
    foe_rules: tuple[Rule, ...] = ()  # These judge a whole list of foes.
    # Rewrites another program's export as one of our characters, if that is what it is.
    adopt: Callable[[Mapping], Mapping | None] = lambda _: None
    # The first is the default. Each optional rule names the variant that it needs.
    variants: tuple[str, ...] = ()
    optional_rules: dict[str, str] = field(default_factory=dict)

    @property
    def foes(self) -> Record:
        foes = ListOf(Named(self.foe, "notes"), limits.DOCUMENTS)
        keys = {"foes": Key(foes, "the foes to print cards for", required=True)}
        return Record("a file of foes", keys, rules=self.foe_rules)
