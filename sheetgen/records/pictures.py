"""The shape of a picture: found beside its file, checked, and scaled to print size."""

import io
import os
import re
import unicodedata
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from sheetgen.core import limits
from sheetgen.core.problems import Place, Report, reason_for
from sheetgen.core.words import quoted
from sheetgen.reading.nodes import Node, Scalar
from sheetgen.reading.versions import version_of
from sheetgen.records.scalars import InvalidValue, ScalarShape
from sheetgen.records.shape import Definitions, Schema, Validated

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MOST_BYTES = 700_000


@dataclass(frozen=True)
class Picture:
    """Upright and flat. Printing uses these bytes and never goes back to the file."""

    typed: str
    width: int
    height: int
    jpeg: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.typed


@dataclass
class PictureFile(ScalarShape):
    pixels: int  # Along the longer side.

    def read(self, node: Node, label: str, report: Report) -> Validated:
        if isinstance(node, Scalar):
            report.pictures.add(_beside(node.place, node.text.strip()))
        return super().read(node, label, report)

    def parse(self, text: str, label: str, place: Place) -> Picture:
        named = f"{label} {quoted(text)}"
        if re.match(r"(?i)[a-z][a-z0-9+.-]+:|//|\\\\|www\.", text):
            raise InvalidValue(
                f"{named} is an address, and sheetgen fetches nothing; "
                "save the picture beside this file and give its name"
            )
        folder = Path(place.file or "").parent
        try:
            path = Path(os.path.realpath(_beside(place, text)))
            # Players send GMs their files, which must not reach into the GM's other folders.
            if not any(path.is_relative_to(top.resolve()) for top in (folder, Path.cwd())):
                raise InvalidValue(
                    "is outside this file's folder; copy the picture into that folder"
                )
            if not path.is_file():
                raise InvalidValue("was not found; give its path from this file's folder")
            scaled = _scaled(path, self.pixels, version_of(path))
            return Picture(text.replace("\\", "/"), *scaled)
        except OSError as error:
            raise InvalidValue(f"{named} cannot be read: {reason_for(error)}") from None
        except InvalidValue as mistake:
            raise InvalidValue(f"{named} {mistake}") from None

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "string"}


def _beside(place: Place, typed: str) -> Path:
    """A Mac stores accents apart from their letters, and some locales cannot spell them at all."""
    spellings = (unicodedata.normalize(form, typed).replace("\\", "/") for form in ("NFC", "NFD"))
    folder = Path(place.file or "").parent
    paths = [folder / os.fsdecode(name.encode(errors="replace")) for name in spellings]
    return next(filter(version_of, paths), paths[0])


@lru_cache(maxsize=256)
def _scaled(path: Path, pixels: int, _version: object) -> tuple[int, int, bytes]:
    from PIL import Image, ImageFile, ImageOps

    too_large = InvalidValue(f"is over the limit of {limits.MEGAPIXELS} megapixels; scale it down")
    # WeasyPrint turns this on for everyone, which would let half a picture through.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            opened = Image.open(file, formats=_FORMATS)
            if opened.width * opened.height > limits.MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            opened.draft(None, (pixels, pixels))
            image = _on_white(ImageOps.exif_transpose(opened), pixels)
        except Image.DecompressionBombError:
            raise too_large from None
        except Exception:  # Each decoder has its own ways to fail on a damaged file.
            raise InvalidValue("is damaged or not a picture; use a PNG, JPEG or WebP") from None
        finally:
            ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    for quality in (90, 75, 50, 25):
        image.save(jpeg := io.BytesIO(), "JPEG", quality=quality)
        if jpeg.tell() <= _MOST_BYTES:
            break
    return image.width, image.height, jpeg.getvalue()


def _on_white(image: "Image", pixels: int) -> "Image":
    from PIL import Image

    if image.mode.startswith("I"):  # 16-bit grey would clip to white.
        image = image.convert("I").point(lambda shade: shade / 257).convert("L")
    image = image.convert("RGBA")
    image.thumbnail((pixels, pixels))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


PORTRAIT = PictureFile(pixels=720)
ILLUSTRATION = PictureFile(pixels=1800)
