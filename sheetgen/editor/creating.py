"""Make the editor's new files: pregens, the examples and pictures."""

import io
from pathlib import Path

from sheetgen.authoring.pregens import Pregens, Seat, dealt, draw_seed
from sheetgen.authoring.splicing.spelling import as_a_file
from sheetgen.core.files.naming import free_path, slug
from sheetgen.core.files.writing import Files, NewFiles
from sheetgen.editor.paths import Refused
from sheetgen.importing.folder import WorkingFolder
from sheetgen.printing.html import TEMPLATES
from sheetgen.reading.images import UnusablePicture, scale
from sheetgen.records.pictures import PORTRAIT

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")
# A clone and the app have them. A wheel does not.
EXAMPLES = TEMPLATES.parent / "characters"


def pregens(seats: list[Seat], tables: Pregens, name: str, into: Path) -> Files:
    """Roll some that are unlike the rest of their table. The first takes any `name`."""
    others = [each.values for each in WorkingFolder(into).characters()]
    characters = dealt(seats, draw_seed(), into, tables, others)
    characters[0]["name"] = name or characters[0]["name"]
    files: NewFiles = {}
    for each in characters:
        files[free_path(into / f"{slug(each['name'])}.yaml", files)] = as_a_file(each).encode()
    return files


def examples() -> NewFiles:
    into = free_path(Path("examples"))
    files = filter(Path.is_file, EXAMPLES.rglob("*"))
    return {into / path.relative_to(EXAMPLES): path.read_bytes() for path in files}


def picture(document: Path, name: str, data: bytes) -> Path:
    """Return a free path for a document's picture, if that is what it is."""
    given = Path(name)
    check_picture(given.name, data)
    # A picture is told by its content, but its name must not make it a document.
    suffix = given.suffix.lower() if is_a_picture(given.name) else ".png"
    return free_path(document.parent / "art" / (slug(given.stem) + suffix))


def check_picture(name: str, data: bytes) -> None:
    try:
        scale(io.BytesIO(data), PORTRAIT.pixels)
    except UnusablePicture as error:
        raise Refused(f"{name} {error}") from None


def is_a_picture(name: str) -> bool:
    return "/" not in name and Path(name).suffix.lower() in PICTURES
