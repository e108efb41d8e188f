"""Declare the options of a run, and check them once for every front."""

from dataclasses import dataclass
from typing import Any

from sheetgen.core.languages import ENGLISH
from sheetgen.core.options import Option, option, options_of, values_for
from sheetgen.core.words import Names
from sheetgen.documents.loading import read_options
from sheetgen.games.rule_options import RuleOptions
from sheetgen.printing.page_options import PageOptions, default_paper, from_the_environment
from sheetgen.reading.rosters.read_options import ReadOptions

_BUILD = ("build",)


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    """Holds every option of a run. `pages` and `rules` have those that a renderer needs."""

    pages: PageOptions
    rules: RuleOptions
    reading: ReadOptions
    reference: str = option(
        "choice",
        "The rules page: behind each sheet, once for each game, or not at all.",
        default="each",
        commands=_BUILD,
        choices=lambda: ("each", "once", "none"),
        names=lambda: {"each": "Rules behind each", "once": "Rules once", "none": "No rules"},
    )
    party: bool = option(
        "flag", "Add the GM's overview of the characters.", default=False, commands=_BUILD
    )
    packets: bool = option(
        "flag",
        "Group the run by table, each with a cover, its overview and its adventure.",
        default=False,
        commands=_BUILD,
    )
    table: Names = option(
        "texts",
        "Print only that table's share. Repeat it for more.",
        default=(),
        commands=_BUILD,
        metavar="NAME",
    )
    only: Names = option(
        "texts",
        "Print only the characters, foes, items, encounters and handouts of that name. "
        "Repeat it for more.",
        default=(),
        commands=_BUILD,
        metavar="NAME",
    )
    tents: bool = option(
        "flag", "Add a fold-over name card for each character.", default=False, commands=_BUILD
    )
    menu: bool = option(
        "flag", "Add a page from which to pick a character.", default=False, commands=_BUILD
    )
    door_list: bool = option(
        "flag",
        "Add a list of an event's players from A to Z, and of its tables.",
        default=False,
        commands=_BUILD,
    )
    duplex: bool | None = option(
        "switch",
        "In one file, start each document on a fresh sheet of paper. "
        "On by default, while the rules are behind each sheet.",
        commands=("build", "blank"),
    )
    jobs: int | None = option(
        "count",
        "Worker processes. By default, as many as the cores and the batch make worthwhile.",
        commands=_BUILD,
    )
    strict: bool = option(
        "flag", "Count warnings as errors.", default=False, commands=("build", "check")
    )

    def __post_init__(self) -> None:
        if self.only and self.packets:
            raise ValueError("a packet has all that its table needs; leave out only, or packets")


def declared_options() -> dict[str, tuple[Option, Any]]:
    models = (PageOptions, RuleOptions, RunOptions, ReadOptions)
    return {name: each for model in models for name, each in options_of(model).items()}


def choose_options(**given: Any) -> RunOptions:
    """Make the options, passing over other keywords. Raise ValueError for a senseless choice."""
    given["paper"] = given.get("paper") or default_paper()
    given["language"] = given.get("language") or from_the_environment("language") or ENGLISH
    return RunOptions(
        pages=PageOptions(**values_for(PageOptions, given)),
        rules=RuleOptions(**values_for(RuleOptions, given)),
        reading=read_options(**given),
        **values_for(RunOptions, given),
    )
