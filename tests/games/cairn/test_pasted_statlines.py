"""Stat lines as adventures publish them."""

import pytest

SCORES = "3 HP, 8 STR, 9 DEX, 7 WIL"


@pytest.fixture
def paste(check):
    """The foe, with its attacks as tuples, and the problems other than untyped attacks."""

    def paste(line):
        read = check({"game": "cairn", "foes": [{"name": "Thing", "statline": line}]})
        said = [p["message"] for p in read["problems"] if "no attack type" not in p["message"]]
        (foe,) = read["foes"]
        foe["attacks"] = [(a["name"], a.get("damage"), a.get("note")) for a in foe["attacks"]]
        return {"notes": ""} | foe, said

    return paste


@pytest.mark.parametrize(
    "prose",
    [
        "Immune to fire, frost, and pity, or so they say.",
        "Hates salt; loves honey. Will bargain, and lie!",
        "Spells: Sleep, Arcane Blast, or none",
        "Sings 3, 4, or 5 songs",
        "Critical Damage: the victim is swallowed, and loses d4 STR a round.",
        "Leaves 2 * 3 eggs (see area 7) and a_b_c",
    ],
)
def test_a_sentence_is_printed_as_typed(paste, prose):
    foe, said = paste(f"{SCORES}, sword (d6). {prose}")
    assert (foe["attacks"], foe["notes"], said) == ([("sword", "d6", None)], prose, [])


@pytest.mark.parametrize(
    ("typed", "attacks"),
    [
        ("spit (d6 acid)", [("spit", "d6", "acid")]),
        ("spit (d6 to DEX)", [("spit", "d6", "to DEX")]),
        ("spit (d6+sleep)", [("spit", "d6", "sleep")]),
        ("spit (d4 and poisoned)", [("spit", "d4", "and poisoned")]),
        ("1d6 tail", [("tail", "d6", None)]),
        ("d3+d3 claw or 1d6+1 bite", [("claw", "d3+d3", None), ("bite", "d6+1", None)]),
        ("bite d6 and kick: d4 damage", [("bite", "d6", None), ("kick", "d4", None)]),
        ("pike (d10 bulky) or sling (d4)", [("pike", "d10", "bulky"), ("sling", "d4", None)]),
        ("hoes, rakes or flails (d6)", [("hoes, rakes or flails", "d6", None)]),
        ("hoe, rake, or flail (d6)", [("hoe, rake, or flail", "d6", None)]),
        ("d6 claws", [("claws", "d6", None)]),
        ("10' pole (d4)", [("10' pole", "d4", None)]),
        ("bite (d8) if cornered, kick (d4)", [("bite", "d8", "if cornered"), ("kick", "d4", None)]),
        (r"`bite \(d6\+d6\)`", [("bite", "d6+d6", None)]),
        ("2 arm blades (d6)", [("2 arm blades", "d6", None)]),
        ("nails (d6", [("nails", "d6", None)]),
        ("[fork (d6)](/gear/fork)", [("fork", "d6", None)]),
    ],
)
def test_the_forms_of_an_attack(paste, typed, attacks):
    foe, said = paste(f"{SCORES}, {typed}")
    assert (foe["attacks"], foe["notes"], foe["armor"], said) == (attacks, "", 0, [])


def test_a_blast_needs_no_die(check):
    read = check({"game": "cairn", "foes": [{"Cap": "3 HP, spores (sleep, blast)"}]})
    assert read["foes"][0]["attacks"] == [{"name": "spores", "blast": True, "note": "sleep"}]


@pytest.mark.parametrize(
    "typed", ["counts as a detachment", "treat as _detachment_", "bite (d6) as detachment"]
)
def test_the_forms_of_a_detachment(paste, typed):
    foe, said = paste(f"{SCORES}, {typed}")
    assert (foe["detachment"], foe["notes"], said) == (True, "", [])


@pytest.mark.parametrize(
    ("typed", "notes"),
    [("1 Arm", ""), ("(1 Armor)", ""), ("1 Armor (shell)", "1 Armor (shell)")],
)
@pytest.mark.parametrize("line", ["3 HP, {}", "3 HP {}, 8 STR, 9 DEX, 7 WIL"])
def test_the_forms_of_armor(paste, line, typed, notes):
    foe, said = paste(line.format(typed))
    assert (foe["hp"], foe["armor"], foe["notes"], said) == (3, 1, notes, [])


@pytest.mark.parametrize(
    ("line", "notes"),
    [
        ("Newt (young) 3 HP, 8 STR", "Newt (young)"),
        ("Newt [3 HP, 8 STR]", "Newt"),
        ("a newt (3 HP, 8 STR) sleeps here.", "a newt; sleeps here."),
        ("2. d6 **Newts** - 3 HP, 8 STR", "2. d6 Newts"),
        ("(1d4) 3 HP, 8 STR", "(1d4)"),
        ("Guard 2: 3 HP, 8 STR", "Guard 2"),
        ("- 3 HP, 8 STR", ""),
        ("> - **Newt:** 3 HP, 8 STR \\", "Newt"),
        ("### Newt, 3 HP, 8 STR", "Newt"),
        ("| 4 | It follows you. 3 HP, 8 STR |", "4 | It follows you."),
        ("HP. 3, STR. 8", ""),
        ("3 HP each, 8 STR", "3 HP each"),
    ],
)
def test_scores_are_found_among_other_words(paste, line, notes):
    foe, said = paste(line)
    assert (foe["hp"], foe["stats"]["str"], foe["attacks"]) == (3, 8, [])
    assert (foe["notes"], said) == (notes, [])


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("3 HP, X STR, 9 DEX, 7 WIL", "X STR"),
        ("3 HP, STR ?, 9 DEX, 7 WIL", "STR ?"),
        ("3 HP, 1 броня, 8 STR, 9 DEX, 7 WIL", "1 броня"),
        (f"{SCORES}, 1 броня", "1 броня"),
        (f"{SCORES}, calls a rat (1 HP, 3 STR)", "calls a rat (1 HP, 3 STR)"),
        (f"{SCORES}, calls d6 rats", "calls d6 rats"),
        (f"{SCORES}, lullaby (d4 rounds)", "lullaby (d4 rounds)"),
        (f"{SCORES}, d4 potions", "d4 potions"),
        (f"{SCORES}, summon (d4 bats)", "summon (d4 bats)"),
        (f"{SCORES}, mood (d6): 1-3 hungry", "mood (d6): 1-3 hungry"),
        (f"{SCORES}, tame wolf (6 HP, bite (d8))", "tame wolf (6 HP, bite (d8))"),
        (f"{SCORES}. It hides in its shell (3 Armor)", "It hides in its shell (3 Armor)"),
        (f"{SCORES}. In bear form, 2 Armor", "2 Armor"),
        (f"{SCORES}. If six or more, counts as a detachment", "counts as a detachment"),
        (f"It costs 1 WIL and frees a ghoul ({SCORES})", "It costs 1 WIL and frees a ghoul"),
        ("3 HP, — STR, 9 DEX, 7 WIL", "— STR"),
        (f"{SCORES}, not a detachment", "not a detachment"),
        (f"{SCORES}, groups of d6 (detachment)", "groups of d6 (detachment)"),
        (f"Newts (2d6), {SCORES}, bite (d4)", "Newts (2d6)"),
    ],
)
def test_what_only_looks_like_a_score_a_die_or_a_tag_is_kept_with_a_warning(paste, line, kept):
    foe, (warning,) = paste(line)
    assert (foe["hp"], foe["armor"], foe["stats"]["wil"], foe["detachment"]) == (3, 0, 7, False)
    assert [name for name, _, _ in foe["attacks"] if name != "bite"] == []
    assert kept in foe["notes"] and f'"{kept}" is kept as a note' in warning


@pytest.mark.parametrize("tags", ["d6, strong smell", "d6, acid d4", "d6, fsat", "d6, detachment"])
def test_a_lookalike_in_an_attacks_brackets_is_kept_with_a_warning(paste, tags):
    foe, (warning,) = paste(f"{SCORES}, spit ({tags})")
    assert foe["attacks"] == [("spit", "d6", tags[4:])] and tags[4:] in warning
