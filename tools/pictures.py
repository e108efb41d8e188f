"""Redraws the pictures in the README from the examples."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import sheetgen

ROOT = Path(__file__).parent.parent
PICTURES = {
    "rollbard": [("rollbard-night/ysolde.yaml", 0), ("rollbard-night/ysolde.yaml", 1)],
    "cairn": [("cairn-night/osric.yaml", 0), ("cairn-night/fen-foes.yaml", 0)],
}


def page(example: str, number: int) -> Image.Image:
    pdf = sheetgen.render(sheetgen.load(ROOT / "characters" / example), paper="a4")
    drawn = pypdfium2.PdfDocument(pdf)[number].render(scale=1.4).to_pil().convert("RGB")
    return ImageOps.expand(drawn, 10, "#d9d6d2")


if __name__ == "__main__":
    for name, shown in PICTURES.items():
        left, right = (page(*each) for each in shown)
        spread = Image.new("RGB", (left.width + right.width, left.height))
        spread.paste(left)
        spread.paste(right, (left.width, 0))
        spread.quantize(256).save(ROOT / "docs" / f"{name}.png", optimize=True)
