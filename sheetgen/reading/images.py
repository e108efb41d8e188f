"""Turn a picture's file into a JPEG of print size: upright, flat on white, and in sRGB."""

import io
import re
import warnings
from contextlib import suppress
from typing import BinaryIO

from PIL import Image, ImageCms, ImageFile, ImageOps, features

from sheetgen.core import limits

_FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
if "avif" in features.get_supported():
    _FORMATS.append("AVIF")
_HEIC = re.compile(rb"....ftyp(?:hei[cmsx]|hev[cx]|mif1|msf1)", re.DOTALL)
_IS_HEIC = (
    "is a HEIC picture, as iPhones save them; export it as a JPEG. In Photos or "
    "Preview on a Mac that is File > Export, and in Photos on Windows it is Save as"
)
_IS_DAMAGED = "is damaged or not a picture; use a PNG, JPEG or WebP"
_QUALITY = 85


class UnusablePicture(Exception):
    """Says what is wrong with a picture, and how to fix it. It follows the picture's name."""


def scale(file: BinaryIO, pixels: int) -> tuple[int, int, bytes]:
    """Return the width, the height and the JPEG."""
    is_heic = _HEIC.match(file.read(16))
    # WeasyPrint turns this on for everyone, which would let half a picture through.
    was_lenient = ImageFile.LOAD_TRUNCATED_IMAGES
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(file, formats=_FORMATS)
            if opened.width * opened.height > limits.MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            opened.draft(None, (pixels, pixels))  # A JPEG can be decoded at a fraction of its size.
            profile = opened.info.get("icc_profile")
            ImageOps.exif_transpose(opened, in_place=True)
            image = _on_white(_in_srgb(_reduced(opened, pixels), profile))
    except Image.DecompressionBombError:
        raise UnusablePicture(
            f"is over the limit of {limits.MEGAPIXELS} megapixels; scale it down"
        ) from None
    except Exception:  # Each decoder has its own ways to fail on a damaged file.
        raise UnusablePicture(_IS_HEIC if is_heic else _IS_DAMAGED) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=_QUALITY)
    return *image.size, jpeg.getvalue()


def _reduced(image: Image.Image, pixels: int) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey would clip to white.
        image = image.convert("I").point(lambda shade: shade / 257).convert("L")
    if image.has_transparency_data or image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGBA")
    image.thumbnail((pixels, pixels))
    return image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert to sRGB, which a PDF takes our JPEG for. Pass over a profile that does not suit."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            return converted or image
    return image


def _on_white(image: Image.Image) -> Image.Image:
    with_alpha = image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(with_alpha, mask=with_alpha)
    return paper
