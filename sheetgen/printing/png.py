"""Draw a PDF's pages as pictures."""

import io
from contextlib import closing


def png_page(pdf: bytes, index: int, dpi: int, compression: int = 1) -> bytes:
    """Draw one page with its form fields. By default it is packed for speed more than for size."""
    import pypdfium2

    png = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        picture = document[index].render(scale=dpi / 72).to_pil()
        picture.save(png, "PNG", dpi=(dpi, dpi), compress_level=compression)
    return png.getvalue()
