"""Deal pregens to the seats at some tables, and name them."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from importlib.resources import files
from itertools import count, product
from pathlib import Path
from random import Random
from typing import cast

from sheetgen.authoring.rolling import Drawn, Roller
from sheetgen.authoring.stored import Stored, documents_of, seen_from, values_of
from sheetgen.authoring.typed import written_form
from sheetgen.core.dice import shuffled
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.seating import Tables
from sheetgen.core.words import Entries, Values, fold
from sheetgen.documents.kinds import DEFAULT_KIND
from sheetgen.documents.kinds.pregens import PregensKind
from sheetgen.documents.loading import errors_in, load_text
from sheetgen.games.game import Game
from sheetgen.reading.nodes import mapping_from
from sheetgen.reading.text import read_text
from sheetgen.reading.yaml_file import own_data

Seat = tuple[Game, Values]  # A game, and the keys that are the player's own.
Pregens = dict[Game, Stored]  # The user's file of pregens for each game that has one.


def draw_seed() -> str:
    return str(secrets.randbelow(1_000_000))


def read_pregens(paths: Iterable[Path], report: Report) -> Pregens:
    """Raise SheetgenError for the files' errors, and add their warnings to `report`."""
    found: Pregens = {}
    for path in paths:
        place, text = Place(path), read_text(path, report)
        if errors := errors_in(text, path):
            raise SheetgenError(errors)
        load_text(text, path, report)
        own = [each for each in documents_of(path, text) if isinstance(each.kind, PregensKind)]
        if not own:
            raise place.fatal('this is no file of pregens; one starts "pregens:"')
        for each in own:
            if found.setdefault(each.kind.game, each) != each:
                raise place.fatal("its game has other pregens already; choose one file of them")
    return found


def dealt(
    seats: Sequence[Seat], seed: str, folder: Path, pregens: Pregens, others: Sequence[Values] = ()
) -> Entries:
    """Give each seat a pregen, unlike the `others` at its table, for a file in `folder`."""
    random = Random(seed.encode(errors="replace"))
    taken = {fold(each.get("name", "")) for each in others}
    tables = Tables(each.get("table", "") for each in [*others, *(seat for _, seat in seats)])

    def table_of(character: Values) -> str:
        return tables.own(character.get("table", ""))

    @cache
    def roller(game: Game) -> Roller:
        return Roller(pregens.get(game) or _our_pregens(game), random)

    @cache
    def drawn_at(game: Game, table: str) -> Drawn:
        return roller(game).drawn_by([each for each in others if table_of(each) == table])

    names = cache(partial(_names, random))
    characters = []
    for game, seat in seats:
        rolled = roller(game).roll(drawn_at(game, table_of(seat)))
        own = names(rolled.get("name", rolled.pop("names", "")))
        rolled["name"] = next(each for each in own if fold(each) not in taken)
        taken.add(fold(rolled["name"]))
        keys = written_form(game.character, rolled)
        values = values_of(DEFAULT_KIND(game), mapping_from(cast(Values, keys) | seat, Place()))
        characters.append(seen_from(folder, roller(game).file, game, values))
    return characters


def _our_pregens(game: Game) -> Stored:
    path = Path(str(files(game.package)), "pregens.yaml")
    if game.file or not path.exists():
        fix = "write a file of pregens for it, and choose that"
        raise Place().fatal(f"sheetgen has no pregens for {game.title}; {fix}")
    return Stored(path, 0, PregensKind(game), own_data(game.package, path.name))


def _names(random: Random, own: str) -> Iterator[str]:
    """Yield the user's `own` names, and then those or ours with each of our family names."""
    ours = own_data(__package__, "names.yaml")
    given = shuffled(own.splitlines() or ours["given"].split(), random)
    family = shuffled(ours["family"].split(), random)
    if own:
        yield from given
    for turn in count(1):
        # This order keeps both halves from repeating at one table.
        for shift, (index, first) in product(range(len(family)), enumerate(given)):
            name = f"{first} {family[(index + shift) % len(family)]}"
            yield name if turn == 1 else f"{name} {turn}"
