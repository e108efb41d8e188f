"""Draw a PDF's pages as pictures."""

import io
from collections.abc import Iterator
from contextlib import closing
from typing import Any

DPI = 150


def png_pages(pdf: bytes) -> Iterator[bytes]:
    with _opened(pdf) as document:
        yield from (_png(page, DPI) for page in document)


def png_page(pdf: bytes, index: int, dpi: int) -> bytes:
    """Draw one page for the screen, with its form fields, packed for speed more than for size."""
    with _opened(pdf) as document:
        document.init_forms()
        return _png(document[index], dpi, compress_level=1)


def _opened(pdf: bytes) -> Any:
    import pypdfium2

    return closing(pypdfium2.PdfDocument(pdf))


def _png(page: Any, dpi: int, **packing: int) -> bytes:
    png = io.BytesIO()
    page.render(scale=dpi / 72).to_pil().save(png, "PNG", dpi=(dpi, dpi), **packing)
    return png.getvalue()
