"""Group an encounter's attacks into sets that arrive together: as typed, or else as we choose."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from sheetgen.core import limits
from sheetgen.core.problems import Report
from sheetgen.core.words import Values, did_you_mean, fold, quoted, some_quoted, unique
from sheetgen.games.cairn import defense, odds
from sheetgen.games.cairn.attack import Attack
from sheetgen.games.cairn.foe import Foe
from sheetgen.records.record import Key, Offered
from sheetgen.records.sets import SetsOfNames
from sheetgen.records.shape import Validated

KEY = Key(SetsOfNames(limits.ENTRIES), "sets of attacks, each named by itself or by its foe")

Obstacle = Literal["detachment", "no type", "no die"]


class Blow(NamedTuple):
    foe: Foe
    attack: Attack

    @property
    def obstacle(self) -> Obstacle | None:
        if self.foe.detachment:
            return "detachment"
        if not odds.plain_dice(self.attack):
            return "no die"
        return None if self.attack.type else "no type"

    @property
    def effect(self) -> tuple[object, ...]:
        """Return what blows with the same figures have in common."""
        attack = self.attack
        return attack.damage, attack.type, attack.ignores_armor, self.foe.detachment


class Onslaught(NamedTuple):
    """Holds blows that arrive together. A single one may stand for `others` just like it."""

    blows: Sequence[Blow]
    others: Sequence[Blow] = ()

    @property
    def attacks(self) -> list[Attack]:
        return [blow.attack for blow in self.blows]

    @property
    def counted(self) -> list[tuple[Blow, int]]:
        counts = Counter(id(blow.attack) for blow in self.blows)
        different = {id(blow.attack): blow for blow in self.blows}
        return [(blow, counts[key]) for key, blow in different.items()]

    @property
    def obstacles(self) -> list[Obstacle]:
        return unique(blow.obstacle for blow in self.blows if blow.obstacle)

    @property
    def uncounted(self) -> list[Blow]:
        """Return the blows with a note that the figures do not count."""
        different = [*(blow for blow, _ in self.counted), *self.others]
        return [blow for blow in different if blow.attack.uncounted]

    @property
    def to_parry(self) -> list[Attack]:
        """List an attack for each die. Whether a sweeping attack can be parried is open."""
        met = (attack for attack in self.attacks if defense.best_answers(attack.type or ""))
        return list({attack.damage: attack for attack in met}.values())


def worth_figures(encounter: Values, variant: str) -> list[Onslaught]:
    """Return the sets that were typed, or else our own.

    Ours are the hardest strong and fast attacks together, and then each attack singly.
    """
    if variant == defense.NONE:
        return []
    foes = encounter["foes"]
    if sets := encounter.get("together"):
        return [Onslaught([_named(name, foes)[0] for name in names]) for names in sets]
    blows = [blow for blow in blows_of(foes) if not blow.obstacle]
    alike = defaultdict(list)
    for blow in blows:
        alike[blow.effect].append(blow)
    singly = [Onslaught([first], others) for first, *others in alike.values()]
    strong = [blow for blow in blows if blow.attack.type == "strong"]
    fast = [blow for blow in blows if blow.attack.type == "fast"]
    if not (strong and fast):
        return singly
    pair = Onslaught([max(strong, key=_mean_damage), max(fast, key=_mean_damage)])
    # In the Simple variant, one attack's best answer stands beside it, and needs no figures.
    return [pair] if variant == defense.SIMPLE else [pair, *singly]


def choices(encounter: Validated) -> Offered:
    """Offer each attack to the editor by its own name, or else by its foe's."""
    foes = encounter["foes"].valid_parts()
    names = []
    for blow in blows_of(foes):
        for name in (blow.attack.name, blow.foe.name):
            if _named(name, foes) == [blow]:
                names.append(name)
                break
    return {"together": unique(names)}


def names_attacks(encounter: Validated, report: Report) -> None:
    foes = encounter["foes"].value
    if not foes:  # They have errors of their own.
        return
    for names in encounter["together"].parts.values():
        for name in names.parts.values():
            if name.value and (fault := _fault(name.value, foes)):
                report.error(name.place, f"together names {quoted(name.value)}, {fault}")


def blows_of(foes: Sequence[Foe]) -> Iterator[Blow]:
    return (Blow(foe, attack) for foe in foes for attack in foe.attacks)


def _mean_damage(blow: Blow) -> Fraction:
    landing = odds.Landing(Fraction(1), odds.plain_dice(blow.attack))
    return odds.harm([landing], armor=0, hp=None).mean


def _named(name: str, foes: Sequence[Foe]) -> list[Blow]:
    """Find the attacks of this name. A foe's name means its first attack."""
    wanted = fold(name)
    of_foes = [
        Blow(foe, foe.attacks[0]) for foe in foes if foe.attacks and fold(foe.name) == wanted
    ]
    return of_foes or [blow for blow in blows_of(foes) if fold(blow.attack.name) == wanted]


def _fault(name: str, foes: Sequence[Foe]) -> str | None:
    found = _named(name, foes)
    if len({blow.effect for blow in found}) > 1:
        whose = some_quoted(blow.foe.name for blow in found)
        return f"which could be different attacks, of {whose}; name the foe, or rename one of them"
    if found:
        return None
    if any(fold(foe.name) == fold(name) for foe in foes):
        return 'a foe with no attack; give it one, as in "attacks: [bite (d6, fast)]"'
    known = [foe.name for foe in foes] + [blow.attack.name for blow in blows_of(foes)]
    if "," in name:
        fix = "put each set in [brackets], as in [Ogre, Goblin]"
    else:
        fix = did_you_mean(name, known) or f"there are {some_quoted(known)}"
    return f"which is no foe or attack of this encounter; {fix}"
