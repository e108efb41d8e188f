"""A PDF's pages as pictures."""

import io
from collections.abc import Iterator

DPI = 150


def png_pages(pdf: bytes) -> Iterator[bytes]:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            picture = io.BytesIO()
            page.render(scale=DPI / 72).to_pil().save(picture, "PNG", dpi=(DPI, DPI))
            yield picture.getvalue()
    finally:
        document.close()
