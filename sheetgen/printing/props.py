"""Work out the geometry of props, such as posters. Lengths are in millimeters."""

import math
import textwrap
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

# In points. The widths of a title's lines are measured at the first of these.
MEASURED_AT, SMALLEST, _LARGEST = 48, 20, 150
# A short line is left narrower than the rest, as it would be heavy on ink.
_MOST_CONTRAST = 1.7
# A title of this many letters, times the square of its lines, makes a block of a good height.
_LETTERS_A_LINE = 4
# Of a bold serif capital, as a share of its size, where nothing can measure one.
_USUAL_WIDTH = 0.7 * 25.4 / 72
_TEAR_STEP = 3.2


def title_lines(title: str) -> list[str]:
    """Break a poster's title into lines of about the same length.

    >>> title_lines("By order of the reeve"), title_lines("Wanted")
    (['By order of', 'the reeve'], ['Wanted'])
    """
    words = " ".join(title.split())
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


@cache
def torn_edge(width: float, height: float, depth: float) -> str:
    """Outline a sheet of handmade paper as an SVG path, which is the same every time."""
    random = Random(7)
    # A point is a complex number, so multiplying by an edge's direction turns it to that edge.
    corners = (0, width, complex(width, height), complex(0, height), 0)
    points = []
    wander = 0.5
    for start, end in pairwise(corners):
        length = abs(end - start)
        direction = (end - start) / length
        steps = int(length / _TEAR_STEP)
        for step in range(1, steps):
            wander = 0.6 * wander + 0.4 * random.random()
            point = start + direction * complex(length * step / steps, depth * wander)
            points.append(f"{point.real:.1f} {point.imag:.1f}")
    return "M" + "L".join(points) + "z"
