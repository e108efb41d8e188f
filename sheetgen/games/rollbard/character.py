"""A Rollbard character, and what makes one valid."""

from dataclasses import dataclass

from sheetgen.dice import Die
from sheetgen.games.rollbard import rules
from sheetgen.problems import Report
from sheetgen.shapes.lists import ListOf, Named
from sheetgen.shapes.pictures import PORTRAIT, Picture
from sheetgen.shapes.records import Key, Record, key
from sheetgen.shapes.scalars import NAME, PROSE, TEXT, OneDie, Whole
from sheetgen.shapes.shape import Reading
from sheetgen.words import listed


def _each_die_once(stats: Reading, report: Report) -> None:
    unused = [die for die in rules.STAT_DICE if die not in stats.good()]
    for die in rules.STAT_DICE:
        holders = [stat for stat in rules.STATS if stats[stat].value == die]
        if len(holders) > 1:
            names = listed(rules.STATS[stat].name for stat in holders)
            report.error(
                max(stats[stat].place for stat in holders),
                f"{die} is on {'both ' if len(holders) == 2 else ''}{names}, "
                f"and {listed(unused)} {'is' if len(unused) == 1 else 'are'} unused; "
                "each die goes on exactly one stat",
            )


def _tracks_within_dice(character: Reading, report: Report) -> None:
    for name, stat in rules.STATS.items():
        die, left = character["stats"][name].value, character["current"]["tracks"][name]
        if die and left.value is not None and left.value > rules.track(die):
            report.error(
                left.place,
                f"the {stat.name} track cannot have {left.value} points left: its die is {die}, "
                f"so it holds at most {rules.track(die)}",
            )


_DIE = OneDie("a stat", rules.STAT_DICE)
_ONE_EACH = f"one of {listed(rules.STAT_DICE, 'or')}"
_STATS = Record(
    "a character",
    {name: Key(_DIE, _ONE_EACH, True, stat.name) for name, stat in rules.STATS.items()},
    rules=[_each_die_once],
    key_noun="stat",
)
_POINTS = Whole(rule="a track counts the points left")
_TRACKS = Record(
    "tracks",
    {n: Key(_POINTS, "points left", label=f"the {s.name} track") for n, s in rules.STATS.items()},
    key_noun="stat",
)


@dataclass(frozen=True, kw_only=True)
class Trait:
    name: str = key(NAME, "what it is called")
    kind: str = key(TEXT, "aspect, weapon, skill, power or any other word", "")
    note: str = key(TEXT, "what it does, or when it applies", "", aliases=("notes",))


@dataclass(frozen=True, kw_only=True)
class Item:
    name: str = key(NAME, "what it is called")
    quantity: int | None = key(Whole(0, 999_999), "how many", None)
    note: str = key(TEXT, "anything else about it", "", aliases=("notes",))


@dataclass(frozen=True, kw_only=True)
class Current:
    tracks: dict[str, int] = key(_TRACKS, "the points left on each track", dict)
    luck: int | None = key(
        Whole(0, 999_999, "Luck is never negative"), "Luck Points in hand", None, label="Luck"
    )
    beats_used: int | None = key(
        Whole(0, rules.MAX_BEATS, f"there are at most {rules.MAX_BEATS} beats between long rests"),
        "beats taken since the last long rest",
        None,
    )


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str = key(NAME, "what they are called")
    player: str = key(TEXT, "who plays them", "")
    concept: str = key(TEXT, "who they are, in a line", "")
    portrait: Picture | None = key(PORTRAIT, "a PNG, JPEG or WebP in this file's folder", None)
    stats: dict[str, Die] = key(
        _STATS, f"{listed(rules.STATS)}, with {listed(rules.STAT_DICE)} each used once"
    )
    traits: tuple[Trait, ...] = key(
        ListOf(Named(Record.of(Trait, "a trait")), rules.MAX_TRAITS, "a character has"),
        f"up to {rules.MAX_TRAITS} things that give advantage",
        (),
    )
    inventory: tuple[Item, ...] = key(
        ListOf(Named(Record.of(Item, "an item"))), "what they carry", ()
    )
    notes: str = key(PROSE, "anything else", "")
    current: Current = key(
        Record.of(Current, "current"), "the state of play; leave it out to use a pencil", Current
    )


CHARACTER = Record.of(Character, "a character", _tracks_within_dice)
