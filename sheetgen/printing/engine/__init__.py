"""Lay pages out with WeasyPrint, which only this package touches.

It is imported lazily, as it is slow and needs Pango.
"""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING

from sheetgen.core.hints import Hint
from sheetgen.core.problems import Place
from sheetgen.printing.engine import pango
from sheetgen.printing.html import Templates

if TYPE_CHECKING:
    from sheetgen.printing.engine.renderer import Renderer


def open_renderer(templates: Templates) -> "Renderer":
    """Start a renderer. Without Pango, raise a SheetgenError that says what to do."""
    pango.prepare()
    try:
        # WeasyPrint prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            from sheetgen.printing.engine.renderer import Renderer
    except OSError as error:
        raise Place().fatal(pango.diagnosis(error), Hint("print from a browser")) from None
    return Renderer(templates)
