"""Read the file of a hack, which a document may name as its `game`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from sheetgen.core.files.finding import YAML, find_files
from sheetgen.core.problems import Place, Report, SheetgenError
from sheetgen.core.words import fold, quoted
from sheetgen.games import GAMES, HACK, game_of_hack
from sheetgen.games.game import Game
from sheetgen.reading.beside import beside, check_beside
from sheetgen.reading.nodes import Mapping
from sheetgen.reading.text import read_text
from sheetgen.reading.yaml_file import read_yaml


def is_a_hacks_file(typed: str) -> bool:
    return typed.strip().lower().endswith(YAML)


def game_named(typed: str, place: Place, report: Report) -> Game | None:
    """Return the game, if there is one. Raise SheetgenError for a hack that is no use."""
    if not is_a_hacks_file(typed):
        return GAMES.get(fold(typed))
    path = Path(os.path.normpath(beside(place, typed)))
    report.inputs.add(path)
    check_beside(place, typed, "game", "hack's file")
    return read_hack(path, place)


def read_hack(path: Path, named_at: Place) -> Game:
    """Read a hack. Its mistakes are at its own file's places, so that they are reported once."""
    if game := _hack_in(read_text(path, Report()), path):
        return game
    raise named_at.fatal(f'{quoted(path.name)} is not a hack; a hack\'s file starts "hack:"')


def hacks_in(folder: Path) -> Iterator[Game]:
    """Yield the hacks in a folder, passing over those with mistakes."""
    for path in find_files([folder], Report()):
        if is_a_hacks_file(path.name):
            with suppress(SheetgenError):
                yield read_hack(path, Place())


@lru_cache(maxsize=32)
def _hack_in(text: str, path: Path) -> Game | None:
    report = Report()
    for node in read_yaml(text, path, report):
        if isinstance(node, Mapping) and node.get("hack"):
            content = HACK.read(node.without("game", "$schema"), "a document", report).value
            if report.errors:
                raise SheetgenError(report.problems)
            return replace(game_of_hack(content), file=path)
    return None
