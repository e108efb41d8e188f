from references import unpinned
from samples import rollbard

NUMBERS = """
    1 Roll 2 Add a d20 3 Spend Luck 4 Attack 5 Defend 6 Mind your tracks 7 Recover
    its own die: d6, d8, d10 and d12, once each
    Difficulty Easy Medium Hard Succeeds on 3+ 5+ 7+ Fails on 1–2 1–4 1–6
    up to 10 traits
    start each session with 1 Luck Point
    lucky roll, and earns 1.
    Die d2 d4 d6 d8 d10 d12 Lucky on 2 4 6 8 10 12
    1 point buys +1 on the result
    3 actions a turn
    never below d2
    Third roll   d12 d12 d10 d8   d10 d10 d8 d6   d8 d8 d6 d4   d6 d6 d4 d2
    needs 7, and you roll 4 on Might. Cross off 3 Might, or spend 1 Luck and cross off 2.
    At 0 its condition applies
    ends once the track has 1 point or more
    A d8 stat after paying 3. It has 5 points left
    At most 4 between long rests
    Easy 3+ Medium 5+ Hard 7+   Easy 3+ Medium 5+ Hard 7+   Easy 3+ Medium 5+ Hard 7+
    d2    0%  0%  0%   90% 80% 70%    0%  0%  0%
    d4   50%  0%  0%   95% 80% 70%   45%  0%  0%
    d6   67% 33%  0%   97% 87% 70%   60% 27%  0%
    d8   75% 50% 25%   98% 90% 78%   68% 40% 18%
    d10  80% 60% 40%   98% 92% 82%   72% 48% 28%
    d12  83% 67% 50%   98% 93% 85%   75% 53% 35%
"""


def test_every_number_on_the_reference(printed):
    assert unpinned(printed(rollbard()).text(1), NUMBERS) == []


def test_a_wrong_or_a_new_number_would_be_found():
    assert unpinned("At most 14 beats. Roll 2 dice.", "4 beats") == [
        *("4 beats", "At most 1|. Roll 2 dice.")
    ]
