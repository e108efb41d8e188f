"""A hack's file gives every file and page its own attributes and words."""

import re
from pathlib import Path

import pypdf
import pytest
import yaml
from pdfs import Pdf
from samples import cairn, files_in

import sheetgen

NIGHT_SHIFT = {
    "hack": "Night Shift",
    "attributes": {"BOD": "Body", "AGI": "Agility", "CTRL": "Control"},
    "words": {
        "hp": "Grit",
        "armor": "<Pad> 5%",
        "gold": "Cash",
        "fatigue": "Strain",
        "warden": "Host",
    },
    "slots": {"Hands": 2, "Belt": 2, "Pack": 6},
    "numbers": ["Level"],
    "pools": ["Magic Dice"],
    "conditions": ["Hunted"],
    "details": ["Clothing"],
    "sections": ["Ideology", "Connections"],
    "credit": "Night Shift is by its author.",
}
GHOUL = {"name": "Ghoul", "statline": "4 Grit, 12 BOD, 9 DEX, CTRL 3, bite (d6, fast)"}
FOES = {"game": "night.yaml", "foes": [GHOUL]}
IDA = {
    "game": "night.yaml",
    "name": "Ida",
    "stats": {"body": 9, "agi": 12, "ctrl": 14},
    "grit": 4,
    "cash": 120,
    "level": 2,
    "magic dice": 3,
    "clothing": "A borrowed uniform",
    "ideology": "Nobody gets left in the lift.",
    "inventory": ["Vest (1 Armor)"],
    "current": {"ctrl": 11, "magic dice": 1, "hunted": True, "fatigue": 1},
}
CAIRNS_WORDS = {
    "en": r"STR|DEX|WIL|HP|Armor|[Gg]old|Fatigue|Warden",
    "pl": r"SIŁ|ZRE|WOL|OCHR|Pancerz\w*|[Zz]łot\w*|Zmęczeni\w*|Strażnik",
}
CAIRNS_RULES = r"(?i)\b(?:saves?|dodge|block|parry|morale|critical|fills a slot|sweeping)\b"


@pytest.fixture(autouse=True)
def hack(write):
    def hack(**changes):
        return write(NIGHT_SHIFT | changes, "night.yaml")

    hack()
    return hack


def test_the_long_form_has_the_hacks_keys_and_reads_the_same(check):
    ida = check(IDA).one
    assert ida["game"] == "night.yaml"
    assert ida["stats"] == {"bod": 9, "agi": 12, "ctrl": 14}
    assert [ida[key] for key in ("hp", "gold", "level", "magic_dice")] == [4, 120, 2, 3]
    assert ida["current"]["hunted"] is True
    assert check(ida).one == ida


def test_a_stat_line_takes_the_hacks_labels_and_cairns_by_position(check):
    ghoul = check(FOES).one
    assert ghoul["hp"] == 4
    assert ghoul["stats"] == {"bod": 12, "agi": 9, "ctrl": 3}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"current": {"hp": 9}}, "current Grit is 9, above its maximum"),
        ({"current": {"magic dice": 4}}, "Magic Dice is 4, above its maximum"),
        ({"ideolgy": "Order"}, 'did you mean "ideology"'),
        ({"omens": "Crows"}, '"omens"'),
        ({"game": "nihgt.yaml"}, '"nihgt.yaml"'),
        ({"game": "../night.yaml"}, '"../night.yaml"'),
    ],
)
def test_a_characters_mistake_is_told_in_the_hacks_words(check, change, said):
    (problem,) = check(IDA | change)["problems"]
    assert said in problem["message"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"attributes": {"BOD": "Body", "AGI": "Agility"}}, "three or four attributes"),
        ({"attributes": dict.fromkeys(["A", "B", "C", "D", "E"])}, "three or four attributes"),
        ({"numbers": ["Level", "level"]}, "another name in this hack"),
        ({"sections": ["Clothing"]}, "another name in this hack"),
        ({"pools": ["Grit"]}, "another name in this hack"),
        ({"details": ["Inventory"]}, "one of Cairn's keys"),
        ({"slots": {"Cart": 30, "Mule": 30}}, "60 slots"),
        ({"rules": "rules.md"}, "the rules themselves"),
    ],
)
def test_a_hacks_mistake_is_told_once_in_its_own_file(hack, write, check, change, said):
    hack(**change)
    write([IDA, IDA, FOES])
    (problem,) = check(Path())["problems"]
    assert problem["file"] == "night.yaml"
    assert said in problem["message"]


@pytest.mark.parametrize("language", CAIRNS_WORDS)
def test_with_cairns_rules_every_page_is_in_the_hacks_words(hack, printed, cli, language):
    hack(rules="cairn")
    options = {"party": True, "tents": True, "menu": True, "variant": "active"}
    documents = [IDA | {"pets": [GHOUL]}, FOES, FOES | {"encounter": "Cellar"}]
    pdf = printed(documents, language=language, **options)
    cli("reference", "--gm", "--game=night.yaml", f"--language={language}", "-o", "screen.pdf")
    text = f"{pdf.text()} {Pdf('screen.pdf').text()}"
    assert re.findall(rf"\b(?:{CAIRNS_WORDS[language]})\b", text) == []
    own = [*NIGHT_SHIFT["attributes"], *NIGHT_SHIFT["words"].values()]
    assert [word for word in own if word not in text] == []
    if language == "en":
        assert "The die minus <Pad> 5% (at most 3) comes off Grit." in text


def test_without_rules_none_is_printed_or_enforced(printed, check):
    loaded = IDA | {"inventory": ["Plate (5 Armor)", *["Brick"] * 8]}
    untyped = FOES | {"foes": [{"name": "Rat", "statline": "2 Grit, bite (d4)"}]}
    pdf = printed([loaded, untyped, untyped | {"encounter": "Cellar"}], party=True, tents=True)
    assert 1 in pdf.blank_pages
    assert re.findall(CAIRNS_RULES, pdf.text()) == []
    assert "0 Grit" not in pdf.text()
    assert "5 <Pad> 5%" in pdf.text(0)
    assert "Night Shift is by its author. Based on Cairn: Yochai Gal" in pdf.text(0)
    assert pdf.faults() == []
    (too_much,) = check(loaded | {"inventory": ["Brick"] * 11})["problems"]
    assert "slots" in too_much["message"]


def test_a_hack_prints_as_its_blank_with_its_own_rules_behind(hack):
    rules = "## Lifts\nNever take the <b>second</b> one.\n\n| d6 | Floor |\n|-|-|\n| 1 | Roof |"
    (document,) = sheetgen.load(hack(rules=rules))
    assert document.kind == "hack"
    pdf = Pdf(sheetgen.render(document))
    assert len(pdf.pages) == 2
    assert pdf.lacks(["Night Shift Hands Belt Pack Level Hunted Clothing Connections"]) == []
    assert "Never take the <b>second</b> one. d6 Floor 1 Roof" in pdf.text(1)
    assert "Omens" not in pdf.text()
    assert pdf.faults() == []


def test_large_print_has_all_of_it(printed):
    pdf = printed(IDA, large_print=True)
    assert pdf.lacks(["BOD Grit Cash Level Magic Dice Hunted Hands borrowed Nobody"]) == []
    assert re.findall(CAIRNS_RULES, pdf.text()) == []
    assert min(letter.size for letter in pdf.letters(0)) > 15.9


def test_new_starts_a_character_and_a_roster_that_check(cli, check):
    cli("new", "Ida", "--game", "night.yaml", "-o", "party/ida.yaml")
    assert check(Path("party/ida.yaml")).one["game"] == "../night.yaml"
    cli("new", "--game", "night.yaml", "-o", "club.csv")
    assert "magic dice" in Path("club.csv").read_text("utf-8-sig")
    assert check(Path("club.csv")).one["stats"] == {"bod": 10, "agi": 10, "ctrl": 10}


def test_generate_has_no_pregens_for_a_hack(cli):
    result = cli("generate", "--game", "night.yaml")
    assert result.exit_code == 1
    assert "Night Shift" in result.stderr
    assert files_in(".") == ["night.yaml"]


def test_one_roster_has_cairn_and_two_hacks_at_their_tables(write, cli):
    write({"hack": "Moss", "numbers": ["Spores"]}, "moss.yaml")
    rows = [
        "game,name,table,str,dex,wil,hp,bod,agi,ctrl,Grit,Magic Dice,Spores",
        "cairn,Osric,1,9,9,9,3,,,,,,",
        "night.yaml,Ida,2,,,,,9,12,14,4,3,",
        "moss.yaml,Fern,3,8,8,8,2,,,,,,71",
    ]
    write("\n".join(rows), "club.csv")
    assert cli("build", "club.csv", write(FOES), "--packets").exit_code == 0
    cairns, nights, moss = (Pdf(f"output/table-{n}.pdf").text() for n in (1, 2, 3))
    assert ["Ghoul" in text for text in (cairns, nights, moss)] == [False, True, False]
    assert "Spores 71" in moss
    assert cli("import", "club.csv", "-o", "con").exit_code == 0
    assert [each.game for each in sheetgen.load("con")].count("../night.yaml") == 1


def test_a_hack_with_no_rules_has_no_reference(write, cli):
    result = cli(
        "reference", "--game", write("hack: Bare\nattributes: {A: Aa, B: Bb, C: Cc}", "bare.yaml")
    )
    assert (result.exit_code, "has no rules to print" in result.stderr) == (1, True)


def test_import_reads_an_adventure_by_the_hacks_labels(write, cli, check):
    write("## Ghoul\n4 Grit, 12 BOD, 9 AGI, 3 CTRL, bite (d6)\n- Hates lifts.\n", "cellar.md")
    assert cli("import", "cellar.md", "--game", "night.yaml").exit_code == 0
    assert check(Path("cellar-foes.yaml")).one["stats"] == {"bod": 12, "agi": 9, "ctrl": 3}


def play(path, typed):
    writer = pypdf.PdfWriter(clone_from=path)
    names = {name.rpartition(" - ")[2]: name for name in writer.get_fields()}
    values = {names[name]: value for name, value in typed.items()}
    writer.update_page_form_field_values(None, values, auto_regenerate=False)
    writer.write("played.pdf")


@pytest.mark.parametrize("options", [[], ["--large-print"]])
def test_a_played_sheet_is_read_back(write, cli, check, options):
    cli("build", write(IDA, "ida.yaml"), "--fillable", *options)
    typed = {"CTRL now": "6", "Level": "3", "MAGIC_DICE now": "0", "Hunted": "/Off"}
    play("output/ida.pdf", typed | {"Connections 1": "The porter", "Gold": "7"})
    assert cli("import", "played.pdf", "--update").exit_code == 0
    ida = check(Path("ida.yaml")).one
    assert [ida[key] for key in ("level", "gold", "connections")] == [3, 7, "The porter"]
    assert [ida["current"][key] for key in ("ctrl", "magic_dice")] == [6, 0]
    assert not ida["current"].get("hunted")
    assert "cash" in yaml.safe_load(Path("ida.yaml").read_text())


def test_a_filled_blank_becomes_a_character_of_its_hack(cli, check):
    cli("blank", "--game", "night.yaml", "--fillable", "-o", "blank.pdf")
    scores = {f"{key} maximum": "8" for key in ("BOD", "AGI", "CTRL", "HP")}
    play("blank.pdf", scores | {"Name": "Bo", "Clothing": "A sheet", "Level": "1"})
    assert cli("import", "played.pdf").exit_code == 0
    bo = check(Path("bo.yaml")).one
    assert [bo[key] for key in ("game", "clothing", "level")] == ["night.yaml", "A sheet", 1]


def test_variant_none_has_no_defense_on_any_page(write, cli):
    foes = {"game": "cairn", "foes": [{"name": "Rat", "statline": "2 HP, bite (d4)"}]}
    path = write([cairn(), foes, foes | {"encounter": "Cellar"}])
    pages = ["--party", "--tents", "--menu", "--strict"]
    assert cli("build", path, *pages, "--variant=none", "-o", "a.pdf").exit_code == 0
    cli("reference", "--gm", "--game=cairn", "--variant=none", "-o", "b.pdf")
    for pdf in map(Pdf, ("a.pdf", "b.pdf")):
        assert re.findall(r"(?i)dodge|\bblock|parry|sweeping|Huijbregts", pdf.text()) == []
        assert "Morale" in pdf.text()
        assert pdf.faults() == []
    assert len(sheetgen.load(path, variant="none", strict=True)) == 3
