import pytest
from pdfs import MM, Pdf
from samples import EXAMPLES, PAPERS, files_in, texts

import sheetgen

pytestmark = pytest.mark.usefixtures("shared_renders")
DOCUMENTS = sheetgen.load(*sorted(EXAMPLES.glob("*-night")), EXAMPLES / "thaw-con/adventure")
SIZES = {"a4": (210, 297), "letter": (216, 279)}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda d: f"{d.game}-{d.name}")
def test_each_example_prints_whole_and_clean(document, paper):
    pdf = Pdf(sheetgen.render(document, paper=paper))
    assert len(pdf.pages) == (2 if document.kind == "character" else 1)
    sizes = {tuple(sorted((round(p.width / MM), round(p.height / MM)))) for p in pdf.pages}
    assert sizes == {SIZES[paper]}
    assert pdf.lacks(texts(document.to_dict())) == []
    assert pdf.faults() == []
    assert len(pdf.data) < (400_000 if document.to_dict().get("style") == "map" else 100_000)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_the_blank_and_the_reference(cli, game, paper):
    for command, pages in (("blank", 2), ("reference", 1)):
        result = cli(command, "--game", game, "--paper", paper)
        pdf = Pdf(f"output/{game}-{command}.pdf")
        assert "warning" not in result.stderr
        assert (len(pdf.pages), pdf.faults()) == (pages, [])
    assert files_in("output") == [f"{game}-blank.pdf", f"{game}-reference.pdf"]


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_a_game_night_is_one_file_in_which_everything_starts_on_a_front(cli, game):
    result = cli("build", EXAMPLES / f"{game}-night", "--party", "--strict", "-o", "night.pdf")
    pdf = Pdf("night.pdf")
    assert result.exit_code == 0
    assert [title for title, page in pdf.bookmarks if page % 2] == []
    for cards in ("foes", "items"):
        assert dict(pdf.bookmarks)[f"{game.title()} {cards}"] + 1 in pdf.blank_pages
    assert pdf.bookmarks[-1] == (f"{game.title()} party", len(pdf.pages) - 1)
