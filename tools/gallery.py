"""Draws contact sheets of every kind of page, on both papers, into build/gallery/.

With arguments, only the sheets whose names hold one of them: `python tools/gallery.py cards`.
"""

import io
import re
import shutil
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from itertools import repeat
from pathlib import Path

import pypdf
import pypdfium2
import yaml
from gallery_content import Sample, draw_pictures, samples
from PIL import Image, ImageDraw

from sheetgen.cli.commands import main

GALLERY = Path(__file__).parent.parent / "build/gallery"
PAPERS = ("a4", "letter")
ACROSS = 5
CELL = (630, 890)  # Holds either paper at 72 dpi, with a caption above it.


def print_sample(sample: Sample, paper: str, folder: Path) -> Path:
    """Run the sample's command, and return its PDF."""
    stem = re.sub(r"\W+", "-", f"{sample.sheet} {sample.label} {paper}")
    pdf = folder / f"{stem}.pdf"
    arguments = [*sample.command, f"--paper={paper}", f"--output={pdf}"]
    if sample.documents:
        source = pdf.with_suffix(".yaml")
        source.write_text(
            yaml.safe_dump(sample.documents, allow_unicode=True, sort_keys=False), "utf-8"
        )
        arguments.append(str(source))
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as said:
        failed = main(arguments, standalone_mode=False)
    if failed:
        raise RuntimeError(f"{stem} did not print:\n{said.getvalue()}")
    return pdf


def pages_of(sample: Sample, pdf: Path) -> list[tuple[str, Image.Image]]:
    """The pages to show, each with its caption."""
    first = 0
    if sample.is_derived:
        reader = pypdf.PdfReader(pdf)
        first = reader.get_destination_page_number(reader.outline[-1])
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    pages = [page for page in list(document)[first:] if list(page.get_objects())]
    return [
        (f"{sample.label}, page {number}", page.render().to_pil())
        for number, page in enumerate(pages, 1)
    ]


def contact_sheet(pages: list[tuple[str, Image.Image]]) -> Image.Image:
    width, height = CELL
    rows = -(-len(pages) // ACROSS)
    sheet = Image.new("RGB", (width * ACROSS, height * rows), "#d9d6d2")
    for index, (caption, page) in enumerate(pages):
        row, column = divmod(index, ACROSS)
        left, top = column * width + 9, row * height
        ImageDraw.Draw(sheet).text((left, top + 10), caption, "black", font_size=22)
        upright = page.rotate(90, expand=True) if page.width > page.height else page
        sheet.paste(upright, (left, top + 40))
    return sheet


def draw(wanted: list[str]) -> None:
    chosen = [each for each in samples() if not wanted or any(w in each.sheet for w in wanted)]
    folder = GALLERY / "pdf"
    shutil.rmtree(GALLERY, ignore_errors=True)
    folder.mkdir(parents=True)
    draw_pictures(folder)
    with ProcessPoolExecutor() as pool:
        for paper in PAPERS:
            sheets = defaultdict(list)
            pdfs = pool.map(print_sample, chosen, repeat(paper), repeat(folder))
            for sample, pdf in zip(chosen, pdfs, strict=True):
                sheets[sample.sheet] += pages_of(sample, pdf)
            for name, pages in sheets.items():
                contact_sheet(pages).save(GALLERY / f"{name}-{paper}.png")
                print(GALLERY / f"{name}-{paper}.png")


if __name__ == "__main__":
    draw(sys.argv[1:])
