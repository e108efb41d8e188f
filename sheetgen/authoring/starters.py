"""Write a first character file or roster for `sheetgen new`, from the game's own starter."""

import csv
import os
from pathlib import Path

from sheetgen.authoring.schema import schema_text
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.core.files.finding import YAML
from sheetgen.core.files.naming import slug
from sheetgen.core.files.writing import Staging, write_new
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import argument_text
from sheetgen.games.game import Game
from sheetgen.reading.nodes import Scalar
from sheetgen.reading.tables import write_table
from sheetgen.records.scalars import NAME

# Beside the character, so that an editor finds it offline, and after the folder is moved.
SCHEMA_FILE = ".sheetgen-schema.json"
_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def write_starter(game: Game, name: str, path: Path | None, report: Report) -> Path | None:
    """Write a character called `name`, as YAML or as a roster. `path` may be a folder."""
    name = NAME.read(Scalar(Place(), argument_text(name)), "the name", report).value
    if name == "":
        report.error(Place(), 'the name is empty; give one, as in: sheetgen new "Wren Ashdown"')
    if not name:
        return None
    if path is None or os.path.isdir(path):  # noqa: PTH112 (it does not raise)
        path = (path or Path()) / f"{slug(name)}.yaml"
    suffix = path.suffix.lower()
    if suffix in _SEPARATORS:
        write_new({path: write_table(_roster(game, name, path), _SEPARATORS[suffix])})
    elif suffix in YAML:
        write_new({path: _character(game, name, path).encode()})
        with Staging() as staging:
            staging.write(path.with_name(SCHEMA_FILE), schema_text().encode())
            staging.commit(report)
    else:
        raise Place(path).fatal(
            "end the file's name in .yaml for a character, or in .csv for a roster, "
            "which a spreadsheet program can then save as xlsx or ods"
        )
    return path


def _roster(game: Game, name: str, path: Path) -> list[list[str]]:
    header, row = csv.reader(game.starter("csv").splitlines())
    row = [game.as_named_in(path.parent) if cell == "GAME" else cell for cell in row]
    row[header.index("name")] = name
    return [header, row]


def _character(game: Game, name: str, path: Path) -> str:
    text = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n{game.starter('yaml')}"
    text = text.replace("game: GAME\n", as_a_file({"game": game.as_named_in(path.parent)}))
    return text.replace("name: NAME\n", as_a_file({"name": name}))
