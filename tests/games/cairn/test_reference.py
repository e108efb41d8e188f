import pytest
from pdfs import Pdf
from references import unpinned

ALWAYS = """
    (d10, strong) and a rapier (d8, fast)
    foe        d4        d6        d8        d10       d12
    d4      38% 38%   25% 58%   19% 69%   15% 75%   13% 79%
    d6      58% 25%   42% 42%   31% 56%   25% 65%   21% 71%
    d6+d6   79% 10%   58% 25%   43% 44%   35% 55%   29% 63%
    d8      69% 19%   56% 31%   44% 44%   35% 55%   29% 63%
    d10     75% 15%   65% 25%   55% 35%   45% 45%   38% 54%
    d12     79% 13%   71% 21%   63% 29%   54% 38%   46% 46%
    Weapons: light d6, medium d8. Bulky: heavy d10, bow d6, crossbow d8.
    Armor: shield +1, helmet +1, gambeson +1. Bulky: brigandine 1, chainmail 2, plate 3.
    10 slots, and no more: an item takes 1, bulky 2, petty 0, each Fatigue 1.
    All 10 full puts you at 0 HP.
    Roll 3d6 each for STR, DEX and WIL
    HP is 1d6, gold 3d6 and age 2d20+10.
    Move 40 ft
    A d20 equal to or under the attribute passes. 1 always passes, 20 always fails.
    Armor (at most 3)
    Unarmed d4, Impaired d4, Enhanced d12.
    two weapons (d6+d6), only the highest die counts
    Just 0 HP Take a Scar
    Past 0 HP The rest comes off STR
    Score at 0 STR: dead.
    Panicked 0 HP
    a lone foe at 0 HP
    An attribute not given is 10.
    CC BY-SA 4.0
"""
SIMPLE = """
    Dodge Incoming strong and weak attacks are Impaired: they roll d4.
    Block Incoming fast and weak attacks are Impaired: they roll d4.
    Dodge: the fist drops to d4; the rapier still rolls d8.
    Block: the rapier drops to d4; the fist still rolls d10.
    they roll 3 and 5. Only the 5 counts: with 2 Armor you lose 3 HP.
"""
ACTIVE = """
    Dodge DEX save, with Armor added to the roll.
    Block STR save, with Armor subtracted from the roll.
    Advantage is two d20s
    A natural 1 passes and a 20 fails
    STR 14, DEX 9 and Armor 2
"""
PLAIN_SAVES = """
    Dodge stops the fist 58% of the time and the rapier 35%.
    Block stops the fist 80% of the time and the rapier 96%.
"""
BOTH_OPTIONAL_RULES = """
    Dodge stops the fist 58% of the time and the rapier 12%.
    Block stops the fist 64% of the time and the rapier 96%.
    Fail: Enhanced damage (d12).
"""


@pytest.mark.parametrize(
    ("flags", "numbers"),
    [
        ("", SIMPLE),
        ("--variant active", ACTIVE + PLAIN_SAVES),
        (
            "--variant active --optional-rule disadvantage --optional-rule enhanced",
            ACTIVE + BOTH_OPTIONAL_RULES,
        ),
    ],
    ids=["simple", "active", "optional rules"],
)
def test_every_number_on_the_reference(cli, flags, numbers):
    cli("reference", "--game", "cairn", *flags.split())
    assert unpinned(Pdf("output/cairn-reference.pdf").text(), ALWAYS + numbers) == []
