"""Work out the geometry of props, such as posters. Lengths are in millimeters."""

import math
import textwrap
from collections.abc import Sequence

from sheetgen.core.words import one_line

# In points. The widths of a title's lines are measured at the first of these.
MEASURED_AT, SMALLEST, _LARGEST = 48, 20, 150
# A short line is left narrower than the rest, as it would be heavy on ink.
_MOST_CONTRAST = 1.7
# A title of this many letters, times the square of its lines, makes a block of a good height.
_LETTERS_A_LINE = 4
# Of a bold serif capital, as a share of its size, where nothing can measure one.
_USUAL_WIDTH = 0.7 * 25.4 / 72


def title_lines(title: str) -> list[str]:
    """Break a poster's title into lines of about the same length.

    >>> title_lines("By order of the reeve"), title_lines("Wanted")
    (['By order of', 'the reeve'], ['Wanted'])
    """
    words = one_line(title)
    most = max(int(math.sqrt(len(words) / _LETTERS_A_LINE)), 1)
    tries = (
        textwrap.wrap(words, width, break_long_words=False, break_on_hyphens=False)
        for width in range(1, len(words) + 1)
    )
    return next(lines for lines in tries if len(lines) <= most)


def title_sizes(lines: Sequence[str], widths: Sequence[float] | None, room: float) -> list[float]:
    widths = widths or [len(line) * _USUAL_WIDTH * MEASURED_AT for line in lines]
    filling = [MEASURED_AT * room / max(width, 1) for width in widths]
    largest = min(min(filling) * _MOST_CONTRAST, _LARGEST)
    return [round(max(min(size, largest), SMALLEST), 1) for size in filling]
