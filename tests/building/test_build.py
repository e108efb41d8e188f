from pathlib import Path

import pytest
from pdfs import Pdf
from samples import HEADER, WREN, cairn, files_in, rollbard, words

LONG = rollbard("Long", notes=words(400))


def test_duplex_keeps_each_character_on_their_own_paper(cli, write, shared_renders):
    result = cli("build", write([LONG, cairn("Next")]), "-o", "all.pdf")
    pdf = Pdf("all.pdf")
    assert (pdf.bookmarks, pdf.blank_pages) == ([("Long", 0), ("Next", 4)], [3])
    assert result.stdout == "all.pdf\n"
    assert "6 pages on 3 sheets of paper. Print two-sided" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("flags", "starts", "closing"),
    [
        (["--no-duplex"], [0, 2], "4 pages on 4 sheets of paper. Print single-sided."),
        (["--reference", "none"], [0, 1], "2 pages on 2 sheets of paper. Print single-sided."),
        (
            ["--reference", "ONCE"],
            [0, 1, 2, 3],
            "4 pages on 4 sheets of paper. Print single-sided.",
        ),
        (
            ["--reference", "none", "--duplex"],
            [0, 2],
            "3 pages on 2 sheets of paper. Print two-sided",
        ),
    ],
)
def test_where_the_reference_goes(cli, write, shared_renders, flags, starts, closing):
    result = cli("build", write([rollbard(), cairn()]), "-o", "all.pdf", *flags)
    assert [page for _, page in Pdf("all.pdf").bookmarks] == starts
    assert closing in result.stderr


def test_copies(cli):
    assert "6 pages on 3 sheets" in cli("blank", "--copies", "3").stderr
    assert "3 pages on 3 sheets" in cli("reference", "--copies", "3", "-o", "rules.pdf").stderr
    assert ["How to play" in Pdf("rules.pdf").text(page) for page in range(3)] == [True] * 3


ROSTER = f"{HEADER}\nAsh,7,8,10,12\nAsh,6,8,10,12\nBo,6,6,10,12\nCy,6,8,10,12"


def test_every_bad_row_is_listed_and_nothing_is_written(cli, write):
    result = cli("build", write(ROSTER, "club.csv"))
    assert [line[:11] for line in result.stderr.splitlines()] == [
        "club.csv:2:",
        "club.csv:4:",
        "Nothing was",
        "To print th",
    ]
    assert (result.exit_code, files_in(".")) == (1, ["club.csv"])


def test_keep_going_prints_the_rest_under_the_names_they_will_keep(cli, write):
    result = cli("build", write(ROSTER, "club.csv"), "--keep-going")
    assert (result.exit_code, files_in("output")) == (1, ["club-ash-2.pdf", "club-cy.pdf"])
    assert "2 documents failed." in result.stderr


@pytest.mark.parametrize("output", ["out", "out/all.pdf"])
def test_strict_counts_an_extra_page_as_an_error(cli, write, shared_renders, output):
    result = cli("build", write([rollbard(), LONG]), "--strict", "-o", output)
    assert (result.exit_code, list(Path("out").iterdir())) == (1, [])
    assert "error: there is no room for all of notes" in result.stderr
    result = cli("build", "hero.yaml", "--strict", "--keep-going", "-o", output)
    assert Pdf(result.stdout.strip()).bookmarks == [("Wren", 0)]
    assert "1 document failed." in result.stderr


def test_strict_stops_only_the_character_with_the_warning(cli, write):
    write(f"{WREN}---\n{WREN.replace('Wren', 'Ash')}inventory:\n- Arrows #3")
    cli("build", "hero.yaml", "--strict", "--keep-going")
    assert files_in("output") == ["hero-wren.pdf"]


def test_a_sheet_is_the_same_bytes_alone_or_in_a_batch(cli, write):
    cli("build", write([rollbard("Σοφία"), rollbard()], "party.yaml"), write(WREN))
    assert Path("output/hero.pdf").read_bytes() == Path("output/party-wren.pdf").read_bytes()


def test_an_error_is_said_for_every_row_that_has_it(cli, write):
    result = cli("check", write(HEADER + "\nAsh,7,8,10,12" * 5, "club.csv"))
    assert result.stderr.count('Might cannot be "7"') == 5
