"""State the rules that only the Warden needs: morale, reactions, the Die of Fate and Scars."""

import math
from typing import NamedTuple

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


class Scar(NamedTuple):
    name: str
    harm: str
    then: str


# By the HP that the blow took, from 1.
SCARS = (
    Scar(
        N_("A lasting mark"),
        N_("d6: 1 neck, 2 hands, 3 eye, 4 chest, 5 legs, 6 ear"),
        N_("d6 to beat maximum {HP}"),
    ),
    Scar(N_("Shaken"), "", N_("d6 to beat maximum {HP}")),
    Scar(N_("Winded"), N_("Deprived until a few hours’ rest"), N_("Add d6 to maximum {HP}")),
    Scar(
        N_("A broken bone"),
        N_("d6: 1–2 leg, 3–4 arm, 5 rib, 6 skull"),
        N_("Once it has mended, 2d6 to beat maximum {HP}"),
    ),
    Scar(N_("An infection"), "", N_("Once over it, 2d6 to beat maximum {HP}")),
    Scar(
        N_("A head wound"),
        N_("d6: 1–2 {STR}, 3–4 {DEX}, 5–6 {WIL}"),
        N_("3d6 to beat that attribute’s current score"),
    ),
    Scar(
        N_("Lamed"), N_("Until serious help, and rest"), N_("After that, 3d6 to beat maximum {DEX}")
    ),
    Scar(
        N_("Deaf"),
        N_("Until extraordinary help"),
        N_("Pass a {WIL} save to add d4 to maximum {WIL}"),
    ),
    Scar(N_("A mind shaken loose"), "", N_("3d6 to beat maximum {WIL}")),
    Scar(N_("A limb lost or useless"), "", N_("Pass a {WIL} save to add d6 to maximum {WIL}")),
    Scar(
        N_("Dying"),
        N_("Deprived, out of action, and dead in an hour unless healed"),
        N_("2d6 becomes maximum {HP}"),
    ),
    Scar(
        N_("At death’s door"),
        N_("Failing the next critical damage save means death"),
        N_("On passing it, 3d6 to beat maximum {HP}"),
    ),
)


def morale_points(count: int) -> list[int]:
    """Return the losses at which morale is tested.

    A group saves or flees at its first loss, and at half. A lone foe has no such points.

    >>> [morale_points(count) for count in (1, 2, 3, 6)]
    [[], [1], [1, 2], [1, 3]]
    """
    return sorted({1, math.ceil(count / 2)}) if count > 1 else []
