"""Find a picture beside its file, check it, and scale it to print size."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from sheetgen.core.files.signatures import signature_of
from sheetgen.core.problems import Report, SheetgenError, reason_for
from sheetgen.core.words import quoted
from sheetgen.reading.beside import beside, check_beside
from sheetgen.reading.nodes import Node
from sheetgen.records.scalars import TEXT, ScalarShape
from sheetgen.records.shape import Validated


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

    def read(self, node: Node, label: str, report: Report) -> Validated:
        from sheetgen.reading.images import UnusablePicture

        place, typed = node.place, super().read(node, label, report).value
        if typed is None:
            return Validated(place)
        path = beside(place, typed)
        report.inputs.add(path)
        try:
            check_beside(place, typed, label, "picture")
            scaled = _scaled(path.resolve(), self.pixels, signature_of(path))
            return Validated(place, Picture(typed.replace("\\", "/"), *scaled))
        except SheetgenError as error:
            report.extend(error.problems)
        except OSError as error:
            report.error(place, f"{label} {quoted(typed)} cannot be read: {reason_for(error)}")
        except UnusablePicture as error:
            report.error(place, f"{label} {quoted(typed)} {error}")
        return Validated(place)

    def parse(self, text: str, label: str) -> str:
        return TEXT.parse(text, label)


@lru_cache(maxsize=256)
def _scaled(path: Path, pixels: int, _signature: object) -> tuple[int, int, bytes]:
    from sheetgen.reading.images import scale

    with path.open("rb") as file:
        return scale(file, pixels)


PORTRAIT = PictureFile(pixels=720)
ILLUSTRATION = PictureFile(pixels=2600)
