"""Lay pages out with WeasyPrint, which only this package touches.

It is imported lazily, as it is slow and needs Pango. It finds what it needs in a layout by these
attributes:

    data-zone       Measure this against its own height,
    data-column     or against the rest of the page.
    data-passage    The lines in here are the story's.
    data-spare      Text may take this empty line.
    data-filler     Copy this empty line down to the end of the room, with no second layout.
    data-field      This is a form field. It starts after any data-label, and holds any data-text.
    data-tip        This is its tooltip. Without one, its label or the heading above it is.
    data-wraps      It makes one field with the lines of its section.
    data-number     It holds a number.
    data-ticks      It is a grid of tick boxes, which data-tick-mark="ring" circles.
    data-stamp      A stamp goes here, in which a data-gap is left for each page's own text.
    data-trial      This is the outermost block of a trial.
    data-measure    The trial measures this text, and does not fit if a word of it is too wide.
    data-card       A card's small page goes here.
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
