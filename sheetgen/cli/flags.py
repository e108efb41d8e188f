"""Give click the declared options, and those that only the command line has."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from sheetgen.building.run_options import RunOptions, choose_options, declared_options
from sheetgen.cli.messages import reporting
from sheetgen.core import limits
from sheetgen.core.options import Option
from sheetgen.core.problems import Place
from sheetgen.core.words import Values
from sheetgen.documents.hacks import is_a_hacks_file, read_hack
from sheetgen.games import DEFAULT_GAME, GAMES

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)
HOW_MANY = click.IntRange(1, limits.DOCUMENTS)
_FORMATS = ("pdf", "html", "png")


def _one_of(choices: Iterable[str]) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


class _GameType(click.Choice[str]):
    """Takes a game's name, or a hack's file."""

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(GAMES)}|FILE]"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not is_a_hacks_file(value):
            return GAMES[super().convert(value, param, ctx)]
        with reporting():
            return read_hack(Path(value), Place())


_GAME = _GameType(GAMES, case_sensitive=False)
paths = click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
game = click.option(
    "--game", type=_GAME, default=DEFAULT_GAME, show_default=True, help="Which game."
)
game_if_given = click.option(
    "--game", type=_GAME, help="The game, where the files that you give do not tell it."
)
pregens = click.option(
    "--pregens",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="Roll pregens from this file's tables. Repeat it for another game.",
)
seed = click.option("--seed", metavar="S", help="The same seed gives the same pregens.")
copies = click.option("--copies", type=HOW_MANY, default=1, metavar="N", help="How many to print.")
output = click.option(
    "-o",
    "--output",
    type=PATH,
    default="output",
    show_default=True,
    help="A folder, or a name ending in .pdf to put everything in one file.",
)
format = click.option(
    "--format", type=_one_of(_FORMATS), default="pdf", help="html works without Pango installed."
)


def declared(command: F) -> F:
    for name, (option, default) in reversed(declared_options().items()):
        if command.__name__.removesuffix("_") in option.commands:
            command = _click_option(name, option, default)(command)
    return command


def _click_option(name: str, option: Option, default: Any) -> Callable[[F], F]:
    flag = name.replace("_", "-")
    details: dict[str, Values] = {
        "choice": {"type": _one_of(option.choices()), "show_default": True},
        "choices": {"type": _one_of(option.choices()), "multiple": True},
        "flag": {"is_flag": True},
        "switch": {},
        "file": {"type": PATH, "metavar": "FILE"},
        "folder": {"type": PATH, "metavar": "DIR"},
        "count": {"type": click.IntRange(1), "metavar": "N"},
        "text": {"metavar": option.metavar},
        "texts": {"metavar": option.metavar, "multiple": True},
    }
    spelling = f"--{flag}/--no-{flag}" if option.type == "switch" else f"--{flag}"
    return click.option(spelling, default=default, help=option.help, **details[option.type])


def checked(output: Path, format: str, given: Values) -> RunOptions:
    """Return the run's options. Those that make no sense together are wrong usage."""
    ending = output.suffix.lower().removeprefix(".")
    if ending in _FORMATS and (ending, format) != ("pdf", "pdf"):
        wanted = format if ending == "pdf" else ending
        raise click.UsageError(
            f"only PDFs can go into one file; for {wanted}, use --format {wanted} and -o FOLDER"
        )
    if given.get("fillable") and format != "pdf":
        raise click.UsageError("only a PDF can be --fillable; leave out --format")
    with as_wrong_usage():
        return choose_options(**given)


def must_be_a_folder(output: Path, reason: str) -> None:
    if output.suffix.lower() in (".pdf", ".csv", ".yaml", ".yml", ".xlsx"):
        raise click.UsageError(f"{reason}; give -o a folder")


@contextmanager
def as_wrong_usage() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise click.UsageError(str(error)) from None
