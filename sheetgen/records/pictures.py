"""A picture is found beside its file, checked, and scaled to print size."""

import os
import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, reason_for
from sheetgen.core.words import quoted
from sheetgen.reading.nodes import Node, Scalar
from sheetgen.reading.versions import version_of
from sheetgen.records.scalars import TEXT, InvalidValue, ScalarShape
from sheetgen.records.shape import Definitions, Schema, Validated

_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|\\\\|www\.")


@dataclass(frozen=True)
class Picture:
    """Printing uses these bytes, and never goes back to the file."""

    typed: str
    width: int
    height: int
    jpeg: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.typed


@dataclass
class PictureFile(ScalarShape):
    """It takes the name of a picture, from the folder of the file that names it."""

    pixels: int  # Along the longer side.
    only_checking: bool = False

    def read(self, node: Node, label: str, report: Report) -> Validated:
        if isinstance(node, Scalar) and len(node.text) <= limits.TEXT:
            report.inputs.add(_beside(node.place, node.text.strip()))
        shape = replace(self, only_checking=report.only_checking)
        return ScalarShape.read(shape, node, label, report)

    def parse(self, text: str, label: str, place: Place) -> Picture:
        from sheetgen.reading.images import UnusablePicture

        named = f"{label} {quoted(TEXT.parse(text, label, place))}"
        if _ADDRESS.match(text):
            raise InvalidValue(
                f"{named} is an address, and sheetgen fetches nothing; "
                "save the picture beside this file and give its name"
            )
        try:
            path = _found(place, text)
            scaled = _scaled(path, self.pixels, self.only_checking, version_of(path))
        except OSError as error:
            raise InvalidValue(f"{named} cannot be read: {reason_for(error)}") from None
        except (InvalidValue, UnusablePicture) as error:
            raise InvalidValue(f"{named} {error}") from None
        return Picture(text.replace("\\", "/"), *scaled)

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "string"}


def _found(place: Place, typed: str) -> Path:
    path = Path(os.path.realpath(_beside(place, typed)))
    # Players send GMs their files, which must not reach into the GM's other folders.
    allowed = (Path(place.file or "").parent, Path.cwd())
    if not any(path.is_relative_to(folder.resolve()) for folder in allowed):
        raise InvalidValue("is outside this file's folder; copy the picture into that folder")
    if not path.is_file():
        raise InvalidValue("was not found; give its path from this file's folder")
    return path


def _beside(place: Place, typed: str) -> Path:
    """A Mac stores accents apart from their letters, and some locales cannot spell them at all."""
    folder = Path(place.file or "").parent
    paths = []
    for spelling in (unicodedata.normalize("NFC", typed), unicodedata.normalize("NFD", typed)):
        name = spelling.replace("\\", "/").encode(errors="replace")
        paths.append(folder / os.fsdecode(name))
    return next(filter(version_of, paths), paths[0])


@lru_cache(maxsize=256)
def _scaled(
    path: Path, pixels: int, only_checking: bool, _version: object
) -> tuple[int, int, bytes]:
    from sheetgen.reading.images import scale

    return scale(path, pixels, only_checking=only_checking)


PORTRAIT = PictureFile(pixels=720)
ILLUSTRATION = PictureFile(pixels=2600)
