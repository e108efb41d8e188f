"""A PDF's pages as pictures."""

import io
from collections.abc import Iterator

DPI = 150


def png_pages(pdf: bytes) -> Iterator[bytes]:
    """A PNG file for each page."""
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            picture = page.render(scale=DPI / 72).to_pil()
            png = io.BytesIO()
            picture.save(png, "PNG", dpi=(DPI, DPI))
            yield png.getvalue()
    finally:
        document.close()
