"""Trim a document's fonts while it is painted, since WeasyPrint's way is often slow."""

import hashlib
from copy import copy
from functools import partial
from typing import Any

from sheetgen.printing import fonts


class UsedFonts(dict[Any, Any]):
    """Takes the place of `Document.fonts`, to which WeasyPrint adds each font that it meets."""

    def __init__(self) -> None:
        self.ours: dict[bytes, tuple[str, frozenset[int]]] = {}
        self._untrimmed: dict[Any, Any] = {}

    def __setitem__(self, key: Any, font: Any) -> None:
        font.subset = partial(self._subset, key)
        font.clean = partial(_clean, font)
        super().__setitem__(key, font)

    @property
    def undrawn(self) -> set[str]:
        return {chr(code) for font in self.values() for code in font.missing}

    def include(self, other: "UsedFonts") -> None:
        for key, theirs in other._untrimmed.items():
            if key not in self:
                self[key] = font = copy(theirs)
                font.widths, font.to_unicode, font.missing = {}, {}, {}
            self[key].widths.update(theirs.widths)
            self[key].to_unicode.update(theirs.to_unicode)

    def _subset(self, key: Any, glyphs: dict[int, str], _hinting: bool) -> None:
        font = self[key]
        self._untrimmed[key] = copy(font)
        name = next(
            (name for name in fonts.FACES if fonts.font_file(name) == font.file_content), None
        )
        if name:
            self._untrimmed[key].file_content = fonts.font_file(name)
            # A stand-in, which the binder swaps for one font that serves the whole file.
            font.file_content = font.name
            self.ours[font.name] = name, frozenset(glyphs)
        elif glyphs:
            font.file_content = fonts.for_pdf(font.file_content, font.index, glyphs)
            font.index = 0
            # Printers take two subsets with one name for the same font.
            digest = hashlib.sha256(font.file_content).digest()
            prefix = bytes(ord("A") + byte % 26 for byte in digest[:6])
            font.name = b"/" + prefix + font.name[7:]


def _clean(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
    """Clean a font, and undo the time of day that WeasyPrint saves in a color or variable one."""
    type(font).clean(font, glyphs, hinting)
    if font.png or font.svg or font.colr or "fvar" in font.tables:
        font.file_content = fonts.undated(font.file_content, font.index)
