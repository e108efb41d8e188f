"""Cairn's base rules, second edition: the one source for validation, sheets and cards."""

from sheetgen.dice import D20, Die

ATTRIBUTES = {"str": "strength", "dex": "dexterity", "wil": "willpower"}
ATTRIBUTE_ROLL = GOLD_ROLL = (Die(6),) * 3
HP_ROLL = (Die(6),)
AGE_ROLL, AGE_BONUS = (D20, D20), 10
FOE_ATTRIBUTE = 10

SAVE_DIE = D20
ALWAYS_PASSES, ALWAYS_FAILS = 1, 20

DAMAGE_DICE = tuple(Die(sides) for sides in (4, 6, 8, 10, 12))
UNARMED = IMPAIRED = Die(4)
ENHANCED = Die(12)
MAX_ARMOR = 3
MOVE_FEET = 40
# Typical gear: a weapon's damage die, or the Armor that a piece adds.
WEAPONS = {"light": Die(6), "medium": Die(8)}
BULKY_WEAPONS = {"heavy": Die(10), "bow": Die(6), "crossbow": Die(8)}
ARMOR = {"shield": 1, "helmet": 1, "gambeson": 1}
BULKY_ARMOR = {"brigandine": 1, "chainmail": 2, "plate": 3}

SLOTS = 10
BULKY_SLOTS = 2
FATIGUE_SLOTS = 1


def slots_for(*, bulky: bool, petty: bool) -> int:
    return 0 if petty else BULKY_SLOTS if bulky else 1


def passes(face: int, attribute: int, modifier: int = 0) -> bool:
    if face in (ALWAYS_PASSES, ALWAYS_FAILS):
        return face == ALWAYS_PASSES
    return face + modifier <= attribute
