import itertools
from fractions import Fraction

import pytest

from sheetgen.core.dice import Die
from sheetgen.games.cairn import defense

D20 = range(1, 21)


def counted(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


@pytest.mark.parametrize("armor", range(4))
@pytest.mark.parametrize(("option", "sign"), [(defense.DODGE, 1), (defense.BLOCK, -1)])
def test_saves_equal_a_count_of_every_roll(option, sign, armor):
    for score in D20:
        passes = {face: face == 1 or (face != 20 and face + sign * armor <= score) for face in D20}
        for edge, keep in (("plain", lambda a, _: a), ("advantage", min), ("disadvantage", max)):
            rolls = (passes[keep(a, b)] for a, b in itertools.product(D20, D20))
            assert option.chance(score, armor, edge) == counted(rolls)


@pytest.mark.parametrize("weapon", [(4,), (6,), (8,), (10,), (12,), (6, 6), (4, 10)])
def test_parries_equal_a_count_of_every_roll(weapon):
    for foe in (4, 6, 8, 10, 12):
        rolls = itertools.product(*(range(1, sides + 1) for sides in (foe, *weapon)))
        leads = [max(ours) - theirs for theirs, *ours in rolls]
        assert defense.parry([Die(sides) for sides in weapon], Die(foe)) == (
            counted(lead > 0 for lead in leads),
            counted(lead == 0 for lead in leads),
            counted(lead < 0 for lead in leads),
        )
