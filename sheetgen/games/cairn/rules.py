"""State Cairn's base rules, second edition, for validation, sheets and cards alike."""

from sheetgen.core.dice import D20, Die, Roll
from sheetgen.core.wording import N_, _

# Each of these comes of one attribute at 0, in the order of the attributes.
DEAD, PARALYZED, DELIRIOUS = AT_ZERO = (N_("Dead"), N_("Paralyzed"), N_("Delirious"))
ATTRIBUTE_ROLL = GOLD_ROLL = Roll(3, Die(6))
HP_ROLL = Roll(1, Die(6))
AGE_ROLL = Roll(2, D20, 10)
FOE_ATTRIBUTE = 10

SAVE_DIE = D20
ALWAYS_PASSES, ALWAYS_FAILS = 1, 20

DAMAGE_DICE = tuple(Die(sides) for sides in (4, 6, 8, 10, 12))
UNARMED = IMPAIRED = Die(4)
ENHANCED = Die(12)
MAX_ARMOR = 3
# Typical gear: a weapon's damage die, or the Armor that a piece adds.
WEAPONS = {N_("light"): Die(6), N_("medium"): Die(8)}
BULKY_WEAPONS = {N_("heavy"): Die(10), N_("bow"): Die(6), N_("crossbow"): Die(8)}
ARMOR = {N_("shield"): 1, N_("helmet"): 1, N_("gambeson"): 1}
BULKY_ARMOR = {N_("brigandine"): 1, N_("chainmail"): 2, N_("plate"): 3}

SLOTS = 10
BULKY_SLOTS = 2
FATIGUE_SLOTS = 1
# A purse is petty below this. The rules give no figure above it; one slot is our reading.
HEAVY_PURSE = 100


def move() -> str:
    """Return how far one moves in a turn. Some editions give it in meters."""
    return _("40 ft")


def passes(face: int, attribute: int, modifier: int = 0) -> bool:
    """Tell whether a save passes, which takes a roll equal to or under the attribute."""
    if face in (ALWAYS_PASSES, ALWAYS_FAILS):
        return face == ALWAYS_PASSES
    return face + modifier <= attribute
