"""Draw SVG paths for a grid of boxes, in millimeters and counted along each row."""

from functools import cache

_GAP = 1.1
_CORNER = 0.9


@cache
def outlines(count: int, columns: int, pitch: float, is_round: bool) -> str:
    """Return one path for all of the boxes. `pitch` is the distance from one box to the next."""
    radius = (pitch - _GAP) / 2 if is_round else _CORNER
    edge = pitch - _GAP - 2 * radius
    # Clockwise from the left end of the top edge: an edge and a corner, four times.
    box = "h{1} {2} {0} {0} v{1} {2} -{0} {0} h-{1} {2} -{0} -{0} v-{1} {2} {0} -{0}z"
    shape = box.format(f"{radius:.2f}", f"{edge:.2f}", f"a{radius:.2f} {radius:.2f} 0 0 1")
    return _in_each_cell(f"m{_GAP / 2 + radius:.2f} {_GAP / 2}{shape}", count, columns, pitch)


def crosses(count: int, columns: int, pitch: float) -> str:
    cross = "m{0:.2f} {0:.2f}l{1:.2f} {1:.2f}m0 -{1:.2f}l-{1:.2f} {1:.2f}"
    return _in_each_cell(cross.format(pitch * 0.27, pitch * 0.46), count, columns, pitch)


def _in_each_cell(shape: str, count: int, columns: int, pitch: float) -> str:
    cells = (divmod(index, columns) for index in range(count))
    return "".join(f"M{column * pitch:.2f} {row * pitch:.2f}{shape}" for row, column in cells)
