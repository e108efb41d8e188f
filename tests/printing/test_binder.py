import collections
import itertools
import re

import pytest
from pdfs import Pdf
from PIL import ImageChops
from samples import EXAMPLES, cairn, rollbard

import sheetgen
from sheetgen.building import binding


def elements(node):
    node = node.get_object()
    if isinstance(node, dict) and "/S" in node:
        yield node
        for kid in node["/K"] if isinstance(node["/K"], list) else ():
            yield from elements(kid)


def tags(pdf):
    return list(elements(pdf.reader.root_object["/StructTreeRoot"]["/K"][0]))


def words_of(pdf, element):
    page = pdf.pages[pdf.reader.get_page_number(element["/Pg"])]
    marks = {kid for inner in elements(element) for kid in inner["/K"] if isinstance(kid, int)}
    return "".join(c["text"] for c in page.chars if c["mcid"] in marks)


def test_a_merged_file_is_tagged_in_reading_order(printed):
    pdf = printed([rollbard(), rollbard("Ash")])
    root = pdf.reader.root_object
    assert (root["/Lang"], bool(root["/MarkInfo"]["/Marked"])) == ("en", True)
    assert [words_of(pdf, e)[:11] for e in tags(pdf) if e["/S"] == "/H1"] == [
        *("Wren", "How to play", "Ash", "How to play")
    ]
    headings = [words_of(pdf, e) for e in tags(pdf) if e["/S"] == "/H2"]
    assert headings[:6] == ["Might", "Spirit", "Grace", "Intellect", "Luck", "Beats"]
    scopes = {words_of(pdf, e): e["/A"]["/Scope"] for e in tags(pdf) if e["/S"] == "/TH"}
    assert (scopes["Difficulty"], scopes["Lucky on"]) == ("/Column", "/Row")


def test_the_text_in_a_stamps_gaps_is_read_in_its_turn(printed):
    pdf = printed([cairn(), cairn(stats={"str": 17, "dex": 4, "wil": 11}, inventory=["Axe (d8)"])])
    second = (e for e in tags(pdf)[1:] if pdf.reader.get_page_number(e["/Pg"]) == 2)
    read = "|".join(words_of(pdf, e) for e in second if e["/S"] in ("/H2", "/H3", "/P"))
    assert "STR|17|maxnow|DEX|4|maxnow|WIL|11|maxnow" in read
    assert "one attacker.|d8|Axe|Dodge" in read


def test_every_letter_belongs_to_exactly_one_tag_and_back(printed):
    pdf = printed([rollbard(), cairn()])
    owned = collections.defaultdict(list)
    owners = pdf.reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"][1::2]
    for element in tags(pdf)[1:]:
        for mark in (kid for kid in element["/K"] if isinstance(kid, int)):
            owned[pdf.reader.get_page_number(element["/Pg"])].append(mark)
            assert (
                owners[element["/Pg"]["/StructParents"]].get_object()[mark]
                == element.indirect_reference
            )
    for number, page in enumerate(pdf.pages):
        assert len(set(owned[number])) == len(owned[number])
        assert {c["mcid"] for c in page.chars} <= set(owned[number])


def test_a_very_large_file_drops_its_tags_but_keeps_its_bookmarks(printed, monkeypatch):
    monkeypatch.setattr(binding, "MOST_TAGGED", 1)
    pdf = printed([rollbard(), rollbard("Ash")])
    assert "/StructTreeRoot" not in pdf.reader.root_object
    assert pdf.bookmarks == [("Wren", 0), ("Ash", 2)]
    assert b"pdfuaid:part" not in pdf.reader.root_object["/Metadata"].get_data()


def test_the_metadata_has_the_title_and_claims_pdf_ua(printed):
    title = "Fish & <chips> ]]>"
    pdf = printed({"handout": title, "text": "x"})
    assert pdf.reader.xmp_metadata.dc_title == {"x-default": title}
    (part,) = pdf.reader.xmp_metadata.get_element("", "http://www.aiim.org/pdfua/ns/id/", "part")
    assert part.firstChild.data == "1"


@pytest.mark.parametrize(
    ("document", "options", "footer"),
    [
        ({"encounter": "Rats", "foes": ["Rat"]}, {}, "An unofficial page for Rollbard."),
        ({"handout": "Note", "text": "x"}, {"large_print": True}, "Page 1"),
    ],
    ids=["encounter", "large print"],
)
def test_a_running_footer_is_an_artifact(printed, document, options, footer):
    pdf = printed(document, **options)
    letters = pdf.pages[0].chars
    assert "".join(c["text"] for c in letters if c["tag"] == "Artifact").startswith(footer)
    tagged = {kid for element in tags(pdf) for kid in element["/K"] if isinstance(kid, int)}
    assert {c["mcid"] for c in letters if c["tag"] != "Artifact"} <= tagged


def test_headings_skip_no_level_and_each_figure_has_words(printed):
    notes = "#### Deep\ntext\n###### Deeper\n# Top\n- item"
    handout = {"handout": "Note", "text": notes + "\n\n| a | b |\n|-|-|\n| 1 |"}
    found = tags(printed([cairn(notes=notes, inventory=[{"Axe": notes}]), handout]))
    levels = [int(e["/S"][2:]) for e in found if re.fullmatch("/H[1-6]", e["/S"])]
    assert (levels[0], max(b - a for a, b in itertools.pairwise(levels))) == (1, 1)
    assert all(e["/Alt"] for e in found if e["/S"] == "/Figure")
    assert {kid.get_object()["/S"] for e in found if e["/S"] == "/L" for kid in e["/K"]} == {"/LI"}


@pytest.mark.parametrize(
    ("document", "flags", "sides"),
    [
        (rollbard(), [], "/DuplexFlipLongEdge"),
        (rollbard(), ["--reference=none"], None),
        (rollbard(), ["--no-duplex", "-o", "output/hero.pdf"], None),
        ({"foes": ["Rat"]}, [], "/Simplex"),
        ({"foes": ["Rat"]}, ["-o", "output/hero.pdf"], "/DuplexFlipLongEdge"),
    ],
)
def test_the_print_dialog_is_preset(cli, write, shared_renders, document, flags, sides):
    cli("build", write(document), *flags)
    preferences = Pdf("output/hero.pdf").reader.root_object["/ViewerPreferences"]
    assert (preferences.get("/Duplex"), preferences["/PrintScaling"]) == (sides, "/None")


def test_each_font_is_embedded_once_with_every_pages_letters(printed):
    pdf = printed([rollbard("Данаил"), rollbard("Σοφία")])
    fonts = [
        f.get_object() for page in pdf.reader.pages for f in page["/Resources"]["/Font"].values()
    ]
    files = {f["/DescendantFonts"][0]["/FontDescriptor"].raw_get("/FontFile2").idnum for f in fonts}
    assert len(files) == len({font["/BaseFont"] for font in fonts})
    assert pdf.faults() == []


@pytest.mark.parametrize(
    ("theme", "names"),
    [
        # In each game, one with a portrait or containers, and one in the middle of play.
        ("", ("ysolde", "brannoch", "osric", "hesper")),
        (":root { --accent: navy; --text-font: 'Sheetgen Serif' }", ("wren", "marigold")),
    ],
    ids=["plain", "themed"],
)
@pytest.mark.parametrize("fillable", [False, True], ids=["printed", "form"])
def test_stamps_change_nothing_on_the_page(write, theme, names, fillable):
    documents = sheetgen.load(*(next(EXAMPLES.rglob(f"{name}.yaml")) for name in names))
    # Any rule of the user's, other than for variables, turns stamps off.
    stamped, direct = (
        Pdf(sheetgen.render(documents, css=css, reference="none", fillable=fillable))
        for css in (write(theme, "theme.css"), write(theme + "nav { color: red }", "rule.css"))
    )
    assert stamped.data != direct.data
    for page in range(len(documents)):
        difference = ImageChops.difference(stamped.picture(page), direct.picture(page))
        assert difference.convert("L").getextrema()[1] < 60
    fields = [
        {
            a["/T"]: [round(n) for n in a["/Rect"]]
            for page in pdf.reader.pages
            for a in page.get("/Annots", ())
        }
        for pdf in (stamped, direct)
    ]
    assert fields[0].keys() == fields[1].keys()
    assert all(fields[0][name] == pytest.approx(box, abs=1) for name, box in fields[1].items())
