import collections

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


def test_each_font_is_embedded_once_with_every_pages_letters(printed):
    pdf = printed([rollbard("Данаил"), rollbard("Σοφία")])
    fonts = [
        f.get_object() for page in pdf.reader.pages for f in page["/Resources"]["/Font"].values()
    ]
    files = {f["/DescendantFonts"][0]["/FontDescriptor"].raw_get("/FontFile2").idnum for f in fonts}
    assert len(files) == len({font["/BaseFont"] for font in fonts})
    assert pdf.faults() == []


def test_stamps_change_nothing_on_the_page(write):
    # In each game, one with a portrait or containers, and one in the middle of play.
    names = ("ysolde", "brannoch", "osric", "hesper")
    documents = sheetgen.load(*(next(EXAMPLES.rglob(f"{name}.yaml")) for name in names))
    # Any style sheet of the user's turns stamps off.
    stamped, direct = (
        Pdf(sheetgen.render(documents, css=css, reference="none", fillable=True))
        for css in (None, write("", "empty.css"))
    )
    for page in range(len(documents)):
        difference = ImageChops.difference(stamped.picture(page), direct.picture(page))
        assert difference.convert("L").getextrema()[1] < 60
    fields = [
        {
            a["/T"]: [round(n) for n in a["/Rect"]]
            for page in pdf.reader.pages
            for a in page["/Annots"]
        }
        for pdf in (stamped, direct)
    ]
    assert fields[0].keys() == fields[1].keys()
    assert all(fields[0][name] == pytest.approx(box, abs=1) for name, box in fields[1].items())
