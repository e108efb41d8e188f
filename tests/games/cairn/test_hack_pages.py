"""A hack's credit, its groups of slots, and the words that it does without."""

import re

import pytest
from pdfs import Pdf

CREDIT = "Burrow is by the Hedgerow Collective" + ", and by a friend" * 13 + ". CC BY-SA 4.0."
ADDRESS = "creativecommons.org/licenses/by-sa/4.0"
BURROW = {"hack": "Burrow", "slots": {"Paws": 2, "Body": 2, "Pack": 6}}
GAME = {"game": "burrow.yaml"}
SORREL = GAME | {"name": "Sorrel", "stats": {"str": 8, "dex": 14, "wil": 9}, "hp": 3}
OWL = {"name": "Owl", "statline": "6 HP, talons (d8, fast)"}
NIGHT = [
    SORREL | {"inventory": ["Twine"], "table": 1},
    GAME | {"foes": [OWL]},
    GAME | {"foes": [OWL], "style": "list"},
    GAME | {"items": ["Spellbook (Hush)", "Scroll (Mud)"]},
    GAME | {"encounter": "Dusk", "foes": [OWL]},
]


@pytest.fixture
def hack(write):
    return lambda **keys: write(BURROW | keys, "burrow.yaml")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_its_authors_credit_is_on_every_page_with_its_licenses_address(hack, cli, write, paper):
    hack(credit=CREDIT, rules="cairn")
    file = write([*NIGHT, SORREL | {"table": 1, "notes": "It was a long winter. " * 250}])
    options = ["--packets", "--tents", "--menu", "--event=Thaw", f"--paper={paper}", "--no-duplex"]
    cli("build", file, *options, "-o", "all.pdf")
    cli("reference", "--gm", "--game=burrow.yaml", f"--paper={paper}", "-o", "screen.pdf")
    for pdf, least in ((Pdf("all.pdf"), 13), (Pdf("screen.pdf"), 2)):
        pages = ["".join(pdf.text(page).split()) for page in range(len(pdf.pages))]
        lacking = [at for at, page in enumerate(pages) if "HedgerowCollective" not in page]
        assert (len(pages) >= least, lacking, pdf.faults()) == (True, [], [])
        assert all(f"CCBY-SA4.0.{ADDRESS}" in page for page in pages)


@pytest.mark.parametrize("options", [[], ["--variant=active"], ["--large-print"]])
def test_none_leaves_a_word_off_every_page(hack, cli, write, options):
    hack(words=dict.fromkeys(("armor", "gold", "fatigue"), "None"), rules="cairn")
    more = ["--party", "--tents", "--menu", *options]
    assert cli("build", write(NIGHT), "burrow.yaml", *more, "-o", "all.pdf").exit_code == 0
    cli("reference", "--gm", "--game=burrow.yaml", *options, "-o", "screen.pdf")
    text = Pdf("all.pdf").text() + Pdf("screen.pdf").text()
    assert re.findall(r"(?i)armor|gold|fatigue|\bnone\b|[\[\]]", text) == []
    assert "Damage comes off HP" in text


def test_a_number_that_a_file_gives_is_printed_all_the_same(hack, printed):
    hack(words={"gold": "none"})
    assert "Gold" in printed(SORREL | {"gold": 17}).text()


@pytest.mark.parametrize("large_print", [False, True])
def test_items_fill_the_last_group_first_unless_they_name_one(hack, printed, large_print):
    hack()
    things = ["Rations", *(f"Nut{n}" for n in range(4)), "Mail (bulky)"]
    needle = {"name": "Needle", "slot": "paws"}
    pdf = printed(SORREL | {"inventory": [*things, needle]}, large_print=large_print)
    page = 1 if large_print else 0
    lines = " ".join(line for at in range(page + 1) for line in pdf.lines(at))
    assert re.findall("Paws|Body|Pack|Needle|Mail|Rations", lines) == [
        *("Paws", "Needle", "Body", "Mail", "Pack", "Rations")
    ]


def test_a_slot_has_to_be_a_group_with_room(hack, check):
    hack()
    (unknown,) = check(SORREL | {"inventory": [{"name": "Pin", "slot": "Tail"}]})["problems"]
    assert "use Paws, Body or Pack" in unknown["message"]
    (full,) = check(SORREL | {"inventory": [{"name": "Pin", "slot": "Paws"}] * 3})["problems"]
    assert "Paws has 2 slots, but its items take 3" in full["message"]


def test_a_long_inventory_takes_the_room_of_an_empty_section(hack, printed):
    hack(slots=30, sections=["Debts"])
    pdf = printed(SORREL | {"inventory": [f"Crate{n}" for n in range(20)]})
    assert (len(pdf.pages), pdf.faults(), "more slots" in pdf.text()) == (1, [], False)
    assert pdf.size_of("Crate19") == 10 and pdf.find("Crate0")["x0"] < pdf.find("Crate19")["x0"]


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_only_cairns_rules_can_be_broken(hack, printed):
    hack(slots=2)
    text = printed(SORREL | {"inventory": ["Nut"] * 3, "lenient": True}).text()
    assert "takes 3 slots" in text and "Against the rules" not in text


def test_a_hack_without_its_title_is_told_so(check):
    check("attributes: {A: Aim, B: Brawn, C: Craft}").says("error", 1, '"hack:"')
