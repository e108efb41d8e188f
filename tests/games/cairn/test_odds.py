"""An encounter's figures, against worked examples and against counting every roll."""

import random
from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest
from samples import EFFORT

from sheetgen.games.cairn import defense, odds
from sheetgen.games.cairn.attack import Attack
from sheetgen.games.cairn.character import Character
from sheetgen.games.cairn.items import Item
from sheetgen.games.cairn.panel import Panel

RULES = [
    ("simple", ()),
    *(("active", rules) for rules in [(), ["disadvantage"], ["enhanced"]]),
    ("active", ["disadvantage", "enhanced"]),
]
SUITS = {"Dodge": ("strong", "weak"), "Block": ("fast", "weak")}
MIXED = [Attack(name="a", damage="d10", type="strong"), Attack(name="b", damage="d8", type="fast")]


def hero(str=14, dex=9, armor=2, hp=4, weapon="d8", **more):
    gear = (Item(name="Axe", damage=weapon),) if weapon else ()
    stats = {"str": str, "dex": dex, "wil": 10}
    return Character(name="A", stats=stats, hp=hp, armor=armor, inventory=gear, **more)


def figures(character, attacks, variant="simple", rules=()):
    harms = odds.harms(Panel(character, variant, rules), attacks)
    return {choice.name if choice else "Fight": tuple(harm) for choice, harm in harms.items()}


def highest(damage):
    dice = [range(1, int(term[1:]) + 1) for term in damage.split("+")]
    return Counter(map(max, product(*dice)))


def outcomes(who, choice, attack, variant, rules):
    """How many ways the attack has to roll each number, with 0 for not landing."""
    if choice == "Fight" or attack.type == "sweeping":
        return highest(attack.damage)
    is_suited = attack.type in SUITS[choice]
    if variant == "simple":
        return highest("d4" if is_suited else attack.damage)
    score, bonus = (
        (who.stats["dex"], who.armor) if choice == "Dodge" else (who.stats["str"], -who.armor)
    )
    ways = Counter()
    for rolls in product(range(1, 21), repeat=2):
        roll = min(rolls) if is_suited else max(rolls) if "disadvantage" in rules else rolls[0]
        has_passed = roll == 1 or (roll != 20 and roll + bonus <= score)
        for rolled, times in highest("d12" if "enhanced" in rules else attack.damage).items():
            ways[0 if has_passed else rolled] += times
    return ways


def counted(who, choice, attacks, variant, rules):
    armors = [0 if attack.note else who.armor for attack in attacks]
    damages = Counter()
    for rolls in product(*(outcomes(who, choice, a, variant, rules).items() for a in attacks)):
        ways = 1
        for _, times in rolls:
            ways *= times
        _, damage = max((die, die - armor) for (die, _), armor in zip(rolls, armors, strict=True))
        damages[max(damage, 0)] += ways
    mean = F(sum(damage * ways for damage, ways in damages.items()), damages.total())
    return mean, F(
        sum(ways for damage, ways in damages.items() if damage > who.hp), damages.total()
    )


def test_the_worked_example():
    assert figures(hero(), MIXED) == {
        "Fight": (F(73, 16), F(11, 20)),
        "Dodge": (F(91, 32), F(1, 4)),
        "Block": (F(151, 40), F(2, 5)),
    }
    assert figures(hero(), MIXED, "active") == {
        "Fight": (F(73, 16), F(11, 20)),
        "Dodge": (F(1773239, 640000), F(24323, 80000)),
        "Block": (F(8117, 10000), F(223, 2500)),
    }


@pytest.mark.parametrize(("variant", "rules"), RULES, ids=str)
def test_the_figures_equal_a_count_of_every_roll(variant, rules):
    rng = random.Random(f"{variant} {rules}")
    for _ in range(12 * EFFORT):
        who = hero(rng.randint(1, 22), rng.randint(1, 22), rng.randint(0, 3), rng.randint(0, 9))
        attacks = [
            Attack(
                name="a",
                damage=rng.choice(["d4", "d6", "d8", "d10", "d12", "d6+d6", "d4+d8"]),
                type=rng.choice(["weak", "fast", "strong", "sweeping"]),
                note=rng.choice(["", "", "ignores armor"]),
            )
            for _ in range(rng.randint(1, 3))
        ]
        expected = {c: counted(who, c, attacks, variant, rules) for c in ("Fight", *SUITS)}
        assert figures(who, attacks, variant, rules) == expected


@pytest.mark.parametrize(("mine", "theirs"), [("d8", "d6"), ("d6+d6", "d10"), ("d6", "d8+d8")])
def test_a_parry_equals_a_count(mine, theirs):
    pairs = list(product(highest(mine).elements(), highest(theirs).elements()))
    won = odds.parry_won(Panel(hero(weapon=mine), "simple", ()), Attack(name="a", damage=theirs))
    assert won == F(sum(a > b for a, b in pairs), len(pairs))


def test_the_state_of_play_counts():
    assert figures(hero(current={"hp": 1}), MIXED) == figures(hero(hp=1), MIXED)
    assert figures(hero(current={"panicked": True}), MIXED) == figures(hero(hp=0), MIXED)
    assert figures(hero(slots=1), MIXED) == figures(hero(hp=0), MIXED)
    wounded = figures(hero(current={"str": 3}), MIXED, "active")
    assert wounded == figures(hero(str=3), MIXED, "active")


def test_a_choice_that_a_character_lacks_has_no_figures():
    assert list(figures(hero(weapon=""), MIXED)) == ["Fight", "Dodge"]
    assert list(figures(hero(weapon=""), MIXED, "active")) == ["Fight", "Dodge", "Block"]
    assert figures(hero(dex="roll", hp="roll"), MIXED, "active") == {"Fight": (F(73, 16), None)}


@pytest.mark.parametrize(
    ("damage", "type", "best"),
    [
        ("d8", "fast", [defense.BLOCK]),
        ("d8", "weak", [defense.DODGE, defense.BLOCK]),
        ("d4", "weak", [odds.FIGHT_BACK]),
        ("d8", "sweeping", [odds.FIGHT_BACK]),
    ],
)
def test_the_best_choice_takes_least_and_fighting_back_wins_a_tie(damage, type, best):
    attack = Attack(name="a", damage=damage, type=type)
    assert odds.best(odds.harms(Panel(hero(), "simple", ()), [attack])) == best
