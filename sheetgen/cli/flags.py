"""The options that several commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from sheetgen import limits
from sheetgen.building.options import FORMATS, OPTIONAL_RULES, VARIANTS, Options, choose
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.printing.look import PAPERS

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)
HOW_MANY = click.IntRange(1, limits.DOCUMENTS)


def one_of(choices: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


paths = click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
game = click.option(
    "--game", type=one_of(GAMES), default=DEFAULT_GAME, show_default=True, help="Which game."
)
strict = click.option("--strict", is_flag=True, help="Count warnings as errors.")
copies = click.option("--copies", type=HOW_MANY, default=1, metavar="N", help="How many to print.")
fillable = click.option("--fillable", is_flag=True, help="Make what is empty into form fields.")
duplex = click.option(
    "--duplex/--no-duplex",
    default=None,
    help="In one file, start each document on a fresh sheet of paper. "
    "On by default, while the rules are behind each sheet.",
)
_PRINTING = (
    click.option(
        "-o",
        "--output",
        type=PATH,
        default="output",
        show_default=True,
        help="A folder, or a name ending in .pdf to put everything in one file.",
    ),
    click.option(
        "--paper",
        type=one_of(PAPERS),
        help="By default SHEETGEN_PAPER, else the size that your country uses.",
    ),
    click.option(
        "--format", type=one_of(FORMATS), default="pdf", help="html works without Pango installed."
    ),
    click.option(
        "--variant",
        type=one_of(VARIANTS),
        default=VARIANTS[0],
        show_default=True,
        help="Cairn's defense rules.",
    ),
    click.option(
        "--optional-rule",
        type=one_of(OPTIONAL_RULES),
        multiple=True,
        help="Needs --variant active. Repeat it for both.",
    ),
    click.option("--css", type=PATH, metavar="FILE", help="Extra styles."),
    click.option("--templates", type=PATH, metavar="DIR", help="Templates that replace ours."),
)


def printing(command: F) -> F:
    for option in reversed(_PRINTING):
        command = option(command)
    return command


def checked(output: Path, format: str, choices: dict[str, Any]) -> Options:
    ending = output.suffix.lower()[1:]
    if ending in FORMATS and (ending, format) != ("pdf", "pdf"):
        wanted = format if ending == "pdf" else ending
        raise click.UsageError(
            f"only PDFs can go into one file; for {wanted}, use --format {wanted} and -o FOLDER"
        )
    if choices.get("fillable") and format != "pdf":
        raise click.UsageError("only a PDF can be --fillable; leave out --format")
    try:
        return choose(**choices)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
