import pytest
from samples import cairn, rollbard, words

import sheetgen

HOSTILE = "<b>x</b> {{ 7*7 }} </style> a & b ) 1 0 R \\"


@pytest.mark.parametrize(
    "document",
    [
        rollbard(HOSTILE, concept=HOSTILE, traits=[{"name": HOSTILE}], notes=HOSTILE),
        cairn(HOSTILE, bonds=HOSTILE, pets=[{"name": HOSTILE}]),
        {"handout": HOSTILE, "text": HOSTILE},
    ],
    ids=["rollbard", "cairn", "handout"],
)
def test_markup_is_printed_as_typed_in_titles_and_bookmarks_too(printed, document):
    pdf = printed(document, fillable=True)
    assert pdf.text(0).replace(" ", "").count(HOSTILE.replace(" ", "")) == str(document).count(
        "7*7"
    )
    assert (pdf.reader.metadata.title, pdf.bookmarks) == (HOSTILE, [(HOSTILE, 0)])


def test_our_fonts_draw_european_and_vietnamese_names(printed):
    name = "Łucja Данаил Σοφία Nguyễn"
    pdf = printed(rollbard(name, notes=name))
    assert pdf.text(0).count(name) == 2
    assert {c["fontname"].split("+")[1][:8] for page in pdf.pages for c in page.chars} == {
        "Sheetgen"
    }


def test_a_system_font_draws_other_scripts_or_the_user_is_told(cli, write):
    from pdfs import Pdf

    result = cli("build", write(rollbard("美咲", notes="سلام")))
    pdf = Pdf("output/hero.pdf")
    for letter, field in (("美", "name"), ("س", "notes")):
        warned = any(
            letter in line and f"in {field}" in line for line in result.stderr.splitlines()
        )
        assert warned or pdf.faults() == []
    assert "美咲" in pdf.text(0) or "Noto Sans CJK" in result.stderr


def test_a_character_that_no_font_has_is_reported_with_its_field(printed):
    said = r"hero.yaml:\d+:\d+: warning: no font .*U\+10FFFD.* in traits, .* install .*Noto"
    with pytest.warns(sheetgen.SheetgenWarning, match=said):
        printed(rollbard(traits=["Rune \U0010fffd"]))


def test_a_handout_takes_the_pages_it_needs_and_each_copy_a_fresh_sheet(printed):
    text = "\n\n".join(words(100, f"p{n}w") for n in range(9))
    pdf = printed({"handout": "A long letter", "text": text, "copies": 2})
    assert [page for _, page in pdf.bookmarks] == [0, 4]
    assert (pdf.lacks([text]), pdf.faults()) == ([], [])


def test_a_handout_needs_a_text_or_a_picture(check, printed):
    from PIL import Image

    check("handout: Empty").says("error", 1, "text:", "image:")
    check("handuot: Oops\ntext: x").says("error", 1, '"handout"')
    Image.new("L", (300, 900)).save("map.png")
    pdf = printed({"handout": "The map", "image": "map.png"}, paper="letter")
    assert (len(pdf.pages), len(pdf.pages[0].images), pdf.faults()) == (1, 1, [])


@pytest.mark.filterwarnings("ignore:.*no font on this computer")
def test_a_name_in_another_script_is_at_full_size(printed):
    pdf = printed(rollbard("Mei 佐藤 美咲"), reference="none")
    assert [round(letter.size) for letter in pdf.letters(0) if letter.text in "佐美"] == [30, 30]


@pytest.mark.filterwarnings("ignore:.*no font on this computer")
def test_a_right_to_left_paragraph_starts_at_the_right_and_ends_at_the_left(printed):
    pdf = printed(rollbard(notes="אחת **777** שתיים 888!\nThen 999 English."), reference="none")
    first, second, stop, english = (pdf.find(text)["x0"] for text in ("777", "888", "!", "999"))
    assert english < stop < second < first
