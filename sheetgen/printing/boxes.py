"""Draw SVG paths for a grid of boxes, in millimeters and counted along each row."""

from functools import cache
from operator import add

_GAP = 1.1
_CORNER = 0.9
_CIRCLE = 0.552  # How far a curve's handles reach to make a quarter circle.


@cache
def outlines(count: int, columns: int, pitch: float, is_round: bool) -> str:
    """Return one path for all of the boxes. `pitch` is the distance from one box to the next."""
    side = pitch - _GAP
    radius = side / 2 if is_round else _CORNER
    box = _rounded_square(side, radius)
    return "".join(
        f"M{x + _GAP / 2 + radius:.2f} {y + _GAP / 2:.2f}{box}"
        for x, y in _cells(count, columns, pitch)
    )


def crosses(count: int, columns: int, pitch: float) -> str:
    inset = pitch * 0.27
    arm = pitch * 0.46
    cross = f"l{arm:.2f} {arm:.2f}m0 {-arm:.2f}l{-arm:.2f} {arm:.2f}"
    return "".join(
        f"M{x + inset:.2f} {y + inset:.2f}{cross}" for x, y in _cells(count, columns, pitch)
    )


def _rounded_square(side: float, r: float) -> str:
    """Go clockwise from the left end of the top edge: an edge and a corner, four times."""
    edge = side - 2 * r
    k = r * _CIRCLE
    edges = (f"h{edge:.2f}", f"v{edge:.2f}", f"h{-edge:.2f}", f"v{-edge:.2f}")
    corners = (
        f"c{k:.2f} 0 {r:.2f} {r - k:.2f} {r:.2f} {r:.2f}",
        f"c0 {k:.2f} {k - r:.2f} {r:.2f} {-r:.2f} {r:.2f}",
        f"c{-k:.2f} 0 {-r:.2f} {k - r:.2f} {-r:.2f} {-r:.2f}",
        f"c0 {-k:.2f} {r - k:.2f} {-r:.2f} {r:.2f} {-r:.2f}",
    )
    steps = map(add, edges, corners) if edge else corners
    return "".join(steps) + "z"


def _cells(count: int, columns: int, pitch: float) -> list[tuple[float, float]]:
    return [(index % columns * pitch, index // columns * pitch) for index in range(count)]
