"""The printing options, checked once for both the command line and the Python API."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from sheetgen.games import GAMES
from sheetgen.printing.look import PAPERS, Look, default_paper
from sheetgen.words import listed

REFERENCES = ("each", "once", "none")
FORMATS = ("pdf", "html", "png")
VARIANTS = tuple(variant for game in GAMES.values() for variant in game.variants)
OPTIONAL_RULES = {r: needs for game in GAMES.values() for r, needs in game.optional_rules.items()}

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Options:
    look: Look
    reference: str
    party: bool
    duplex: bool
    jobs: int | None


def choose(
    *,
    paper: str | None = None,
    variant: str = VARIANTS[0],
    optional_rule: str | Iterable[str] = (),
    fillable: bool = False,
    css: StrPath | None = None,
    templates: StrPath | None = None,
    reference: str = "each",
    party: bool = False,
    duplex: bool | None = None,
    jobs: int | None = None,
) -> Options:
    """Raises ValueError for a choice that makes no sense."""
    paper = _one_of("paper" if paper else "SHEETGEN_PAPER", paper or default_paper(), PAPERS)
    variant = _one_of("variant", variant, VARIANTS)
    reference = _one_of("reference", reference, REFERENCES)
    wanted = [optional_rule] if isinstance(optional_rule, str) else optional_rule
    rules = sorted({_one_of("an optional rule", rule, OPTIONAL_RULES) for rule in wanted})
    for rule in rules:
        if (needs := OPTIONAL_RULES[rule]) != variant:
            raise ValueError(f'the optional rule "{rule}" needs --variant {needs}')
    if jobs is not None and jobs < 1:
        raise ValueError("jobs must be 1 or more")
    if templates and not Path(templates).is_dir():
        raise ValueError(f'there is no folder of templates called "{templates}"')
    files = (Path(path) if path else None for path in (css, templates))
    look = Look(paper, variant, tuple(rules), fillable, *files)
    return Options(look, reference, party, reference == "each" if duplex is None else duplex, jobs)


def template_helpers() -> dict[str, object]:
    return {game.name: SimpleNamespace(**game.helpers) for game in GAMES.values()}


def _one_of(what: str, value: str, choices: Collection[str]) -> str:
    if value.lower() not in choices:
        raise ValueError(f'{what} cannot be "{value}"; use {listed(choices, "or")}')
    return value.lower()
