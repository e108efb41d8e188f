import pytest
from pdfs import Pdf
from references import unpinned

ALWAYS = """
    1 Save 2 Take your turn 3 Attack 4 Defend
    5 Take damage 6 Rout the foe 7 Recover 8 Use magic 9 Carry
    Roll a d20. Equal to or under the attribute passes. 1 always passes, 20 always fails.
    Move 40 ft
    two weapons (d6+d6) or several attackers, only the highest die counts
    Unarmed d4 Impaired d4 cover, bound hands, long range Enhanced d12 a helpless foe
    (d10, strong) and a rapier (d8, fast)
    Armor (at most 3)
    Just 0 HP Take a Scar
    Past 0 HP The rest comes off STR
    Score at 0 STR: dead.
    Panicked 0 HP, Impaired attacks, and no action in a fight’s first round.
    a lone foe at 0 HP
    An attribute not given is 10.†
    Spellbook One spell, in one slot.
    10 slots, and no more: an item takes 1, bulky 2, petty 0, each Fatigue 1.
    All 10 full puts you at 0 HP.
    A purse under 100 gold is petty; a larger one takes a slot.†
    Weapons light d6, medium d8. Bulky: heavy d10, bow d6, crossbow d8.
    Armor shield +1, helmet +1, gambeson +1. Bulky: brigandine 1, chainmail 2, plate 3.
    Foe’s die  d4  d6  d8  d10 d12
    Your d4    38% 25% 19% 15% 13%
    Your d6    58% 42% 31% 25% 21%
    Your d8    69% 56% 44% 35% 29%
    Your d10   75% 65% 55% 45% 38%
    Your d12   79% 71% 63% 54% 46%
    CC BY-SA 4.0
"""
SIMPLE = """
    Dodge Strong and weak attacks are Impaired: they roll d4.
    Block Fast and weak attacks are Impaired: they roll d4.
    You Dodge: the fist drops to d4, and the rapier still rolls d8.
    They roll 3 and 5. Only the 5 counts: with 2 Armor you lose 3 HP.
"""
ACTIVE = """
    Dodge Make a DEX save, with Armor added to the roll.
    Block Make a STR save, with Armor subtracted from the roll.
    Advantage is two d20s
    A natural 1 passes and a 20 fails
"""
PLAIN_SAVES = "Fail: normal damage."
BOTH_OPTIONAL_RULES = """
    Dodge against fast, and Block against strong, have disadvantage.
    Fail: Enhanced damage (d12).
"""


def test_a_blank_says_how_to_roll_a_character(cli):
    cli("blank", "--game", "cairn")
    text = Pdf("output/cairn-blank.pdf").text(0)
    assert "roll 3d6 each for STR, DEX and WIL, in order; you may swap two." in text
    assert "HP is 1d6, gold 3d6 and age 2d20+10." in text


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
