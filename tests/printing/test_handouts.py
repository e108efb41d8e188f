"""The styles of handout."""

import pytest
from pdfs import MM
from PIL import Image
from samples import PAPERS, words

STYLES = [None, "letter", "poster", "page", "map"]


@pytest.fixture(autouse=True)
def pictures():
    for name, size in (("wide.png", (400, 290)), ("tall.png", (290, 400))):
        Image.new("L", size, 220).save(name)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("style", STYLES)
def test_a_hidden_title_only_names_the_bookmark(printed, style, large_print):
    handout = {"handout": "Secret", "text": "## Come\nat once", "image": "tall.png", "style": style}
    pdf = printed(handout | {"show_title": False}, large_print=large_print)
    assert ("Come" in pdf.lines(0), pdf.bookmarks) == (True, [("Secret", 0)])
    assert ("Secret" in pdf.text(), pdf.faults()) == (False, [])


def test_a_letter_is_written_from_the_left_and_signed_at_the_right(printed):
    pdf = printed({"handout": "A", "style": "letter", "text": "Dear Io,\n\nCome at once.\n\nTilda"})
    dear, come, signature = map(pdf.find, ("Dear", "Come", "Tilda"))
    assert dear["x0"] == pytest.approx(come["x0"], abs=1)
    assert dear["x0"] < 40 * MM < 140 * MM < signature["x0"]
    assert "Italic" in dear["chars"][0]["fontname"]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("title", ["Wanted", "REWARD", "By order of the reeve", "Розыск"])
def test_a_posters_title_fills_the_width(printed, title, paper):
    pdf = printed({"handout": title, "style": "poster", "text": "Alive"}, paper=paper)
    letters = [letter for letter in pdf.letters(0) if letter.text.strip()]
    first_line = [letter for letter in letters if letter.size == letters[0].size]
    width = max(c.right for c in first_line) - min(c.left for c in first_line)
    assert width == pytest.approx(pdf.pages[0].width - 45.8 * MM, abs=2 * MM)
    assert (pdf.text(), pdf.size_of("Alive") > 30, pdf.faults()) == (f"{title} Alive", True, [])


@pytest.mark.parametrize("style", ["letter", "poster", "page"])
def test_type_gets_smaller_before_a_text_takes_a_second_page(printed, style):
    short, long = (
        printed({"handout": "Notice", "style": style, "text": words(n)}) for n in (9, 170)
    )
    assert short.size_of("word1x") > long.size_of("word1x") >= 12
    assert (len(long.pages), long.lacks([words(170)]), long.faults()) == (1, [], [])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("image", ["wide.png", "tall.png"])
def test_a_map_is_as_large_as_the_paper_allows_and_turns_it(printed, image, paper):
    pdf = printed(
        {"handout": "A", "style": "map", "image": image, "show_title": False}, paper=paper
    )
    (page,), (picture,) = pdf.pages, pdf.pages[0].images
    assert (page.width > page.height, pdf.faults()) == (image == "wide.png", [])
    assert min(page.width - picture["width"], page.height - picture["height"]) < 25 * MM


def test_a_long_text_does_not_shrink_a_map(printed):
    handout = {"handout": "The fen", "style": "map", "image": "wide.png"}
    bare, keyed = printed(handout), printed(handout | {"text": words(200)})
    assert keyed.pages[0].images[0]["width"] == bare.pages[0].images[0]["width"]
    assert (keyed.lacks([words(200)]), keyed.faults()) == ([], [])


def test_mistakes_in_a_style(check):
    check("handout: A\ntext: b\nstyle: leter").says("error", 3, 'did you mean "letter"')
    check("handout: A\ntext: b\nstyle: Map").says("error", 3, "a map needs a picture")
