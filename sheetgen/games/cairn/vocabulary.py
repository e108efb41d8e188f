"""The words that stat lines and gear are written in. Every reader of them looks here."""

# Other names for a key, in a file or at the head of a roster's column.
KEY_ALIASES = {
    "armor": ("armour",),
    "str": ("strength",),
    "dex": ("dexterity",),
    "wil": ("willpower", "will"),
}

# For each language: each meaning, and its spellings between commas. Case does not count, except
# that a spelling with a capital is not met in lower case: `1 Arm` is Armor, and `1 arm` is a limb.
LANGUAGES = {
    "en": {
        # Scores
        "hp": "hp, hit protection, hit points, hit point",
        "armor": "armor, armour, Arm",
        "str": "str, strength",
        "dex": "dex, dexterity",
        "wil": "wil, will, willpower",
        # Tags
        "damage": "damage, dmg",
        "blast": "blast",
        "bulky": "bulky",
        "petty": "petty",
        "uses": "use, uses",
        "charges": "charge, charges",
        "recharge": "recharge",
        "detachment": "detachment",
        "weak": "weak",
        "fast": "fast",
        "strong": "strong",
        "sweeping": "sweeping",
        # Words that join things, or stand beside a tag without changing it
        "and": "and",
        "or": "or",
        "counts as": "a, as, acts, counts, fights, is, treat, treated",
        "each": "each",
        "manner": "heavy, light, melee, ranged, thrown",
        "target": "against, to, versus, vs",
        "conditional": "after, if, in, once, unless, when, whenever, while",
        # Weapons that come in pairs, so that `d6 claws` is damage and not a count of claws
        "paired": "arms, claws, fangs, fists, hands, hooves, horns, jaws, mandibles, nails, "
        "pincers, spines, talons, tendrils, tentacles, tusks",
        # Words that show that a die or a score is not the foe's or the item's own
        "effect": "appearing, appears, critical, save, saves",
        "making": "calls, lays, spawns, splits, summon, summons",
        "healing": "heal, healed, healing, heals, recovers, restored, restores",
        "amount": "days, feet, ft, hours, minutes, per, rounds, times, turns",
        "without": "ignore, ignored, ignores, no",
        # Things that the rules treat in a way of their own
        "gold": "gold, gold coins, gold piece, gold pieces, gp",
        "fatigue": "fatigue",
        "slots": "slot, slots",
        "relic": "relic, relics",
        "scroll": "scroll, scrolls",
        "spell": "spell, spellbook, spellbooks, spells",
        "shield": "buckler, bucklers, pavise, pavises, shield, shields, targe, targes",
        "worn": "brigandine, chainmail, gambeson, helm, helmet, leather, mail, plate",
    },
}
DIE_LETTERS = "d"

SCORES = ("hp", "armor", "str", "dex", "wil")
MEANINGS = {
    spelling: meaning
    for words in LANGUAGES.values()
    for meaning, spellings in words.items()
    for spelling in spellings.split(", ")
}


def meaning_of(word: str) -> str:
    """What a word means to us, or nothing."""
    spelling = " ".join(word.lower().split())
    if spelling not in MEANINGS and not word.islower():
        spelling = spelling.capitalize()
    return MEANINGS.get(spelling, "")
