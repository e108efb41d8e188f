"""What the gallery prints: every kind of page, empty, ordinary and overfull."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from gallery_adventure import BOSS, CROWDED_HACK, HEDGE_WITCH, MINIONS, SPELLS, TREASURE, VAULT_NOTE
from PIL import Image, ImageDraw

from sheetgen.authoring.pregens import dealt
from sheetgen.games import GAMES

EXAMPLES = Path(__file__).parent.parent / "characters"
STORY = (
    "The ferry stopped running in the year of the second flood, and nobody in Łęgowo will say "
    "why. She has walked the towpath since, asking at every lock-keeper's door, and has been "
    "given soup, warnings and once a goat."
)
LONG_NAME = "Maximiliana Þórunn Featherstonehaugh-Nguyễn, Ninth Warden of the Drowned Marches"
ROLLBARD = {"name": "Io", "stats": {"might": 6, "spirit": 8, "grace": 10, "intellect": 12}}
CAIRN = {"game": "cairn", "name": "Io", "stats": {"str": 9, "dex": 12, "wil": 7}, "hp": 3}
BACKSTORY = f"""## Before the flood
She was born **the ninth of nine**, and *never* learned to swim. {STORY}

## Debts
- **Old Marl:** 14 silver, due at midwinter. He has started to send his nephews.
- The ferryman: _one true song_

1. Find the bell, or _колокол_, as her grandmother had it.
2. Ring it 2*3 times."""
PRICES = "| Thing | Cost |\n|---|--:|\n| The ferry, **never** at night | 2 gp |\n| Soup | 1 gp |"
ACTIVE = ["--variant=active", "--optional-rule=disadvantage", "--optional-rule=enhanced"]


class Sample(NamedTuple):
    """One PDF: a sheetgen command, and the documents that it is given."""

    sheet: str  # The contact sheet that shows it.
    label: str
    command: list[str]
    documents: Any = None
    is_derived: bool = False  # Only the last booklet is shown, which the others are there for.


def prose(words: int) -> str:
    return " ".join(islice(cycle(STORY.split()), words))


def example(path: str) -> Any:
    document = yaml.safe_load((EXAMPLES / path).read_text("utf-8"))
    if "portrait" in document:
        document["portrait"] = "tall.png"
    return document


def draw_pictures(folder: Path) -> None:
    """The pictures that the samples name."""
    for name, size in (("tall.png", (600, 800)), ("wide.png", (1600, 1000))):
        picture = Image.new("L", size, 235)
        ImageDraw.Draw(picture).ellipse((20, 20, size[0] - 20, size[1] - 20), outline=60, width=9)
        picture.save(folder / name)


def overfull_rollbard() -> dict[str, Any]:
    return ROLLBARD | {
        "name": LONG_NAME,
        "concept": prose(30),
        "traits": [{"name": prose(3), "kind": "aspect", "note": prose(25)}] * 10,
        "inventory": [{"name": prose(2), "quantity": 12, "note": prose(5)}] * 30,
        "notes": prose(500),
        "current": {"tracks": {"might": 0, "grace": 7}, "luck": 12, "beats_used": 3},
    }


def overfull_cairn() -> dict[str, Any]:
    return CAIRN | {
        "name": LONG_NAME,
        "background": prose(12),
        "portrait": "tall.png",
        "inventory": [{"Pike (d10, bulky)": prose(20)}, *["Salve (3 uses)"] * 5, "Ring (petty)"],
        "containers": [{"name": "Cart", "slots": 12, "inventory": ["Plank"] * 9}],
        "pets": [{"name": "Goat", "statline": "2 HP, 8 STR, horns (d6)", "notes": prose(20)}],
        **dict.fromkeys(("description", "traits", "bonds", "omens", "scars", "notes"), prose(90)),
        "current": {"hp": 1, "fatigue": 2, "deprived": True, "panicked": True},
    }


def overfull_characters() -> list[dict[str, Any]]:
    """The benchmark prints these where there are no pictures. Every field is too long."""
    shared = {
        "pronouns": prose(6),
        "player": prose(14),
        "details": {f"Detail {number}": prose(12) for number in range(10)},
    }
    pack = {"name": "Cart", "slots": 40, "inventory": [{"Plank": prose(4)}] * 30}
    cairn = overfull_cairn() | {"portrait": None, "age": prose(10), "containers": [pack]}
    return [overfull_rollbard() | shared, cairn | shared]


def campaigns() -> Iterator[tuple[str, dict[str, Any]]]:
    """A character of each game, some games in."""
    shared = {"pronouns": "she/they", "details": {"Clan": "Reed", "Stress": None}}
    yield "rollbard", example("rollbard-night/brannoch.yaml") | shared | {"notes": BACKSTORY}
    lamp = {"name": "Owl lamp", "charges": 2, "recharge": "A night under the *full* moon"}
    gear = ["Knives (d6+d6)", "Dagger (d6)", "Grenade (d10, blast)", lamp, "Arrows (20 uses)"]
    dob = {"name": "Dob", "statline": "2 HP, 12 STR, cudgel (d6)", "inventory": ["Torch (3 uses)"]}
    own = {"inventory": gear, "parry_with": "Dagger", "hirelings": [dob], "notes": BACKSTORY}
    yield "cairn", example("cairn-night/hesper.yaml") | shared | own


def large_print() -> Iterator[Sample]:
    build = ["build", "--large-print", "--reference=none", "--variant=active"]
    for game, character in campaigns():
        sheet = f"{game}-large-print"
        yield Sample(sheet, "blank and reference", ["blank", f"--game={game}", "--large-print"])
        yield Sample(sheet, "a campaign", build, character)
    handout = {"handout": "The ferry", "image": "wide.png", "text": f"{BACKSTORY}\n\n{PRICES}"}
    yield Sample("handouts", "large print", build, handout)
    yield Sample("handouts-map", "large print", build, handout | {"style": "map", "text": ""})


def rule_breaking_export() -> dict[str, Any]:
    carried = [{"name": "Anvil", "tags": ["bulky"], "location": 0}] * 6
    stowed = [{"name": "Turnip", "location": 1}] * 3
    return {
        "name": "Io",
        "strength": -2,
        "strength_max": 9,
        "dexterity": 12,
        "willpower": 7,
        "hp": 5,
        "hp_max": 3,
        "gold": 150,
        "containers": [{"id": 1, "name": "Sack", "slots": 2, "on_the_ground": True}],
        "items": carried + stowed,
    }


def sheets() -> Iterator[Sample]:
    build = ["build", "--reference=none"]
    for game, empty, ordinary, overfull in (
        ("rollbard", ROLLBARD, example("rollbard-night/ysolde.yaml"), overfull_rollbard()),
        ("cairn", CAIRN, example("cairn-night/osric.yaml"), overfull_cairn()),
    ):
        yield Sample(f"{game}-sheets", "blank and reference", ["blank", f"--game={game}"])
        for label, character in (("empty", empty), ("ordinary", ordinary), ("overfull", overfull)):
            yield Sample(f"{game}-sheets", label, build, character)
        for label, party in (
            ("empty", [empty]),
            ("ordinary", [ordinary, empty, ordinary]),
            ("overfull", [overfull | {"notes": ""}] * 6),
        ):
            yield Sample(
                "overviews", f"{game}, {label}", [*build, "--party"], party, is_derived=True
            )
    for game, character in campaigns():
        yield Sample(f"{game}-sheets", "a campaign", build, character)
        yield Sample(f"{game}-sheets", "fillable", [*build, "--fillable"], character)
    unrolled = CAIRN | {"stats": dict.fromkeys(CAIRN["stats"], "roll"), "hp": "roll"}
    yield Sample("cairn-sheets", "scores to roll", [*build, *ACTIVE], unrolled)
    relics = ["Owl lamp, 2 charges, Recharge: a night under the full moon", "Spurs, +1 Armor"]
    house_rule = CAIRN | {"slots": 14, "gold": 1200, "inventory": relics}
    yield Sample("cairn-sheets", "14 slots, coins and relics", build, house_rule)
    yield Sample("cairn-sheets", "an export that breaks rules", build, rule_breaking_export())
    yield Sample("cairn-sheets", "active blank", ["blank", "--game=cairn", *ACTIVE])
    yield Sample("cairn-sheets", "active", [*build, *ACTIVE], example("cairn-night/osric.yaml"))


def cards() -> Iterator[Sample]:
    npc = {"name": "Mother Tansy", "image": "tall.png", "notes": prose(25)}
    for game, path in (
        ("rollbard", "rollbard-night/mill-foes.yaml"),
        ("cairn", "cairn-night/fen-foes.yaml"),
    ):
        ordinary = example(path)
        wordy = {"name": LONG_NAME, "attacks": [{"Gaze": prose(12)}] * 4, "notes": prose(250)}
        decks = {
            f"{count} alike": [ordinary["foes"][0] | {"count": count}] for count in range(1, 10)
        }
        decks["empty"] = ["Rat", {"name": "Shade", "attacks": ["Touch"]}]
        decks["ordinary"] = [*ordinary["foes"], npc]
        tall = ordinary["foes"][0] | {"image": "wide.png", "notes": prose(70)}
        decks["large"] = ["Rat", tall, wordy | {"attacks": []}, "Bat"]
        decks["overfull"] = [wordy | {"notes": prose(700), "count": 2}]
        for label, foes in decks.items():
            yield Sample(f"{game}-cards", label, ["build"], {"game": game, "foes": foes})


def item_cards() -> Iterator[Sample]:
    pictured = {"name": "Locket", "image": "tall.png", "note": prose(14), "count": 2}
    wordy = {"name": LONG_NAME, "image": "wide.png", "note": BACKSTORY}
    for game, path, own in (
        ("rollbard", "rollbard-night/finds.yaml", [{"name": "Pins", "quantity": 400}]),
        ("cairn", "cairn-night/relics.yaml", ["Knives (d6+d6)", "Darts (d4, 20 uses, 7 charges)"]),
    ):
        for label, items in {
            "empty": ["Rope"],
            "ordinary": [*example(path)["items"], pictured, *own],
            "overfull": [wordy, {"name": "Almanac", "note": prose(330)}],
        }.items():
            yield Sample(
                "item-cards", f"{game}, {label}", ["build"], {"game": game, "items": items}
            )


def encounters() -> Iterator[Sample]:
    build = ["build", "--reference=none"]
    for game, night, fight, foes, empty in (
        ("rollbard", ("wren", "pip", "ysolde", "brannoch"), "millrace", "mill-foes", ROLLBARD),
        ("cairn", ("osric", "hesper", "marigold"), "causeway", "fen-foes", CAIRN),
    ):
        party = [example(f"{game}-night/{name}.yaml") for name in night]
        ordinary = example(f"{game}-night/{fight}.yaml")
        everyone = example(f"{game}-night/{foes}.yaml") | {"encounter": "All at once"}
        wordy = {
            "name": LONG_NAME,
            "count": 9,
            "image": "tall.png",
            "attacks": [{"Gaze": prose(20)}],
        }
        overfull = {"encounter": LONG_NAME, "notes": BACKSTORY, "foes": [*everyone["foes"], wordy]}
        crowd = [*party, empty | {"name": LONG_NAME}] * 2
        for label, documents, rules in (
            ("empty", [{"game": game, "encounter": "Rats", "foes": ["Rat"]}], []),
            ("tracker alone", [ordinary], []),
            ("ordinary", [*party, ordinary], []),
            ("six", [*(party * 2)[:6], everyone], ACTIVE),
            ("overfull", [*crowd, everyone | overfull], []),
        ):
            yield Sample(f"{game}-encounters", label, [*build, *rules], documents, is_derived=True)


def lists() -> Iterator[Sample]:
    wordy = {"name": LONG_NAME, "image": "tall.png", "notes": prose(900)}
    for game, foes, items in (
        (
            "rollbard",
            example("rollbard-night/mill-foes.yaml")["foes"],
            example("rollbard-night/finds.yaml")["items"],
        ),
        ("cairn", [BOSS, *MINIONS, HEDGE_WITCH], [*TREASURE, *SPELLS]),
    ):
        for label, entries in {
            "foes": {"foes": foes * 5},
            "overfull": {"foes": ["Rat", wordy, "Bat"]},
            "items": {"items": items * 2},
        }.items():
            document = {"game": game, "style": "list", **entries}
            yield Sample("lists", f"{game}, {label}", ["build"], document)


def screens() -> Iterator[Sample]:
    for label, options in {
        "rollbard": [],
        "cairn": ["--game=cairn"],
        "cairn, active": ["--game=cairn", *ACTIVE],
    }.items():
        yield Sample("screens", label, ["reference", "--gm", *options])
    for game in ("rollbard", "cairn"):
        command = ["reference", "--gm", f"--game={game}", "--large-print"]
        yield Sample(f"{game}-large-print", "screen", command)


def handouts() -> Iterator[Sample]:
    contents = {
        "empty": {"handout": "No", "text": "Go home."},
        "letter": example("rollbard-night/letter.yaml"),
        "markdown": {"handout": "The ferry", "text": f"{BACKSTORY}\n\n{PRICES}"},
        "picture": {"handout": "The fen", "image": "wide.png"},
        "caption": {"handout": "Wanted", "image": "tall.png", "text": prose(12)},
        "overfull": {"handout": LONG_NAME, "text": "\n\n".join([prose(120)] * 6)},
    }
    for style in (None, "letter", "poster", "page", "map"):
        for label, handout in contents.items():
            own = {"image": "tall.png"} if style == "map" else {}
            sheet = f"handouts-{style}" if style else "handouts"
            yield Sample(sheet, label, ["build"], own | handout | {"style": style})


def events() -> Iterator[Sample]:
    build = ["build", "--reference=none", "--event", "Thaw Con"]
    at_length = ["build", "--reference=none", "--event", LONG_NAME[:60]]
    seated = {"player": "Inês", "pronouns": "she/they", "table": "table 12", "gm": "Noor"}
    wordy = {"player": LONG_NAME, "pronouns": prose(6), "table": prose(9), "gm": LONG_NAME}
    for game, empty, overfull in (
        ("rollbard", ROLLBARD, overfull_rollbard() | {"inventory": [], "notes": BACKSTORY}),
        ("cairn", CAIRN, overfull_cairn()),
    ):
        pregens = dealt([(GAMES[game], {})] * 6, "1", Path(), {})
        for page in ("menu", "tents"):
            for label, command, party in (
                ("empty", build, [empty]),
                (
                    "ordinary",
                    build,
                    [pregens[0] | seated, *pregens[1 : 6 if page == "menu" else 2]],
                ),
                ("overfull", at_length, [overfull | wordy, empty | {"name": "川の九番目の渡し守"}]),
            ):
                yield Sample(page, f"{game}, {label}", [*command, f"--{page}"], party, True)
        packet = [pregens[0] | seated, pregens[1] | {"table": 12}, empty]
        yield Sample("packets", f"{game}, ordinary", [*build, "--packets", "--door-list"], packet)
        deck = {"game": game, "foes": [{"name": "Rat", "count": 8}]}
        packet = [empty | wordy, deck, {"game": game, "encounter": "Rats", "foes": ["Rat"]}]
        yield Sample(
            "packets", f"{game}, overfull", [*at_length, "--packets", "--door-list"], packet
        )
    yield Sample("packets", "large print", [*at_length, "--large-print"], ROLLBARD | seated)


def hacks() -> Iterator[Sample]:
    own = str(EXAMPLES / "lamplighters")
    yield Sample("hacks", "the example", ["build", own, "--party", "--tents", "--no-duplex"])
    yield Sample("hacks", "large print", ["build", f"{own}/tib.yaml", "--large-print"])
    yield Sample("hacks", "the least", ["build"], {"hack": "Moss"})
    yield Sample("hacks", "the most", ["build"], CROWDED_HACK)
    book = ["--variant=none"]
    yield Sample("cairn-by-the-book", "blank", ["blank", "--game=cairn", *book])
    yield Sample("cairn-by-the-book", "screen", ["reference", "--gm", "--game=cairn", *book])
    night = ["build", str(EXAMPLES / "cairn-night"), "--party", "--reference=none", *book]
    yield Sample("cairn-by-the-book", "a night", night)


def adventure() -> Iterator[Sample]:
    party = [example(f"cairn-night/{name}.yaml") for name in ("osric", "hesper", "marigold")]
    foes = {"game": "cairn", "foes": [BOSS, *MINIONS, HEDGE_WITCH]}
    yield Sample("adventure", "foes", ["build"], foes)
    yield Sample("adventure", "treasure", ["build"], {"game": "cairn", "items": TREASURE + SPELLS})
    fight = [*party, foes | {"encounter": "The salt chapel", "notes": "> Mind the third step."}]
    yield Sample("adventure", "the last fight", ["build", "--reference=none"], fight, True)
    for style in ("poster", "page"):
        handout = {"handout": "Tolls", "style": style, "text": VAULT_NOTE}
        yield Sample("adventure", f"a note as a {style}", ["build"], handout)
    yield Sample(
        "adventure", "a note", ["build", "--reference=none"], CAIRN | {"notes": VAULT_NOTE}
    )


def samples() -> list[Sample]:
    """Add to these with each new page. A test fails if a template is not among them."""
    return [
        *sheets(),
        *cards(),
        *item_cards(),
        *lists(),
        *encounters(),
        *screens(),
        *handouts(),
        *large_print(),
        *events(),
        *hacks(),
        *adventure(),
    ]
