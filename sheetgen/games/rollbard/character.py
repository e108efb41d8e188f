"""Declare a Rollbard character, and what makes one valid."""

from collections.abc import Iterator

from sheetgen.core.dice import Die
from sheetgen.core.problems import Report
from sheetgen.core.words import listed
from sheetgen.games.base import BaseCharacter, OnACard, Titled
from sheetgen.games.gauges import Gauge
from sheetgen.games.rollbard import rules
from sheetgen.printing.text.markdown import parse
from sheetgen.printing.text.styled import StyledText
from sheetgen.records.lists import ListOf, Named
from sheetgen.records.record import Key, Record, frozen_model, key
from sheetgen.records.scalars import TEXT, Integer, OneDie
from sheetgen.records.shape import Validated


def _each_die_once(stats: Validated, report: Report) -> None:
    unused = [die for die in rules.STAT_DICE if die not in stats.valid_parts()]
    for die in rules.STAT_DICE:
        holders = [stat for stat in rules.STATS if stats[stat].value == die]
        if len(holders) < 2:
            continue
        names = listed(rules.STATS[stat].name for stat in holders)
        report.error(
            max(stats[stat].place for stat in holders),
            f"{die} is on {names}, which leaves {listed(unused)} unused; "
            "each die goes on exactly one stat",
        )


def _tracks_within_dice(character: Validated, report: Report) -> None:
    for name, stat in rules.STATS.items():
        die = character["stats"][name].value
        left = character["current"]["tracks"][name]
        if die and left.value is not None and left.value > rules.track(die):
            report.error(
                left.place,
                f"the {stat.name} track cannot have {left.value} points left: its die is {die}, "
                f"so it holds at most {rules.track(die)}",
            )


_LUCK_BOXES = 8  # Luck has no limit, so more than this is typed.
_DIE = OneDie("a stat", rules.STAT_DICE)
_ONE_EACH = f"one of {listed(rules.STAT_DICE, 'or')}"
_STATS = Record(
    "a character",
    {name: Key(_DIE, _ONE_EACH, True, stat.name) for name, stat in rules.STATS.items()},
    rules=[_each_die_once],
    key_noun="stat",
)
_BEATS_RULE = f"there are at most {rules.MAX_BEATS} beats between long rests"
_POINTS = Integer(rule="a track counts the points left")
_TRACKS = Record(
    "tracks",
    {
        name: Key(_POINTS, "points left", label=f"the {stat.name} track")
        for name, stat in rules.STATS.items()
    },
    key_noun="stat",
)


@frozen_model
class Trait(Titled):
    kind: str = key(TEXT, "aspect, weapon, skill, power or any other word", "")
    note: str = key(TEXT, "what it does, or when it applies", "", aliases=("notes",))


@frozen_model
class Item(Titled):
    quantity: int | None = key(Integer(0, 999_999), "how many", None)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))


@frozen_model
class ItemCard(OnACard, Item): ...


@frozen_model
class Current:
    tracks: dict[str, int] = key(_TRACKS, "the points left on each track", dict)
    luck: int | None = key(
        Integer(0, 999_999, "Luck is never negative"), "Luck Points in hand", None, label="Luck"
    )
    beats_used: int | None = key(
        Integer(0, rules.MAX_BEATS, _BEATS_RULE),
        "beats taken since the last long rest",
        None,
    )


@frozen_model
class Character(BaseCharacter):
    concept: str = key(TEXT, "who they are, in a line", "", after="player")
    stats: dict[str, Die] = key(
        _STATS,
        f"{listed(rules.STATS)}, with {listed(rules.STAT_DICE)} each used once",
        after="details",
    )
    traits: tuple[Trait, ...] = key(
        ListOf(Named(Record.of(Trait, "a trait")), rules.MAX_TRAITS, "a character has"),
        f"up to {rules.MAX_TRAITS} things that give advantage",
        (),
    )
    inventory: tuple[Item, ...] = key(
        ListOf(Named(Record.of(Item, "an item"))), "what they carry", ()
    )
    current: Current = key(
        Record.of(Current, "current"),
        "the state of play; leave it out to use a pencil",
        Current,
        after="language",
    )

    @property
    def role(self) -> StyledText:
        return parse(self.concept, self.markdown)

    def has_condition(self, stat: str) -> bool:
        """Tell whether a stat's track is empty, which is when its condition applies."""
        return self.current.tracks.get(stat) == 0

    @property
    def best_defense(self) -> str | None:
        """Return the stat with the largest die, of those that have points left to pay with."""
        usable = (stat for stat in self.stats if not self.has_condition(stat))
        return max(usable, key=lambda stat: self.stats[stat], default=None)


def gauges(character: Validated) -> Iterator[Gauge]:
    for name in rules.STATS:
        if die := character["stats"][name].value:
            yield Gauge(("current", "tracks", name), rules.track(die), "left")
    yield Gauge(("current", "luck"), _LUCK_BOXES, "marked")
    yield Gauge(("current", "beats_used"), rules.MAX_BEATS, "marked")


CHARACTER = Record.of(Character, "a character", _tracks_within_dice)
ITEM_CARD = Record.of(ItemCard, "an item")
