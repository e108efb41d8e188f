import shutil

import pytest
from samples import DICE, EXAMPLES, STATS, WREN


@pytest.mark.parametrize("die", ["D8", "8", "1d8", '"d 8"', "8.0", "ｄ８", "“d8”", "d8."])
def test_the_spellings_of_a_die(check, die):
    assert check(WREN.replace("d8", die)).one["stats"] == DICE


def test_the_spellings_of_a_key(check):
    typed = WREN.replace("might", "MIGHT").replace("name", "Name") + "Current: {beats used: 2}"
    assert check(typed).one == check(WREN + "current: {beats_used: 2}").one


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (WREN.replace("d6", "d7"), 2, "d6, d8, d10 or d12"),
        (WREN.replace("d6", "d20"), 2, "d6, d8, d10 or d12"),
        (WREN.replace("d6", "2d6"), 2, "d6, d8, d10 or d12"),
        (WREN.replace("d6", "d12"), 2, "d12 is on Might and Grace, which leaves d6 unused"),
        (WREN.replace("might: d6, ", ""), 2, "needs Might"),
        (
            WREN.replace("intellect", "intelect"),
            2,
            'unknown stat "intelect"; did you mean "intellect"?',
        ),
        (WREN + "traits:\n" + "- a\n" * 11, 14, "at most 10"),
        (WREN + "current: {tracks: {might: 7}}", 3, "at most 6"),
        (WREN + "current: {beats_used: 5}", 3, "at most 4 beats"),
        (WREN + "current: {luck: -1}", 3, "never negative"),
        (WREN + "current: {luck: yes}", 3, "whole number"),
        (WREN + "current: {luck: 1.000}", 3, "whole number"),
        (WREN + "trats: []", 3, 'did you mean "traits"?'),
        (WREN + "luck: 2", 3, 'under "current:"'),
        (WREN + "game: carin", 3, 'did you mean "cairn"?'),
        (WREN + "game: rollbard\ngame: cairn", 4, "lines 3 and 4"),
        (STATS, 1, 'needs "name"'),
        ("name: [a, b]\n" + STATS, 1, "one value"),
        ("name: Wren", 1, 'needs "stats"'),
    ],
)
def test_a_broken_rule_is_one_error_that_states_it(check, text, line, said):
    assert check(text).says("error", line, said)["characters"] == []


def test_every_problem_comes_at_once(cli, write):
    write(
        "name: Wren\nstats:\n  might: d12\n  spirit: d6\n  grace: d12\n  intelect: d8\n"
        "current:\n  tracks: {spirit: 7}\n  luck: -1\n"
    )
    result = cli("build", "hero.yaml")
    places = [line.split(" error:")[0] for line in result.stderr.splitlines()[:-1]]
    assert places == [f"hero.yaml:{at}:" for at in ("5:10", "6:3", "8:20", "9:9")]
    assert (result.exit_code, result.stdout) == (1, "")


def test_what_check_prints_is_valid_input(check):
    for character in check(EXAMPLES)["characters"]:
        shutil.copy(EXAMPLES / "lamplighters/lamplighters.yaml", ".")
        character.pop("portrait", None)
        assert check(character).one == character


def test_a_track_may_be_full(check):
    tracks = {"might": 6, "spirit": 10, "grace": 12, "intellect": 8}
    assert check(f"{WREN}current: {{tracks: {tracks}}}").one["current"] == {"tracks": tracks}
