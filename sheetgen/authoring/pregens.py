"""For `sheetgen generate` the game rolls the characters, and this names and writes them."""

import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from sheetgen.authoring.yaml_text import yaml_text
from sheetgen.building.names import slug
from sheetgen.building.writing import write_new
from sheetgen.core.problems import Place, Report
from sheetgen.games.game import Game
from sheetgen.games.random_tables import shuffled, table
from sheetgen.printing.seating import table_key


def draw_seed() -> str:
    return str(secrets.randbelow(1_000_000))


def write_pregens(
    game: Game, seats: Sequence[dict[str, str]], seed: str, folder: Path, report: Report
) -> list[Path]:
    """Write a character for each of the `seats`, which has the keys to keep. Returns the paths."""
    digits = len(str(len(seats)))
    # Characters in a row make a party, so each table's are drawn together.
    by_table = sorted(range(len(seats)), key=lambda row: table_key(seats[row].get("table", "")))
    drawn = dict(zip(by_table, named_pregens(game, seed), strict=False))
    files = {}
    for row, seat in enumerate(seats):
        character = {"game": game.name, "name": drawn[row]["name"], **seat} | drawn[row]
        # Numbered, so that the folder prints in this order and each party stays together.
        name = f"{row + 1:0{digits}}-{slug(character['name'])}.yaml"
        files[folder / name] = yaml_text(character).encode()
    return write_new(files, report)


def named_pregens(game: Game, seed: str) -> Iterator[dict[str, Any]]:
    """Yield characters in the file format. No two have one name."""
    if game.pregens is None:
        raise Place().fatal(f"{game.title} has no pregenerated characters; write your own")
    random = Random(f"{game.name} {seed}".encode(errors="replace"))
    for name, character in zip(_names(random), game.pregens(random), strict=False):
        yield {"game": game.name, "name": name, **character}


def _names(random: Random) -> Iterator[str]:
    """Every pairing comes once, in an order that keeps both halves from repeating at one table."""
    names = table(__package__, "names.yaml")
    given = shuffled(names["given"].split(), random)
    family = shuffled(names["family"].split(), random)
    for shift in range(len(family)):
        for index, first in enumerate(given):
            yield f"{first} {family[(index + shift) % len(family)]}"
