"""`sheetgen generate`: the game rolls the characters, and this names and writes them."""

import secrets
from collections.abc import Iterator
from pathlib import Path
from random import Random

from sheetgen.authoring.yaml_text import yaml_text
from sheetgen.building.names import slug
from sheetgen.building.writing import write_new
from sheetgen.games import GAMES
from sheetgen.games.tables import shuffled, table
from sheetgen.problems import Report


def draw_seed() -> str:
    return str(secrets.randbelow(1_000_000))


def write_pregens(game: str, count: int, seed: str, folder: Path, report: Report) -> list[Path]:
    random = Random(f"{game} {seed}".encode(errors="replace"))
    made = zip(range(1, count + 1), _names(random), GAMES[game].pregens(random), strict=False)
    # Numbered, so that the folder prints in this order and each party stays together.
    files = {
        folder / f"{number:0{len(str(count))}}-{slug(name)}.yaml": yaml_text(
            {"game": game, "name": name, **character}
        ).encode()
        for number, name, character in made
    }
    return write_new(files, report)


def _names(random: Random) -> Iterator[str]:
    """Every pairing once, in an order that keeps both halves from repeating at one table."""
    names = table(__package__, "names.yaml")
    given, family = (shuffled(names[half].split(), random) for half in ("given", "family"))
    for shift in range(len(family)):
        for index, first in enumerate(given):
            yield f"{first} {family[(index + shift) % len(family)]}"
