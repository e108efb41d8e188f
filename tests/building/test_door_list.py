"""The list for an event's door."""

import re

from pdfs import Pdf
from samples import rollbard

PLAYERS = ["Zoë", "Łucja", "émile", "Øystein", "Lukas", "Ana <b>", "Edda", "Otto", "Oz"]


def seated(players):
    return [
        rollbard(f"Hero{n}", player=player, table=n % 2 * 8 + 2, gm=["Noor", "Kim"][n % 2])
        for n, player in enumerate(players)
    ]


def test_it_has_the_players_from_a_to_z_and_then_the_tables(cli, write):
    cli("build", write(seated([*PLAYERS, ""])), "--door-list", "--table", "2", "--packets")
    pdf = Pdf("output/door-list.pdf")
    lines = pdf.lines(0)
    order = [re.sub(r"^\w | Hero.*", "", line) for line in lines if "Hero" in line]
    assert order == ["Ana <b>", "Edda", "émile", "Łucja", "Lukas", "Otto", "Øystein", "Oz", "Zoë"]
    assert "Z Zoë Hero0 Table 2" in lines
    assert (lines[-2:], pdf.faults()) == (["Table 2 Noor 5 –", "Table 10 Kim 5 1"], [])


def test_it_needs_characters(cli, write):
    assert "add their roster" in cli("build", write("foes: [Rat]"), "--door-list").stderr
