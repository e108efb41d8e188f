"""Make the editor's new files: pregens, the examples and pictures."""

import tempfile
from pathlib import Path

from sheetgen.authoring.pregens import check_for_pregens, dealt, draw_seed
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.core.files.naming import free_path, slug
from sheetgen.editor.folder import Folder
from sheetgen.editor.paths import Refused
from sheetgen.games.game import Game
from sheetgen.importing.folder import WorkingFolder
from sheetgen.printing.html import TEMPLATES
from sheetgen.reading.images import UnusablePicture, scale
from sheetgen.records.pictures import PORTRAIT

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")
# A clone and the app have them. A wheel does not.
EXAMPLES = TEMPLATES.parent / "characters"


def pregens(game: Game, count: int, name: str, table: str, into: Path) -> dict[Path, bytes]:
    """Roll some that are unlike the rest of their table. The first takes any `name`."""
    check_for_pregens(game)
    seat = {"game": game.name} | ({"table": table} if table else {})
    others = [each.values for each in WorkingFolder(into).characters()]
    characters = dealt([seat] * count, draw_seed(), others)
    characters[0]["name"] = name or characters[0]["name"]
    files: dict[Path, bytes] = {}
    for each in characters:
        files[free_path(into / f"{slug(each['name'])}.yaml", files)] = as_a_file(each).encode()
    return files


def examples() -> dict[Path, bytes]:
    into = free_path(Path("examples"))
    files = filter(Path.is_file, EXAMPLES.rglob("*"))
    return {into / path.relative_to(EXAMPLES): path.read_bytes() for path in files}


def picture(folder: Folder, document: Path, name: str, data: bytes) -> str:
    given = Path(name)
    check_picture(given.name, data)
    # A picture is told by its content, but its name must not make it a document.
    suffix = given.suffix.lower() if given.suffix.lower() in PICTURES else ".png"
    kept = folder.create(document.parent / "art" / (slug(given.stem) + suffix), data)
    return Path(kept["file"]).relative_to(document.parent).as_posix()


def check_picture(name: str, data: bytes) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, "upload")
        trial.write_bytes(data)
        try:
            scale(trial, PORTRAIT.pixels, only_checking=False)
        except UnusablePicture as error:
            raise Refused(f"{name} {error}") from None
