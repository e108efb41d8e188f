import re

import pytest
from pdfs import MM
from PIL import Image
from samples import EXAMPLES, PAPERS, cairn, rollbard, texts, words

import sheetgen
from sheetgen.printing.engine import geometry


def full_sheet(**more):
    return rollbard(
        traits=[
            {"name": f"A fair trait name {n}", "kind": "aspect", "note": words(12, f"t{n}n")[:80]}
            for n in range(10)
        ],
        inventory=[f"An ordinary item {n}" for n in range(14)],
        notes=words(45)[:300],
        **more,
    )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("portrait", [None, "face.png"])
def test_a_full_sheet_needs_no_extra_page(printed, paper, portrait):
    Image.new("L", (30, 40)).save("face.png")
    pdf = printed(full_sheet(portrait=portrait), paper=paper)
    assert (len(pdf.pages), pdf.lacks(texts(full_sheet())), pdf.faults()) == (2, [], [])


def test_text_takes_empty_lines_first_then_tightens(printed):
    def slots_and_size(count):
        pdf = printed(rollbard(notes=words(count)), reference="none")
        box = (0, pdf.find("Traits")["bottom"] + 1, 17 * MM, pdf.find("Notes")["top"])
        return len(pdf.pages[0].within_bbox(box).extract_words()), pdf.size_of("word0x")

    assert slots_and_size(20) == (10, 9.5)
    slots, size = slots_and_size(160)
    assert 0 < slots < 10 and size == 9.5
    assert slots_and_size(340)[1] < 9.5


# test_zones.py tries the search itself, so each sort of zone is laid out on one paper only.
@pytest.mark.parametrize(
    ("character", "field", "paper"),
    [
        (rollbard(notes=words(600)), "notes", "a4"),
        (rollbard(notes="\n".join(words(60).split())), "notes", "letter"),
        (rollbard(concept=words(150)), "concept", "letter"),
        (rollbard(inventory=words(60).split()), "inventory", "a4"),
        (rollbard(traits=[{"Essay": words(600)}, "Second"]), "traits", "letter"),
        (cairn(bonds=words(500)), "bonds", "letter"),
        (cairn(containers=[{"name": "Cart", "inventory": words(30).split()}]), "containers", "a4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_rest_continues_after_the_reference(printed, character, field, paper):
    with pytest.warns(
        sheetgen.SheetgenWarning, match=rf"hero.yaml:\d+.* all of {field} "
    ) as warned:
        pdf = printed(character, paper=paper)
    assert len(warned) == 1
    assert "continued on an extra page" in pdf.text(0)
    assert "How to" in pdf.text(1)
    assert f"{field.title()}, continued" in pdf.text(2)
    assert pdf.size_of("word0x") == 8
    assert (pdf.lacks(texts(character)), pdf.faults()) == ([], [])


def test_one_essay_does_not_push_the_other_traits_off_the_page(printed):
    with pytest.warns(sheetgen.SheetgenWarning):
        pdf = printed(rollbard(traits=[{"Essay": words(600)}, *(f"Knack{n}" for n in range(9))]))
    assert len(re.findall("Knack", pdf.text(0))) == 9


def test_the_longest_name_and_a_huge_word_are_whole(printed):
    with pytest.warns(sheetgen.SheetgenWarning, match="notes"):
        pdf = printed(rollbard("W" * 200, notes="ж" * 10_000))
    assert (list(pdf.text(0)).count("W"), list(pdf.text()).count("ж")) == (200, 10_000)
    # A page of letters with no space between them is as dark as its author made it.
    assert [fault for fault in pdf.faults() if "8% ink" not in fault] == []


def test_an_ordinary_character_costs_one_layout(monkeypatch):
    layouts, measure = [], geometry.measure_zones
    monkeypatch.setattr(geometry, "measure_zones", lambda d: layouts.append(d) or measure(d))
    characters = [d for d in sheetgen.load(EXAMPLES) if d.kind == "character"]
    sheetgen.render(characters, reference="none", paper="letter")
    assert len(layouts) == len(characters)


def test_styles_too_large_for_the_page_lose_nothing(printed, write):
    css = write(".masthead { height: 200mm }", "big.css")
    with pytest.warns(sheetgen.SheetgenWarning, match="no longer fits"):
        pdf = printed(full_sheet(), css=css, reference="none")
    assert len(pdf.pages) > 1
    assert pdf.lacks(texts(full_sheet())) == []
