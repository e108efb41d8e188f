"""Only this package touches WeasyPrint. That is imported lazily, as it is slow and needs Pango."""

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
    """Raise SheetgenError, which says what to do, if Pango cannot be loaded."""
    pango.prepare()
    try:
        # WeasyPrint prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            from sheetgen.printing.engine.renderer import Renderer
    except OSError as error:
        raise Place().fatal(pango.diagnosis(error), Hint("print from a browser")) from None
    return Renderer(templates)
