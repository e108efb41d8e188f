"""Name the pregens that a game rolls, deal them to players, and write them."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from pathlib import Path
from random import Random
from typing import Any

from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.core.files.naming import slug
from sheetgen.core.files.writing import write_new
from sheetgen.core.problems import Place, Report
from sheetgen.core.seating import TableKey, Tables, table_key
from sheetgen.core.words import fold
from sheetgen.games import GAMES
from sheetgen.games.game import Game
from sheetgen.games.random_tables import shuffled, table

Character = dict[str, Any]  # This is plain data, in the file format.
# Every game has more concepts than this.
_UNLIKE_IN_A_ROW = 12


def draw_seed() -> str:
    return str(secrets.randbelow(1_000_000))


def write_pregens(
    seats: Sequence[Character], seed: str, folder: Path, report: Report
) -> list[Path]:
    """Write a character for each of the `seats`. Returns the paths."""
    digits = len(str(len(seats)))
    files = {}
    for number, character in enumerate(dealt(seats, seed), 1):
        # Numbered, so that the folder prints in this order and each party stays together.
        name = f"{number:0{digits}}-{slug(character['name'])}.yaml"
        files[folder / name] = as_a_file(character).encode()
    write_new(files, report)
    return list(files)


def dealt(
    seats: Sequence[Character], seed: str, others: Sequence[Character] = ()
) -> list[Character]:
    """Give each seat a pregen of its `game`, unlike all `others` and seats at its table."""
    names = {fold(str(each.get("name"))) for each in others}
    tables = Tables(str(each.get("table", "")) for each in (*others, *seats))

    def table_of(character: Character) -> TableKey:
        return table_key(tables.own(str(character.get("table", ""))))

    parties = defaultdict(list)
    for each in others:
        parties[table_of(each)].append(each)
    decks = {game: named_pregens(GAMES[game], seed) for game in {seat["game"] for seat in seats}}
    characters = {}
    # Characters in a row make a party, so each table's are drawn together.
    for row, seat in sorted(enumerate(seats), key=lambda each: table_of(each[1])):
        party = parties[table_of(seat)]
        unnamed = (each for each in decks[seat["game"]] if fold(each["name"]) not in names)
        drawn = next(each for each in unnamed if not _repeats(each, party[1 - _UNLIKE_IN_A_ROW :]))
        names.add(fold(drawn["name"]))
        party.append(drawn)
        characters[row] = {"game": drawn["game"], "name": drawn["name"], **seat} | _as_text(drawn)
    return [characters[row] for row in range(len(seats))]


def _as_text(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _as_text(value) for key, value in data.items()}
    return list(map(_as_text, data)) if isinstance(data, list) else str(data)


def _repeats(pregen: Character, party: Sequence[Character]) -> bool:
    """Tell by its first key after its game and its name, which says who it is."""
    key = list(pregen)[2]
    return any(each.get(key) == pregen[key] for each in party)


def check_for_pregens(game: Game) -> None:
    if game.pregens is None:
        raise Place().fatal(f"sheetgen has no pregens for {game.title}; write its characters")


def named_pregens(game: Game, seed: str) -> Iterator[Character]:
    """Yield characters in the file format. No two have one name."""
    check_for_pregens(game)
    assert game.pregens
    random = Random(f"{game.name} {seed}".encode(errors="replace"))
    for name, character in zip(_names(random), game.pregens(random), strict=False):
        yield {"game": game.name, "name": name, **character}


def _names(random: Random) -> Iterator[str]:
    """Yield every pairing once, in an order that keeps both halves from repeating at one table."""
    names = table(__package__, "names.yaml")
    given = shuffled(names["given"].split(), random)
    family = shuffled(names["family"].split(), random)
    for turn in count(1):
        for shift, (index, first) in product(range(len(family)), enumerate(given)):
            name = f"{first} {family[(index + shift) % len(family)]}"
            yield name if turn == 1 else f"{name} {turn}"
