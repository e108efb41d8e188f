"""What a game gives to the rest of the program. Its templates are in templates/<name>/."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from sheetgen.games.gauges import Gauge
from sheetgen.printing import styles
from sheetgen.printing.jobs import RenderJob
from sheetgen.printing.text.styled import StyledText
from sheetgen.reading.columns import RosterFormat
from sheetgen.reading.nodes import Mapping
from sheetgen.records.record import Key, Record, Rule
from sheetgen.records.shape import Validated


class EncounterFormat(NamedTuple):
    """What a game adds to the keys and the rules of every encounter."""

    keys: dict[str, Key]
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """One game's formats, options and helpers."""

    name: str  # As it is written in files and options.
    title: str
    package: str  # The one that holds its starter.yaml and starter.csv.
    character: Record
    roster: RosterFormat
    foe: Record
    foe_rules: tuple[Rule, ...] = ()  # These judge a whole list of foes.
    # A game that leaves one of these out has no such documents, and needs no template for them.
    item_card: Record | None = None
    encounter: EncounterFormat | None = None
    # Endless pregenerated characters, as plain data in the file format but for the name.
    pregens: Callable[[Random], Iterator[dict[str, Any]]]
    # Who a character is, in a line.
    role: Callable[[Any], StyledText] = lambda _character: ()
    # From a character as far as it is valid, so that they stay while a mistake is being corrected.
    gauges: Callable[[Validated], Iterable[Gauge]] = lambda _character: ()
    # What its templates can reach under the game's name.
    helpers: dict[str, object] = field(default_factory=dict)
    # Rewrites another program's export as one of our characters, if that is what it is.
    convert_export: Callable[[Mapping], Mapping | None] = lambda _export: None
    variants: tuple[str, ...] = ()  # The first is the default.
    # Each optional rule, with the variant that it needs.
    optional_rules: dict[str, str] = field(default_factory=dict)

    def job(self, page: str, title: str, **context: object) -> RenderJob:
        """The job of rendering one of this game's templates, such as `sheet`."""
        own = (f"{self.name}/{name}.css" for name in ("theme", "style", page))
        stylesheets = styles.designed(f"styles/{page}.css", *own)
        return RenderJob(f"{self.name}/{page}.html", stylesheets, title, context)
