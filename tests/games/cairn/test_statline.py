import pytest

TENS = {"str": 10, "dex": 10, "wil": 10}


def foes(statline, **more):
    return {"game": "cairn", "foes": [{"name": "Thing", "statline": statline, **more}]}


@pytest.mark.parametrize(
    "line",
    [
        "4 HP, 1 Armor, 8 STR, 14 DEX, 0 WIL, hook (d8+d8, fast)",
        "HP 4, armour 1, STR 8, DEX 14, WILL 0, hook (1d8 + 1d8 fast)\\",
        "**4HP** 1 ARMOR 0 wil 14 dex 8 str hook (_fast_, d8+d8)",
        "hook (D8+D8, Fast); HP: 4; Armor: 1; STR:\xa08; DEX: 14; WIL: 0.",
        "4 HP,1 Armor,STR 8 DEX 14 WIL 0,hook (d8+d8) (fast)",
    ],
)
def test_the_spellings_of_one_foe(check, line):
    assert check(foes(line)).one == {
        "name": "Thing",
        "count": 1,
        "hp": 4,
        "armor": 1,
        "stats": {"str": 8, "dex": 14, "wil": 0},
        "attacks": [{"name": "hook", "damage": "d8+d8", "type": "fast", "blast": False}],
        "detachment": False,
    }


@pytest.mark.parametrize(
    ("line", "attacks"),
    [
        ("peck or scratch (d4)", [("peck or scratch", "d4")]),
        ("peck (d4) or scratch (d6)", [("peck", "d4"), ("scratch", "d6")]),
        ("8 WIL 2 horns (2d6) and oar (d6+1)", [("2 horns", "2d6"), ("oar", "d6+1")]),
        (
            "strength drain (d6), will-o-wisp (d4)",
            [("strength drain", "d6"), ("will-o-wisp", "d4")],
        ),
        ("bite d6", [("bite", "d6")]),
    ],
)
def test_an_attack_ends_at_its_bracket_and_no_type_is_guessed(check, line, attacks):
    (foe,) = check(foes(line)).says("warning", 1, "no attack type")["foes"]
    assert [(a["name"], a["damage"], a.get("type")) for a in foe["attacks"]] == [
        (*attack, None) for attack in attacks
    ]


def test_what_is_not_understood_is_kept(check):
    line = (
        "0 HP, gas (d6 blast, sweeping, ignores armor), a book (pick one: _Nap_, Zap), _detachment_"
    )
    foe = check(foes(line, notes="Shy")).one
    assert (foe["hp"], foe["stats"], foe["detachment"]) == (0, TENS, True)
    assert (foe["attacks"][0]["blast"], foe["attacks"][0]["note"]) == (True, "ignores armor")
    assert foe["notes"] == "a book (pick one: Nap, Zap)\nShy"


@pytest.mark.parametrize(
    "words", ["drains 2 WIL a round", "3 STR drained on a hit", "12 STR save or die", "14 DXE"]
)
def test_a_number_that_is_no_score_is_kept_aloud(check, words):
    (foe,) = check(foes(f"3 Hit Protection, {words}")).says("warning", 4, words)["foes"]
    assert (foe["hp"], foe["stats"], foe["notes"]) == (3, TENS, words)


@pytest.mark.parametrize(
    "words", ["Critical Damage: an arm (d4 STR loss)", "WIL save or lose (d4) WIL", "ask_me 2*3"]
)
def test_prose_is_a_whole_note_and_no_attack(check, words):
    foe = check(foes(f"3 HP, 9 STR, 9 DEX, 9 WIL, {words}")).one
    assert (foe["attacks"], foe["notes"]) == ([], words)


@pytest.mark.parametrize("attack", ["axe d10, strong", "axe [d10, strong]", "axe (d10), strong"])
def test_a_type_may_follow_its_attack(check, attack):
    foe = check({"game": "cairn", "foes": [{"Ogre": f"6 HP, {attack}"}]}).one
    assert foe["attacks"] == [{"name": "axe", "damage": "d10", "type": "strong", "blast": False}]


@pytest.mark.parametrize(
    "number",
    [
        "4-6 HP",
        "2d6 STR",
        "4/6 HP",
        "3.5 HP",
        "-1 Armor",
        "12",
        "HP 4 STR",
        "9 DEX",
        "1,000 HP",
    ],
)
def test_an_ambiguous_number_is_an_error_that_quotes_it(check, number):
    problems = check(foes(f"8 DEX, {number}"))["problems"]
    assert [(p["severity"], f'"{number}"' in p["message"]) for p in problems] == [("error", True)]


def test_keys_add_to_a_stat_line_but_may_not_contradict_it(check):
    foe = check(foes("4 HP, 8 STR", stats={"dex": 3}, hp=4)).one
    assert foe["stats"] == {"str": 8, "dex": 3, "wil": 10}
    check(foes("4 HP", hp=5)).says("error", 5, '"5" here and 4')
    check(foes("4 HP, 4 Armor")).says("error", 4, "at most 3")


def test_a_key_beside_a_stat_line_may_be_null_or_the_same_number(check):
    line = "6 HP, 1 Armor, club (d6, fast)"
    beside = f"foes:\n- {{name: Ogre, statline: '{line}', hp: 06, armor: +1, attacks: null}}"
    assert check(beside).one == check(f"foes:\n- {{name: Ogre, statline: '{line}'}}").one


@pytest.mark.parametrize(
    ("line", "read", "attacks"),
    [
        ("4hp, STR 9\nAttacks: d4 nip, d8 kick", {"hp": 4}, ["nip", "kick"]),
        (
            "4 HP, sting (d6)\nCritical damage: it swells, d8 damage to STR",
            {"notes": "Critical damage: it swells, d8 damage to STR"},
            ["sting"],
        ),
        ("4 HP, sting (d6), d8 damage to STR", {"notes": "d8 damage to STR"}, ["sting"]),
        ("STR: 9 DEX: 11 CTRL: 14 HP: 5", {"hp": 5, "notes": "CTRL: 14"}, []),
        ("STR 12, 6hp, Tin Hide (Armour 2). Butt (d6).", {"armor": 2}, ["Butt"]),
        ("6 HP, curls up (2 Armor)", {"armor": 0}, []),
        ("6 HP, Iron Hide (4 Armor)", {"armor": 0}, []),
        ("d6 hp, STR 9", {"hp": None, "notes": "d6 hp"}, []),
    ],
)
def test_stat_lines_as_other_books_have_them(check, line, read, attacks):
    checked = check(foes(line))
    (foe,) = checked["foes"]
    assert {key: foe.get(key) for key in read} == read
    assert [attack["name"] for attack in foe["attacks"]] == attacks
    assert any("CTRL" in problem["message"] for problem in checked["problems"]) == ("CTRL" in line)
