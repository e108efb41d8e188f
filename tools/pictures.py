"""Redraws the pictures in the README from the examples."""

from pathlib import Path

import pypdfium2
from browsing import Server, chromium
from PIL import Image, ImageOps

import sheetgen

ROOT = Path(__file__).parent.parent
# Each page is the paths to print, and its number in that PDF.
PICTURES = {
    "rollbard": [(["rollbard-night/ysolde.yaml"], 0), (["rollbard-night/ysolde.yaml"], 1)],
    "cairn": [(["cairn-night/osric.yaml"], 0), (["cairn-night/fen-foes.yaml"], 0)],
    "gm": [
        (["cairn-night/causeway.yaml", "cairn-night"], 0),
        (["cairn-night/notice.yaml"], 0),
        (["rollbard-night/letter.yaml"], 0),
    ],
}


def page(examples: list[str], number: int) -> Image.Image:
    documents = sheetgen.load(*(ROOT / "characters" / example for example in examples))
    pdf = sheetgen.render(documents, paper="a4")
    drawn = pypdfium2.PdfDocument(pdf)[number].render(scale=1.4).to_pil().convert("RGB")
    return ImageOps.expand(drawn, 10, "#d9d6d2")


def draw_editor() -> None:
    with Server(ROOT / "characters/rollbard-night/ysolde.yaml") as server, chromium() as browser:
        window = browser.new_page(viewport={"width": 1440, "height": 900})
        window.goto(server.address)
        window.wait_for_selector(".pages img")
        window.locator(".picture").evaluate("(field) => field.scrollIntoView()")
        window.locator(".editing").evaluate("(form) => form.scrollBy(0, -16)")
        window.screenshot(path=ROOT / "docs/editor.png")


if __name__ == "__main__":
    draw_editor()
    for name, shown in PICTURES.items():
        pages = [page(*each) for each in shown]
        width, height = pages[0].size
        spread = Image.new("RGB", (width * len(pages), height))
        for index, each in enumerate(pages):
            spread.paste(each, (width * index, 0))
        spread.quantize(256).save(ROOT / "docs" / f"{name}.png", optimize=True)
