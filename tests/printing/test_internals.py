"""A contract test for each of WeasyPrint's internals that we rely on, named after it."""

import logging
import re
from itertools import pairwise
from pathlib import Path

import pydyf
import pytest
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from sheetgen.printing import fonts
from sheetgen.printing.engine import internals
from sheetgen.printing.engine.fetching import BASE_URL, FONT_URLS, OwnAssets
from sheetgen.printing.engine.internals import child_boxes, head_and_body, page_box, resolve
from sheetgen.printing.engine.known_styles import laid_out
from sheetgen.printing.engine.structure import marks_in, tags_by_page

DRAWING = """<svg width="9" height="9" style="color: blue"><title>Sign</title>
<path fill="currentColor" fill-opacity=".5" d="M0 0H9V9z"/></svg>"""
STYLE = '@page { margin: 0 } body { margin: 0; font-family: "Sheetgen Sans" }'

RELIED_ON = {
    "box_tree": "Page._page_box has the laid-out boxes as `children`, each with its `element`",
    "placeholders": "An absolutely positioned box is wrapped in an AbsolutePlaceholder",
    "box_geometry": "A box gives its position, its size and its `style`, in CSS pixels",
    "copies": "A box's `children` can be replaced by copies, which are painted where they are put",
    "moved_copies": "A deep copy of a box is painted on any page, moved by its matrix",
    "lines": "A LineBox holds TextBoxes, each with its `text` and `baseline`",
    "untagged_marks": "A mark is a name and a dictionary in the stream; a footer's is in no tag",
    "svg_color": "An inline SVG's tree can be given the color that currentColor stands for",
    "unwritten_pdf": "generate_pdf returns pydyf objects, with each page's contents and resources",
    "page_operators": "A page's stream numbers its marks as /MCID, and names opacities by value",
    "structure_tree": "Each tag has S, K and Pg; a cell has A, and an SVG's title is its Alt",
    "font_registry": "Painting adds each font to Document.fonts, and calls its `subset`",
    "font_state": "A font has its file, index and name, its widths, and the characters it lacks",
    "font_cleaning": "A font's `clean` calls `subset`, and saves a color or variable one anew",
    "font_stream": "A font's `file_content` becomes the stream that has Length1",
    "font_cleanup": "FontConfiguration.__del__ removes its temporary folder",
    "type_style": "A style has its font's size and weight, its line's height and its alignment",
    "known_styles": "The styles of a layout can be swapped for an earlier one's, and then used",
    "log_messages": "Bad CSS is logged with `at line:column`, and a missing glyph as .notdef",
}


@pytest.fixture(scope="module")
def lay_out():
    config, fetcher = FontConfiguration(), OwnAssets()
    css = fonts.font_faces(FONT_URLS) + STYLE
    style = CSS(string=css, base_url=BASE_URL, font_config=config, url_fetcher=fetcher)
    return lambda body: HTML(string=f'<html lang="en">{body}').render(config, stylesheets=[style])


def boxes(box):
    for child in child_boxes(box):
        yield child
        yield from boxes(child)


def box_of(document, name):
    return next(b for b in boxes(page_box(document.pages[0])) if b.element.get("id") == name)


def operators(pdf):
    contents = resolve(pdf, resolve(pdf, pdf.page_references[0])["Contents"])
    contents.compress = False
    return head_and_body(contents)[1]


class Registry(dict):
    """Stands in for Document.fonts, and trims each font to a marker."""

    def __setitem__(self, key, font):
        def subset(glyphs, _hinting):
            self.seen = font.file_content, set(glyphs.values())
            font.file_content = b"trimmed"

        font.subset = subset
        super().__setitem__(key, font)


def test_every_internal_has_its_contract():
    tested = {name.removeprefix("test_") for name in globals() if name.startswith("test_")}
    assert tested - {"every_internal_has_its_contract"} == set(RELIED_ON)


def test_box_tree(lay_out):
    outer = box_of(lay_out('<div id="a"><p id="b">x</p><p id="c">y</p></div>'), "a")
    assert [child.element.get("id") for child in outer.children] == ["b", "c"]


def test_placeholders(lay_out):
    outer = box_of(lay_out('<div id="a"><p id="b" style="position: absolute">x</p></div>'), "a")
    (inner,) = child_boxes(outer)
    assert (inner is outer.children[0], inner.element.get("id")) == (False, "b")


def test_box_geometry(lay_out):
    style = "margin: 3px 4px; border: 1px solid; width: 20px; height: 10px; overflow: hidden"
    box = box_of(lay_out(f'<div id="a" style="{style}"></div>'), "a")
    assert (box.border_box_x(), box.border_box_y()) == (4, 3)
    assert (box.content_box_x(), box.content_box_y()) == (5, 4)
    assert (box.width, box.height, box.border_width(), box.border_height()) == (20, 10, 22, 12)
    assert box.style["overflow"] == "hidden"


def test_copies(lay_out):
    document = lay_out('<div id="a"><div style="height: 5px; border-top: 1px solid"></div></div>')
    once = operators(internals.unwritten_pdf(document, {}))
    outer = box_of(document, "a")
    outer.children = [outer.children[0], copy := outer.children[0].copy()]
    copy.position_y += 123
    assert (b" 123 " in once, b" 123 " in operators(internals.unwritten_pdf(document, {}))) == (
        *(False, True),
    )


def test_moved_copies(lay_out):
    card = box_of(lay_out('<p id="a" style="position: relative; z-index: 0">x</p>'), "a")
    document = lay_out('<div id="b"></div>')
    box_of(document, "b").children = [internals.moved_copy(card, 123, down) for down in (45, 67)]
    painted = operators(internals.unwritten_pdf(document, {}))
    assert re.findall(rb"(?s)1 0 0 1 123 (\d+) cm.*?TJ", painted) == [b"45", b"67"]


def test_lines(lay_out):
    outer = box_of(lay_out('<div id="a" style="width: 5em"><p>one <b>two</b> three</p></div>'), "a")
    first, second = internals.line_boxes(outer)
    assert [text.text.strip() for text in internals.text_boxes(first)][:2] == ["one", "two"]
    (text,) = internals.own_text_boxes(second)
    assert (text.text, 0 < text.baseline < second.height) == ("three", True)
    assert first.element is second.element


def test_untagged_marks(lay_out):
    document = lay_out('<style>@page { margin: 50px; @top-left { content: "y" } }</style><p>x</p>')
    pdf = internals.unwritten_pdf(document, Registry())
    stream = resolve(pdf, resolve(pdf, pdf.page_references[0])["Contents"]).stream
    marks = [(a, b["MCID"]) for a, b in pairwise(stream) if isinstance(b, pydyf.Dictionary)]
    assert marks == [("/Span", 0), ("/Span", 1)]
    assert len(list(marks_in(tags_by_page(pdf)[0]))) == 1


def test_svg_color(lay_out):
    document = lay_out(DRAWING)
    internals.color_drawings(document.pages[0])
    assert b"0 0 1 rg" in operators(internals.unwritten_pdf(document, {}))


def test_unwritten_pdf(lay_out):
    pdf = internals.unwritten_pdf(lay_out("<p>x</p>"), Registry())
    page = resolve(pdf, pdf.page_references[0])
    assert [round(side) for side in page["MediaBox"]] == [0, 0, 595, 842]
    assert isinstance(resolve(pdf, page["Contents"]).stream, list)
    assert "Font" in resolve(pdf, page["Resources"])


def test_page_operators(lay_out):
    pdf = internals.unwritten_pdf(lay_out(f"<p>x</p>{DRAWING}"), Registry())
    marks = [int(mark) for mark in re.findall(rb"/MCID (\d+)", operators(pdf))]
    assert marks[:2] == [0, 1]
    resources = resolve(pdf, resolve(pdf, pdf.page_references[0])["Resources"])
    assert "a0.5" in resources["ExtGState"]


def test_structure_tree(lay_out):
    document = lay_out(f'<table><tr><td colspan="2">x</td></tr></table>{DRAWING}')
    pdf = internals.unwritten_pdf(document, Registry())
    tags = {str(each["S"]): each for each in pdf.objects if isinstance(each, dict) and "S" in each}
    root = resolve(pdf, pdf.catalog["StructTreeRoot"])
    assert resolve(pdf, root["K"][0])["S"] == "/Document"
    assert (tags["/TD"]["A"]["ColSpan"], tags["/TD"]["Pg"]) == (2, pdf.page_references[0])
    assert tags["/Figure"]["Alt"].string == "Sign"


def test_font_registry(lay_out):
    internals.unwritten_pdf(lay_out("<p>ab</p>"), registry := Registry())
    assert registry.seen == (fonts.font_file("SourceSansPro-Regular"), {"a", "b"})


def test_font_state(lay_out):
    internals.unwritten_pdf(lay_out("<p>a\U0010fffd</p>"), registry := Registry())
    (font,) = registry.values()
    assert (font.index, list(font.missing)) == (0, [0x10FFFD])
    assert re.match(rb"/[A-Z]{6}\+", font.name)
    assert "a" in font.to_unicode.values() and font.widths.keys() >= font.to_unicode.keys()


def test_font_cleaning(lay_out):
    internals.unwritten_pdf(lay_out("<p>a</p>"), registry := Registry())
    (font,) = registry.values()
    assert (font.png, font.svg, font.colr, "glyf" in font.tables) == (False, False, False, True)
    font.clean({1: "z"}, False)
    assert registry.seen[1] == {"z"}


def test_font_stream(lay_out):
    pdf = internals.unwritten_pdf(lay_out("<p>x</p>"), Registry())
    streams = [each for each in pdf.objects if isinstance(each, pydyf.Stream)]
    assert [each.stream for each in streams if "Length1" in each.extra] == [[b"trimmed"]]


def test_font_cleanup():
    config = FontConfiguration()
    CSS(string=fonts.font_faces(FONT_URLS), font_config=config, url_fetcher=OwnAssets())
    folder = Path(config._folder)
    assert folder.is_dir()
    config.__del__()
    assert not folder.exists()


def test_type_style(lay_out):
    def style_of(css):
        return internals.type_style(box_of(lay_out(f'<p id="a" style="{css}">x</p>'), "a"))

    copied = style_of("font-size: 15pt; font-weight: bold; line-height: 30pt; text-align: center")
    assert re.findall(r": ([^;]+)", copied) == ["20.0px", "700", "40.0px", "center"]
    assert (style_of(copied), "height: 1.5;" in style_of("line-height: 1.5")) == (copied, True)


def test_known_styles():
    config, known = FontConfiguration(), {}
    sheet = CSS(string=".wide { width: 70px } .large { font-size: 30px }")

    def style_of(body):
        html = HTML(string=f'<html lang="en">{body}')
        return box_of(laid_out(html, config, [sheet], known), "a").style

    first = style_of('<p id="a" class="wide">x</p>')
    assert style_of('<h1>y</h1><p id="a" class="wide">z</p>') is first
    assert style_of('<p id="a" class="wide" style="width: 9px">x</p>')["width"].value == 9
    assert style_of('<p id="a" class="wide" lang="de">x</p>')["lang"] == "de"
    assert style_of('<div class="large"><p id="a" class="wide">x</p></div>')["font_size"] == 30
    assert (first["width"].value, first["lang"], first["font_size"]) == (70, "en", 16)


def test_log_messages(lay_out, caplog):
    with caplog.at_level(logging.WARNING, "weasyprint"):
        CSS(string="\np { colour: red }")
        internals.unwritten_pdf(lay_out("<p>\U0010fffd</p>"), Registry())
    assert " at 2:5" in caplog.messages[0]
    assert caplog.messages[1].startswith(".notdef")
