"""Define what a game gives to the rest of the program. Its templates are in templates/<name>/."""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, cast

from sheetgen.core.words import Names, Texts, Values
from sheetgen.games.gauges import Gauge
from sheetgen.games.rosters import roster_format
from sheetgen.printing import styles
from sheetgen.printing.jobs import GameTerms, RenderJob
from sheetgen.reading.nodes import Mapping
from sheetgen.reading.rosters.columns import RosterFormat
from sheetgen.records.record import Keys, Offered, Record, Rule
from sheetgen.records.shape import Validated


class ListFormat(NamedTuple):
    """Holds what a game adds to a document that has a list of foes."""

    keys: Keys
    rules: tuple[Rule, ...] = ()
    # The editor offers these names, by the path of the key that takes them.
    choices: Callable[[Validated], Offered] = lambda _document: {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """A game needs only the first five fields, and a few templates: see docs/architecture.md."""

    name: str  # Files and options have this name. A hack has that of the game it is built on.
    title: str
    package: str  # This package holds its starter.yaml and starter.csv, and any pregens.yaml.
    character: Record  # Its model extends BaseCharacter.
    foe: Record  # Its model extends BaseFoe.

    # A file of foes and an encounter both have this. A foe has each of its keys too, as a mapping.
    foe_list: ListFormat = field(default_factory=lambda: ListFormat({}))
    # A game that leaves one of these out has no such documents, and needs no template for them.
    item_card: Record | None = None
    encounter: ListFormat | None = None
    # This rolls a pregen's scores, given the stats that it already has.
    scores: Callable[[Random, Values], Values] | None = None
    # A roster in another language has these headings for the stats.
    foreign_headings: Callable[[], Texts] = dict
    # These come from a document as far as it is valid, so that a mistake does not hide them.
    gauges: Callable[[Validated], Iterable[Gauge]] = lambda _document: ()
    # The reference behind a character's sheet is given these values.
    house_rules: Callable[[Any], dict[str, object]] = lambda _character: {}
    # This rewrites another program's export as one of our characters, if that is what it is.
    convert_export: Callable[[Mapping], Mapping | None] = lambda _export: None
    # Its templates reach these modules as `game.rules` and so on, and its terms as `terms`.
    helpers: tuple[ModuleType, ...] = ()
    terms: GameTerms | None = None
    variants: Names = ()  # The first is the default.
    # This has each optional rule, with the variant that it needs.
    optional_rules: Texts = field(default_factory=dict)

    # Only a hack has these.
    file: Path | None = None
    starters: Texts = field(default_factory=dict)  # By the ending of their files.
    more_styles: Names = ()
    has_rules: bool = True
    pages_instead: Texts = field(default_factory=dict)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.name, self.terms) == (other.name, other.terms)

    def __hash__(self) -> int:
        return hash((self.name, self.terms))

    def as_named_in(self, folder: Path) -> str:
        """Return the `game` of a file in `folder`."""
        return Path(os.path.relpath(self.file, folder)).as_posix() if self.file else self.name

    def starter(self, ending: str) -> str:
        """Return what `sheetgen new` writes, once NAME and GAME are filled in."""
        own = self.starters.get(ending)
        return own or (files(self.package) / f"starter.{ending}").read_text("utf-8")

    @property
    def stats(self) -> Collection[str]:
        return cast(Record, self.character.keys["stats"].shape).keys

    @cached_property
    def roster(self) -> RosterFormat:
        return roster_format(self.title, self.character, self.foreign_headings)

    def job(self, page: str, title: str, **context: object) -> RenderJob:
        """Make the job of rendering one of this game's pages, such as `sheet`."""
        page = self.pages_instead.get(page, page)
        own = (f"{self.name}/{name}.css" for name in ("theme", "style", page))
        of_foes = ["styles/entry.css"] if page in ("encounter", "list", "door") else []
        stylesheets = styles.designed(*of_foes, f"styles/{page}.css", *own, *self.more_styles)
        return RenderJob(f"{page}.html", stylesheets, title, context, self.name, self.terms)
