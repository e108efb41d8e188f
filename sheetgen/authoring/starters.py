"""`sheetgen new` writes a first character file or roster, from the game's own starter."""

import csv
import os
from pathlib import Path

from sheetgen.authoring.schema import schema_text
from sheetgen.authoring.yaml_text import yaml_text
from sheetgen.building.names import slug
from sheetgen.building.writing import Staging, write_new
from sheetgen.core.problems import Place, Report
from sheetgen.core.words import argument_text
from sheetgen.games.game import Game
from sheetgen.reading.finding import YAML
from sheetgen.reading.nodes import Scalar
from sheetgen.reading.tables import write_table
from sheetgen.records.scalars import NAME

# Beside the character, so that an editor finds it offline, and after the folder is moved.
SCHEMA_FILE = ".sheetgen-schema.json"
_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def write_starter(game: Game, name: str, path: Path | None, report: Report) -> list[Path]:
    """Write a character called `name`, as YAML or as a roster. `path` may be a folder."""
    name = NAME.read(Scalar(Place(), argument_text(name)), "the name", report).value
    if name == "":
        report.error(Place(), 'the name is empty; give one, as in: sheetgen new "Wren Ashdown"')
    if not name:
        return []
    if path is None or os.path.isdir(path):  # noqa: PTH112 (it does not raise)
        path = (path or Path()) / f"{slug(name)}.yaml"
    suffix = path.suffix.lower()
    if suffix in _SEPARATORS:
        header, row = csv.reader(game.starter("csv").splitlines())
        row[header.index("name")] = name
        row = [game.as_named_in(path.parent) if cell == "GAME" else cell for cell in row]
        return write_new({path: write_table([header, row], _SEPARATORS[suffix])}, report)
    if suffix not in YAML:
        raise Place(str(path)).fatal(
            "end the file's name in .yaml for a character, or in .csv for a roster, "
            "which a spreadsheet program can then save as xlsx or ods"
        )
    character = game.starter("yaml").replace("name: NAME\n", yaml_text({"name": name}))
    named = yaml_text({"game": game.as_named_in(path.parent)})
    character = character.replace("\ngame: GAME\n", f"\n{named}", 1)
    text = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n{character}"
    written = write_new({path: text.encode()}, report)
    with Staging() as staging:
        staging.write(path.with_name(SCHEMA_FILE), schema_text().encode())
        staging.commit(report)
    return written
