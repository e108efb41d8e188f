"""Lists of foes and items, cards that share their sheets, and printing only some."""

import re
from pathlib import Path

import pytest
from pdfs import MM, Pdf
from samples import OSRIC

import sheetgen

NOTES = "- Lives in the reeds, and comes out when the ferry is late or the water is high.\n" * 2


def foes(count, **more):
    entries = [
        {"name": f"Beast{n}", "statline": "4 HP, 12 STR, bite (d6)", "notes": f"{NOTES}- End{n}"}
        for n in range(count)
    ]
    return {"game": "cairn", "types": {"bite": "fast"}, "foes": entries, **more}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_list_has_twelve_whole_foes_to_a_page_in_two_columns(cli, write, paper):
    result = cli("build", write(foes(36, style="list"), "fen.yaml"), "--paper", paper)
    assert "two-sided" in result.stderr
    pdf = Pdf("output/fen.pdf")
    assert (len(pdf.pages), pdf.blank_pages, pdf.faults()) == (3, [], [])
    width, height = pdf.pages[0].width, pdf.pages[0].height
    halves = [(0, 0, width / 2, height), (width / 2, 0, width, height)]
    columns = [pdf.text(page, half) for page in range(3) for half in halves]
    assert [re.findall(r"Beast(\d+)", x) for x in columns] == [
        re.findall(r"End(\d+)", x) for x in columns
    ]
    assert pdf.text(0).count("Fast d6 bite") >= 12
    assert "12 STR" in pdf.text(0)
    assert "Foes, continued" in pdf.text(1)


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_a_list_loses_no_word(printed, game):
    essay = "\n\n".join(f"word{n} and word{n + 1}" for n in range(0, 200, 2))
    items = [{"name": "Almanac", "note": essay, "count": 2}, {"name": "Pin", "note": "Bent"}]
    pdf = printed({"game": game, "style": "list", "items": items})
    assert (pdf.lacks([essay, "Almanac × 2", "Pin Bent"]), pdf.faults()) == ([], [])


def test_cards_of_several_files_share_their_sheets(cli, write):
    for n in range(7):
        write({"game": "cairn", "foes": [f"Beast{n}"]}, f"night/{n}.yaml")
    write({"game": "cairn", "foes": [{"Beast0": "*raw*"}], "markdown": False}, "night/8.yaml")
    for name in ("Rope", "Net"):
        write({"game": "cairn", "items": [name]}, f"night/{name}.yaml")
    cli("build", "night", "-o", "night.pdf")
    pdf = Pdf("night.pdf")
    assert (len(pdf.pages), pdf.blank_pages) == (3, [1])
    assert pdf.lacks([*(f"Beast{n}" for n in range(7)), "*raw*"]) == []
    assert "Rope" in pdf.text(2) and "Net" in pdf.text(2)

    write(f"{OSRIC}table: 1", "night/osric.yaml")
    cli("build", "night", "--packets", "-o", "packets")
    packet = Pdf("packets/table-1.pdf")
    assert sum("Beast" in str(packet.text(n)) for n in range(len(packet.pages))) == 1
    assert len(cli("build", "night").stdout.split()) == 11


def test_a_long_table_on_a_card_runs_in_columns(printed):
    rows = "".join(f"\n| {n} | Charm{n} |" for n in range(1, 21))
    pdf = printed({"game": "cairn", "foes": [{"Witch": f"| d20 | Spell |\n|-|-|{rows}"}]})
    first, second, last = (pdf.find(f"Charm{n}") for n in (1, 2, 20))
    assert first["x0"] == pytest.approx(second["x0"])
    assert last["x0"] > first["x1"]
    assert last["bottom"] - first["top"] < 80 * MM
    assert pdf.lacks([rows.replace("|", "")]) == pdf.faults() == []


@pytest.mark.parametrize("style", ["cards", "list"])
def test_a_spell_is_titled_by_its_spell_and_says_its_cost(printed, style):
    items = ["Spellbook (Hush)", {"name": "Scroll: Itch", "note": "It spreads."}, "Scroll case"]
    pdf = printed({"game": "cairn", "style": style, "items": items})
    assert pdf.size_of("Hush") == pdf.size_of("Itch") == pdf.size_of("Scroll case")
    assert "Hush Spellbook" in pdf.text()
    assert pdf.text().count("take a Fatigue") == pdf.text().count("costs no Fatigue") == 1


class TestOnly:
    @pytest.fixture(autouse=True)
    def night(self, write, in_an_empty_folder):
        write(foes(12), "night/foes.yaml")
        write({"game": "cairn", "items": ["Spellbook (Hush)", "Rope"]}, "night/items.yaml")
        write(OSRIC, "night/osric.yaml")
        write(
            "game: cairn\nencounter: Ford\nbestiary: foes.yaml\nfoes: [Beast7]", "night/ford.yaml"
        )

    def test_it_finds_entries_in_any_case(self):
        pdf = Pdf(sheetgen.render(sheetgen.load("night"), only=["BEAST1", "hush"], duplex=False))
        assert [re.findall(r"Beast\d+|Hush|Rope", pdf.text(n)) for n in (0, 1)] == [
            ["Beast1"],
            ["Hush"],
        ]
        assert len(pdf.pages) == 2

    def test_an_encounter_keeps_its_party_and_other_mistakes_do_not_count(self, cli, write):
        write("handout: Unfinished", "night/letter.yaml")
        assert cli("build", "night", "--only", "ford").stdout.split() == [
            str(Path("output/ford.pdf"))
        ]
        assert "Osric" in Pdf("output/ford.pdf").text()
        write(f"{OSRIC}gold: lots", "night/osric.yaml")
        assert cli("build", "night", "--only", "ford").exit_code == 1
        assert cli("build", "night", "--only", "rope").exit_code == 0

    def test_a_name_that_finds_nothing_is_an_error(self, cli):
        result = cli("build", "night", "--only", "Rope", "--only", "Hsuh")
        assert (result.exit_code, result.stdout) == (1, "")
        assert 'nothing here is called "Hsuh"; did you mean "Hush"?' in result.stderr
