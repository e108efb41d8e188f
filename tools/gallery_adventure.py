"""Material for the gallery that is as uneven as a published adventure's."""

BOSS = {
    "name": "The Abbess Under the Salt",
    "statline": "14 HP, 2 Armor, 17 STR, 6 DEX, 18 WIL, crozier (d10, strong), "
    "brine (d6, blast, sweeping), whisper (d4, ignores armor, fast)",
    "notes": """She has been kneeling since the sea went out, and would like to finish her prayer.
- **Crust.** Each round that she is not struck, she gains 1 Armor, up to 3.
- **Confession.** Whoever answers her question must pass a WIL save, or tell no lie until dawn.
- **Critical damage:** the victim's blood turns to brine. They are *deprived* until they drink.
- Fresh water does d8 to her, and she knows it.""",
}
MINIONS = [
    {"name": "Novice", "count": 5, "statline": "2 HP, 8 STR, 12 DEX, 5 WIL, censer (d6, fast)"},
    {
        "name": "Pilgrims, preserved",
        "statline": "9 HP, 12 STR, 4 DEX, 3 WIL, staves (d6), detachment",
        "notes": "They only want to get past.",
    },
    {
        "name": "Gull",
        "statline": "1 HP, 3 STR, 16 DEX, beak (d4)",
        "notes": "Steals one petty item.",
    },
]
_CHARMS = (
    "Itch Hush Mend Sour Wane Knot Fog Rust Lull Snuff Chill Doubt Bind Warm Slip Echo Moult Dim"
)
HEDGE_WITCH = {
    "name": "Hedge witch",
    "count": "d4",
    "statline": "3 HP, 15 WIL, ladle (d4, weak)",
    "notes": "| d20 | Spell |\n|--|--|\n"
    + "\n".join(f"| {roll} | {charm} |" for roll, charm in enumerate(_CHARMS.split(), 1)),
}
SPELLS = [
    {"name": "Spellbook (Slack Water)", "note": "A current stops for a minute. *It drips.*"},
    "Scroll (Hush, petty)",
]
TREASURE = [
    "Tide table, 3 charges. Read an hour aloud, and the nearest water behaves as it would then. "
    "Recharge: correct one of its misprints, in your own blood.",
    "Crozier (d10, bulky). Rings when it is carried past a lie.",
    "Salt cellar (petty). Never empties. Worth 1,200 gp to a cook, and more to a besieged town.",
    "Wimple of the drowned (1 Armor). The wearer cannot hear anyone who is above water.",
    "Jar of low tide (2 uses)",
    "A tooth",
    {
        "name": "The Rule of the House, with its later amendments",
        "note": """Read for an hour, and roll:

| d4 | You must |
|---|---|
| 1 | Keep silence until you bleed |
| 2–3 | Give away the next coin that you find |
| 4 | Sleep kneeling |

While you obey, **no undead strikes you first**. ~~Nor any priest.~~""",
    },
]
VAULT_NOTE = """> Pay [[Old Tam|Tam]] before you ask him anything.

| Crossing | On foot | With a cart | Guildsmen | Excommunicated |
|---|--:|--:|--:|--:|
| Causeway | 2 gp | 1,200 gp | Free | 12,500 gp |
| Undercroft | ~~5 gp~~ 9 gp | Impossible | 4 gp | 300 gp |

---

- [x] Find the [[Salt Chapel]]
- [ ] Ask who pays the gulls"""
CROWDED_HACK = {
    "hack": "Wayfarers of the Eleventh Transcontinental Line",
    "attributes": {
        "MUSCLE": "Lift, shove and endure",
        "QUICKNESS": "Leap between carriages",
        "WIT": "Read a timetable",
        "COMPOSURE": "Face the inspector",
    },
    "words": {"hp": "Wherewithal", "armor": "Upholstery", "gold": "Fare", "fatigue": "Weariness"},
    "slots": {"Hands": 2, "Pockets": 3, "Portmanteau": 7},
    "numbers": ["Class of travel", "Miles", "Stamps"],
    "pools": ["Patience", "Sandwiches"],
    "conditions": ["Ticketless", "Travel-sick", "Recognized"],
    "details": ["Boarded at", "Bound for", "Seat"],
    "sections": ["Why you left", "Fellow passengers", "Lost property"],
    "rules": "cairn",
    "credit": "Wayfarers is a sample, made to fill every part of a hack's sheet at once.",
}
