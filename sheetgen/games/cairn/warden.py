"""State the rules that only the Warden needs: morale, reactions and the Die of Fate."""

import math

from sheetgen.core.dice import Die, Roll
from sheetgen.core.wording import N_

REACTION_ROLL = Roll(2, Die(6))
# The lowest and the highest roll of each.
REACTIONS = {
    N_("Hostile"): (2, 2),
    N_("Wary"): (3, 5),
    N_("Curious"): (6, 8),
    N_("Kind"): (9, 11),
    N_("Helpful"): (12, 12),
}
FATE_DIE, FATE_FAVORS = Die(6), 4


def morale_points(count: int) -> list[int]:
    """Return the losses at which morale is tested.

    A group saves or flees at its first loss, and at half. A lone foe has no such points.

    >>> [morale_points(count) for count in (1, 2, 3, 6)]
    [[], [1], [1, 2], [1, 3]]
    """
    return sorted({1, math.ceil(count / 2)}) if count > 1 else []
