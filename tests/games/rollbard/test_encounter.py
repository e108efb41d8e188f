import pytest
from samples import PAPERS, rollbard

FOES = [
    {"name": f"Miller {letter}", "count": 3, "attacks": ["Shovel (easy, might)", "Drag"]}
    for letter in "ABCD"
]


def test_it_has_the_attacks_and_what_each_stat_costs(printed):
    pdf = printed([{"encounter": "The mill", "foes": FOES[:1]}, rollbard()], reference="none")
    assert "Easy 3+ Shovel Suggested defense: Might" in pdf.text(0)
    assert "d6 0.5 1.7 3.5 d8 0.4 1.3 2.6 d10 0.3 1.0 2.1 d12 0.3 0.8 1.8" in pdf.text(0)
    assert "Wren d6 d10 d12 d8" in pdf.text(0)
    assert len(pdf.shapes(0, 4.7)) == 3 + 3  # One for each copy, and for each difficulty.


def test_six_characters_and_four_kinds_of_foe_fit_on_a_page(printed):
    documents = [{"encounter": "The mill", "foes": FOES}, *[rollbard()] * 6]
    pdf = printed(documents, reference="none", paper=PAPERS[1])
    assert (pdf.bookmarks[1][1], pdf.text(0).count("Wren"), pdf.faults()) == (1, 6, [])


def test_a_stat_with_its_condition_has_no_costs_and_rolls_at_disadvantage(printed):
    slowed = rollbard(current={"tracks": {"grace": 0}})
    pdf = printed([{"encounter": "The mill", "foes": FOES[:1]}, slowed], reference="none")
    assert "Wren d6 d10 d12 Slowed d8" in pdf.text(0)
    assert "disadvantage plain 75% 83% 53% 67% 35% 50%" in pdf.text(1)
    spirit = pdf.find("d6 d10")["chars"][-1]
    assert "Bold" in spirit["fontname"], "it is now the best defense"


@pytest.mark.parametrize("more", [{}, {"encounter": "The mill"}], ids=["card", "encounter"])
def test_a_foe_has_the_roll_to_beat_it_and_a_box_for_each_hit(printed, more):
    pdf = printed({"foes": [{"name": "Wheel", "difficulty": "hard", "hits": 4}], **more})
    assert "To beat it: Hard 7+" in pdf.text(0)
    assert "The boxes are the GM’s own count" in pdf.text(0)
    assert len(pdf.shapes(0, 4.7)) == 4
