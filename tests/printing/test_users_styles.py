"""Whatever the user's styles do, no word of ours or theirs is lost or overprinted."""

import pytest
from pdfs import Pdf
from samples import EXAMPLES, cairn, rollbard, texts

import sheetgen
from sheetgen.printing.html import Templates
from sheetgen.printing.page_options import PageOptions

HUGE = "main * { font-size: 16pt !important }"
# As wide as DejaVu Sans, which not every computer has.
WIDE = "html { letter-spacing: .055em }"
CHARACTERS = [rollbard(traits=["Brave"], notes="Owes a song."), cairn(inventory=["Spade (d8)"])]


def words_on(pdf):
    return {word.strip(".,:;()†") for word in pdf.text().split() if word[0].isalpha()}


@pytest.mark.parametrize(
    ("character", "css"),
    [
        *((character, WIDE) for character in CHARACTERS),
        (CHARACTERS[1], ':root { --text-font: "DejaVu Sans", "Sheetgen Serif" }'),
    ],
    ids=["rollbard", "cairn", "text"],
)
def test_a_wider_font_keeps_the_design(printed, write, character, css):
    pdf = printed(character, css=write(css, "wide.css"), variant="active")
    assert (len(pdf.pages), pdf.faults()) == (2, [])


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_huge_type_loses_none_of_the_rules(cli, write, game):
    cli("reference", "--game", game, "-o", "usual.pdf")
    result = cli("reference", "--game", game, "-o", "huge.pdf", "--css", write(HUGE, "huge.css"))
    assert result.stderr.count("huge.css: warning: with these styles a page no longer fits") == 1
    usual, huge = Pdf("usual.pdf"), Pdf("huge.pdf")
    assert {word for word in words_on(usual) - words_on(huge) if len(word) > 1} <= {"How", "play"}
    assert (len(huge.pages) > 1, huge.faults()) == (True, [])


@pytest.mark.parametrize(
    "css",
    [
        ".masthead { height: 200mm }",
        ".stat .condition { white-space: nowrap; letter-spacing: 5mm }",
        "p { line-height: 1pt !important }",
    ],
    ids=["too high", "too wide", "too close"],
)
def test_a_sheet_that_its_styles_break_is_set_in_one_column(printed, write, css):
    with pytest.warns(sheetgen.SheetgenWarning, match="no longer fits"):
        pdf = printed(CHARACTERS[0], css=write(css, "odd.css"), reference="none")
    assert (pdf.lacks([*texts(CHARACTERS[0]["traits"]), "Frightened song"]), pdf.faults()) == (
        [],
        [],
    )


def test_cards_and_the_overview_lose_nothing_either(write):
    documents = sheetgen.load(EXAMPLES / "cairn-night/fen-foes.yaml", write(cairn()))
    with pytest.warns(sheetgen.SheetgenWarning, match="no longer fits"):
        pdf = Pdf(
            sheetgen.render(documents, css=write(HUGE, "a.css"), party=True, reference="none")
        )
    assert (pdf.lacks(texts(documents[0].to_dict())), pdf.faults()) == ([], [])


def test_a_watermark_is_the_users_own_business(printed, write):
    css = ".sheet::after { content: 'DRAFT'; position: absolute; top: 20%; font-size: 150pt }"
    pdf = printed(rollbard(), css=write(css, "draft.css"), reference="none")
    assert (len(pdf.pages), "DRAFT" in pdf.text()) == (1, True)


@pytest.mark.parametrize(
    ("css", "is_only_a_theme"),
    [
        ("/* blue */ :root { --accent: blue; --tint: #eef; }\nhtml{--ink:black}", True),
        ("@font-face { font-family: A; src: url(data:font/ttf;base64,AA) } :root { --a: A }", True),
        (":root { --accent: blue; font-size: 20pt }", False),
        (".stat { --accent: blue }", False),
        (".stat, :root { --accent: blue }", False),
        ("@media print { :root { --accent: blue } h2 { color: red } }", False),
    ],
)
def test_only_variables_and_fonts_keep_the_stamps(write, css, is_only_a_theme):
    styles = Templates(PageOptions(paper="a4", css=write(css, "a.css")), {}).styles
    assert styles.are_only_a_theme == is_only_a_theme
