"""Find a picture beside its file, check it, and scale it to print size."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.files.signatures import signature_of
from sheetgen.core.problems import Place, Report, reason_for
from sheetgen.core.words import quoted
from sheetgen.reading.beside import NotBeside, beside, found_beside
from sheetgen.reading.nodes import Node, Scalar
from sheetgen.records.scalars import TEXT, InvalidValue, ScalarShape
from sheetgen.records.shape import Definitions, Schema, Validated


@dataclass(frozen=True)
class Picture:
    """Holds a picture's bytes, so that printing never goes back to the file."""

    typed: str
    width: int
    height: int
    jpeg: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.typed


@dataclass
class PictureFile(ScalarShape):
    """Takes the name of a picture, from the folder of the file that names it."""

    pixels: int  # Along the longer side.
    only_checking: bool = False

    def read(self, node: Node, label: str, report: Report) -> Validated:
        if isinstance(node, Scalar) and len(node.text) <= limits.TEXT:
            report.inputs.add(beside(node.place, node.text.strip()))
        shape = replace(self, only_checking=report.only_checking)
        return ScalarShape.read(shape, node, label, report)

    def parse(self, text: str, label: str, place: Place) -> Picture:
        from sheetgen.reading.images import UnusablePicture

        named = f"{label} {quoted(TEXT.parse(text, label, place))}"
        try:
            path = found_beside(place, text, "picture")
            scaled = _scaled(path, self.pixels, self.only_checking, signature_of(path))
        except OSError as error:
            raise InvalidValue(f"{named} cannot be read: {reason_for(error)}") from None
        except (NotBeside, UnusablePicture) as error:
            raise InvalidValue(f"{named} {error}") from None
        return Picture(text.replace("\\", "/"), *scaled)

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "string"}


@lru_cache(maxsize=256)
def _scaled(
    path: Path, pixels: int, only_checking: bool, _signature: object
) -> tuple[int, int, bytes]:
    from sheetgen.reading.images import scale

    with path.open("rb") as file:
        return scale(file, pixels, only_checking=only_checking)


PORTRAIT = PictureFile(pixels=720)
ILLUSTRATION = PictureFile(pixels=2600)
