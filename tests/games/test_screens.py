import pytest
from pdfs import Pdf
from references import unpinned
from samples import PAPERS

ROLLBARD = """
    Difficulty Easy Medium Hard Succeeds on 3+ 5+ 7+ Fails on 1–2 1–4 1–6
    until its track has 1 point or more
    Die Easy 3+ Medium 5+ Hard 7+ d6 0.5 1.7 3.5 d8 0.4 1.3 2.6 d10 0.3 1.0 2.1 d12 0.3 0.8 1.8
    At most 4 between long rests
    Easy 3+ Medium 5+ Hard 7+   Easy 3+ Medium 5+ Hard 7+   Easy 3+ Medium 5+ Hard 7+
    d2    0%  0%  0%   90% 80% 70%    0%  0%  0%
    d4   50%  0%  0%   95% 80% 70%   45%  0%  0%
    d6   67% 33%  0%   97% 87% 70%   60% 27%  0%
    d8   75% 50% 25%   98% 90% 78%   68% 40% 18%
    d10  80% 60% 40%   98% 92% 82%   72% 48% 28%
    d12  83% 67% 50%   98% 93% 85%   75% 53% 35%
    Add a d20
    Start a session with 1. Your die’s top face earns 1. Spend 1 for +1 or a reroll.
"""
CAIRN = """
    Strong and weak attacks are Impaired: they roll d4.
    Fast and weak attacks are Impaired: they roll d4.
    Strong + Weak Dodge meets both. Fast + Weak Block meets both.
    A lone foe At 0 HP.
    A foe past 0 HP
    not given is 10.
    Impaired damage (d4) from individuals
    Enhanced blast damage (d12) to individuals
    At 0 STR It is destroyed.
    Roll 2d6
    Hostile Wary Curious Kind Helpful 2 3–5 6–8 9–11 12
    Roll a d6. 4 or more favors the PCs.
    Roll 3d6 for each attribute, and 1d6 for HP.
    At exactly 0 HP
    1 A lasting mark. d6: 1 neck, 2 hands, 3 eye, 4 chest, 5 legs, 6 ear d6 to beat HP
    2 Shaken. d6 to beat HP
    3 Winded. Deprived until a few hours’ rest Add d6 to maximum HP
    4 A broken bone. d6: 1–2 leg, 3–4 arm, 5 rib, 6 skull Once it has mended, 2d6 to beat HP
    5 An infection. Once over it, 2d6 to beat HP
    6 A head wound. d6: 1–2 STR, 3–4 DEX, 5–6 WIL 3d6 to beat that attribute’s current score
    7 Lamed. Until serious help, and rest After that, 3d6 to beat DEX
    8 Deaf. Until extraordinary help Pass a WIL save to add d4 to maximum WIL
    9 A mind shaken loose. 3d6 to beat WIL
    10 A limb lost or useless. Pass a WIL save to add d6 to maximum WIL
    11 Dying. Deprived, out of action, and dead in an hour unless healed 2d6 becomes maximum HP
    12 At death’s door. Failing the next critical damage save means death
    On passing it, 3d6 to beat HP
    CC BY-SA 4.0
"""


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("game", "pages", "facts"), [("rollbard", 1, ROLLBARD), ("cairn", 2, CAIRN)]
)
def test_every_number_on_a_screen(cli, game, pages, facts, paper):
    result = cli("reference", "--gm", "--game", game, "--paper", paper)
    pdf = Pdf(f"output/{game}-screen.pdf")
    assert ("warning" in result.stderr, len(pdf.pages), pdf.faults()) == (False, pages, [])
    assert unpinned(pdf.text(), facts) == []


def test_the_wardens_screen_has_the_chosen_rules(cli):
    rules = ["--variant=active", "--optional-rule=enhanced", "--optional-rule=disadvantage"]
    cli("reference", "--gm", "--game=cairn", "--paper=letter", *rules)
    pdf = Pdf("output/cairn-screen.pdf")
    assert (len(pdf.pages), pdf.faults()) == (2, [])
    assert ("Fail: Enhanced" in pdf.text(0), "attacks are Impaired" in pdf.text(0)) == (True, False)
