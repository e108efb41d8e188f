import re

import pytest
from pdfs import MM
from PIL import Image
from samples import PAPERS, cairn, rollbard, texts, words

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


def trait_slots(pdf):
    box = (0, pdf.find("Traits")["bottom"] + 1, 17 * MM, pdf.find("Notes")["top"])
    return len(pdf.pages[0].within_bbox(box).extract_words())


@pytest.mark.filterwarnings("ignore:.*extra page")
@pytest.mark.parametrize(
    ("count", "in_both_columns", "is_tightened", "pages"),
    [(60, False, False, 1), (170, True, False, 1), (205, True, True, 1), (600, False, False, 3)],
)
def test_a_story_takes_both_columns_and_leaves_what_play_needs(
    printed, count, in_both_columns, is_tightened, pages
):
    character = rollbard(traits=["Brave"], inventory=["Rope"], notes=words(count))
    pdf = printed(character, reference="none")
    assert ("Notes, continued" in pdf.text(0), len(pdf.pages)) == (in_both_columns, pages)
    assert (pdf.size_of("word0x", 0 if pages == 1 else 1) < 9.5) == is_tightened
    assert (trait_slots(pdf), pdf.size_of("Brave"), pdf.size_of("Rope")) == (10, 10, 10)
    assert ("word0x" in pdf.text(0)) == (pages == 1)
    assert re.findall(r"word\d+x", pdf.text()) == words(count).split()


def test_a_long_story_leaves_a_cairn_character_their_slots_and_a_line_for_scars(printed):
    with pytest.warns(sheetgen.SheetgenWarning, match="all of notes"):
        pdf = printed(cairn(slots=12, notes=words(500)), reference="none", fillable=True)
    wanted = {"Osric - Scars 1", *(f"Osric - Slot {n}" for n in range(1, 13))}
    assert wanted <= pdf.reader.get_fields().keys()


def test_kept_lines_give_way_when_the_head_of_the_page_is_at_its_largest(printed):
    Image.new("L", (60, 40)).save("face.png")
    details = {f"Label{n}": words(9, f"d{n}w") for n in range(3)}
    head = {"background": words(20, "b"), "player": words(12, "p"), "details": details}
    character = cairn("W" * 100, **head, portrait="face.png", slots=14, inventory=["Rope"])
    pdf = printed(character, reference="none", paper="letter")
    assert ("Rope" in pdf.text(0), "more slots" in pdf.text(0)) == (True, True)
    assert (pdf.lacks(texts(character)), pdf.faults()) == ([], [])


# test_zones.py tries the search itself, so each sort of zone is laid out on one paper only.
@pytest.mark.parametrize(
    ("character", "field", "paper"),
    [
        (rollbard(notes=words(600)), "notes", "a4"),
        (rollbard(notes="\n".join(words(60).split())), "notes", "letter"),
        (rollbard(concept=words(150)), "concept", "letter"),
        (rollbard(inventory=words(60).split()), "inventory", "a4"),
        (rollbard(traits=[{"Essay": words(600)}, "Second"]), "traits", "letter"),
        (rollbard(details=dict.fromkeys(words(30).split(), "yes")), "details", "a4"),
        (cairn(bonds=words(500)), "bonds", "letter"),
        (cairn(containers=[{"name": "Cart", "inventory": words(50).split()}]), "containers", "a4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_rest_continues_after_the_reference(printed, character, field, paper):
    with pytest.warns(
        sheetgen.SheetgenWarning, match=rf"hero.yaml:\d+.* all of {field} "
    ) as warned:
        pdf = printed(character, paper=paper)
    assert len(warned) == 1
    assert re.search("▶.(continued|.*on an extra page)", pdf.text(0))
    assert "How to" in pdf.text(1)
    assert field.title() in pdf.text(2)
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


@pytest.fixture
def layouts(monkeypatch):
    made, measure = [], geometry.measure_zones
    monkeypatch.setattr(geometry, "measure_zones", lambda d: made.append(d) or measure(d))
    return made


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_an_ordinary_character_costs_one_layout(layouts, cli, game):
    cli("generate", "--game", game, "--seed", "1")
    characters = sheetgen.load("pregens")
    sheetgen.render(characters, reference="none", paper="letter")
    assert len(layouts) == len(characters)


def test_a_long_story_is_cut_without_a_search(layouts, printed):
    with pytest.warns(sheetgen.SheetgenWarning):
        printed(rollbard(notes=words(900)), reference="none")
    assert len(layouts) == 2


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_the_mark_names_what_continues_where_its_heading_had_to_go(printed):
    traits = [{"name": f"Trait{n}", "note": words(40)} for n in range(10)]
    inventory = [f"Rope{n}" for n in range(60)]
    pdf = printed(rollbard(traits=traits, inventory=inventory, notes=words(300)))
    assert re.search(r"Notes:? (▶ )?on an extra page", " ".join(pdf.lines(0)))
    assert re.search(r"\d+ more on an extra page", pdf.text(0))


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_4000_characters_take_one_extra_page(printed):
    paragraph = "The ferry stopped running in the year of the flood, and nobody says why. " * 7
    pdf = printed(rollbard(notes="\n\n".join([paragraph] * 8)))
    assert (len(pdf.pages), pdf.faults()) == (3, [])
