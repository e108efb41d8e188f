import io
import re

import pypdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from pdfs import MM, Pdf
from PIL import ImageChops
from samples import cairn, rollbard, words


def names(pdf):
    return [field["/T"] for field in pdf.reader.root_object["/AcroForm"]["/Fields"]]


def presets(pdf):
    values = {name: field.get("/V") for name, field in pdf.reader.get_fields().items()}
    unset = (None, "/Off")
    values = {name.partition(" - ")[2]: v for name, v in values.items() if v not in unset}
    return {name: v for name, v in values.items() if "maximum" not in name and name != "Armor"}


def test_what_is_empty_is_a_field(printed):
    pdf = printed(rollbard(concept="Bard", traits=["a", "b"]), fillable=True)
    fields = {name.removeprefix("Wren - ") for name in names(pdf)}
    traits = {"Trait 1 gone: a", "Trait 2 gone: b", *(f"Trait {n}" for n in range(3, 11))}
    assert {f for f in fields if f.startswith("Trait")} == traits
    assert {f for f in fields if f.startswith("Might")} == {f"Might track {n}" for n in range(1, 7)}
    assert presets(pdf) == {}
    assert {"Player", "Luck", "Injured", "Item 1", "Notes 1"} <= fields
    assert not {"Name", "Concept"} & fields
    assert "/AcroForm" not in printed(rollbard()).reader.root_object


def test_names_are_distinct_across_a_merged_file(printed):
    found = names(
        printed([rollbard("St. Ash"), rollbard("St. Ash"), cairn("St. Ash")], fillable=True)
    )
    assert len(set(found)) == len(found)
    assert {"St Ash - Luck", "St Ash (2) - Luck", "St Ash (3) - HP now"} <= set(found)


def test_on_a_blank_everything_is_a_field(cli):
    cli("blank", "--fillable", "--game", "cairn", "--copies", "2")
    found = names(Pdf("output/cairn-blank.pdf"))
    wanted = ("Name", "Age", "STR maximum", "STR now", "Armor", "Gold", "Slot 10", "Deprived")
    assert {f"Cairn character (2) - {name}" for name in wanted} <= set(found)
    assert len(set(found)) == len(found)


def drawn(data):
    document = pypdfium2.PdfDocument(data)
    document.init_forms()
    return document[0].render(scale=1).to_pil().convert("L")


def cleared(pdf):
    writer = pypdf.PdfWriter(clone_from=pdf.reader)
    fields = {k: f for k, f in writer.get_fields().items() if k.partition(" - ")[2] in presets(pdf)}
    nothing = {name: "/Off" if f["/FT"] == "/Btn" else "" for name, f in fields.items()}
    writer.update_page_form_field_values(writer.pages[0], nothing, auto_regenerate=False)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    ("character", "preset"),
    [
        (
            rollbard(current={"tracks": {"might": 1, "grace": 11}, "luck": 12, "beats_used": 1}),
            {"Luck": "12"}
            | dict.fromkeys([f"Might track {n}" for n in range(1, 6)], "/Yes")
            | dict.fromkeys(["Grace track 1", "Beat 1"], "/Yes"),
        ),
        (
            cairn(gold=7, current={"hp": 0, "str": 8, "fatigue": 1, "deprived": True}),
            {"Gold": "7", "HP now": "0", "STR now": "8"}
            | dict.fromkeys(["Deprived", "Fatigue in slot 1"], "/Yes"),
        ),
    ],
    ids=["rollbard", "cairn"],
)
def test_the_state_of_play_is_preset_and_can_be_cleared(printed, character, preset, large_print):
    options = {"fillable": True, "reference": "none", "large_print": large_print}
    pdf = printed(character, **options)
    assert presets(pdf) == preset
    rested = printed(
        {k: v for k, v in character.items() if k not in ("current", "gold")}, **options
    )
    assert ImageChops.difference(drawn(cleared(pdf)), drawn(rested.data)).getbbox() is None
    # Each value is drawn, and in its own field.
    marks = ImageChops.difference(drawn(pdf.data), drawn(rested.data))
    for field in pdf.reader.pages[0]["/Annots"]:
        left, bottom, right, top = field["/Rect"]
        inside = (left + 1, marks.height - top + 1, right - 1, marks.height - bottom - 1)
        assert bool(marks.crop(inside).getbbox()) == (field["/T"].partition(" - ")[2] in preset)


def test_a_condition_that_changes_the_odds_is_preset_too(printed):
    party = [rollbard(current={"tracks": {"might": 0}}), cairn(current={"panicked": True})]
    fields = printed(party, fillable=True, reference="none").reader.get_fields()
    assert fields["Wren - Injured"]["/V"] == "/Yes"
    assert fields["Osric - Panicked"]["/V"] == "/Yes"
    assert fields["Osric - HP now"]["/V"] == "0"


def test_uses_charges_and_details_are_fields(printed):
    gear = ["Oil (2 uses)", {"name": "Lamp", "charges": 1}, "Arrows (40 uses)"]
    pdf = printed(cairn(inventory=gear, details={"Stress": None}, hp="roll"), fillable=True)
    wanted = ("Oil use 1", "Oil use 2", "Lamp charge", "Arrows uses", "Stress", "HP maximum")
    assert {f"Osric - {name}" for name in wanted} <= set(names(pdf))


@pytest.mark.parametrize(("large_print", "least"), [(False, 8), (True, 16)])
def test_typed_text_wraps_over_its_section_at_a_readable_size(printed, large_print, least):
    pdf = printed(cairn(inventory=["Arrows (40 uses)"]), fillable=True, large_print=large_print)
    texts = [f for f in pdf.reader.root_object["/AcroForm"]["/Fields"] if f["/FT"] == "/Tx"]
    assert min(float(field["/DA"].split()[1]) for field in texts) >= least
    (bonds,) = (field for field in texts if "Bonds" in field["/T"])
    assert bonds["/Ff"] == 4096 and bonds["/Rect"][3] - bonds["/Rect"][1] > 13 * MM


def test_the_form_carries_our_face_with_the_letters_of_each_language(printed):
    form = printed(rollbard(), fillable=True).reader.root_object["/AcroForm"]
    font = form["/DR"]["/Font"]["/Text"]
    program = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
    outlines = TTFont(io.BytesIO(program))["glyf"]
    pairs = re.findall(rb"<(\w{4})><(\w{4})>", font["/ToUnicode"].get_data())
    glyphs = {chr(int(code, 16)): int(glyph, 16) for glyph, code in pairs}
    assert all(outlines[outlines.glyphOrder[glyphs[x]]].numberOfContours for x in "ŻółćßñœЖ’")
    assert "/ZaDb" in form["/DR"]["/Font"]


def test_tab_follows_the_page_and_tooltips_are_in_its_language(printed):
    pdf = printed(cairn(), fillable=True, language="de")
    tips = {f["/T"].partition(" - ")[2]: f["/TU"] for f in pdf.reader.pages[0]["/Annots"]}
    order = [list(tips).index(name) for name in ("Player", "STR now", "Gold", "Notes 1", "Slot 1")]
    assert order == sorted(order)
    assert [tips[name] for name in ("Player", "Notes 1", "STR maximum")] == [
        "Spieler",
        "Notizen",
        "ST",
    ]


@pytest.mark.filterwarnings("ignore:.*extra page")
@pytest.mark.parametrize(
    "character",
    [
        rollbard(notes=words(190)),
        cairn(notes=words(150)),
        cairn(details={"a": "b"}, pets=words(40).split()),
    ],
    ids=["rollbard", "cairn", "long list"],
)
def test_there_is_always_room_for_notes(printed, character):
    assert any(" - Notes " in name for name in names(printed(character, fillable=True)))


def test_a_filled_field_shows_inside_its_own_box(cli):
    cli("blank", "--fillable")
    pdf = Pdf("output/rollbard-blank.pdf")
    boxes = {field["/T"]: field["/Rect"] for field in pdf.reader.pages[0]["/Annots"]}
    for field, value in (("Name", "Zoë"), ("Grace is d12", "/Yes"), ("Might track 3", "/Yes")):
        writer, name = pypdf.PdfWriter(clone_from=pdf.reader), f"Rollbard character - {field}"
        writer.update_page_form_field_values(writer.pages[0], {name: value}, auto_regenerate=False)
        writer.write(filled := io.BytesIO())
        left, top, right, bottom = ImageChops.difference(
            drawn(pdf.data), drawn(filled.getvalue())
        ).getbbox()
        x1, y1, x2, y2 = boxes[name]
        # The picture is rounded up to whole pixels.
        assert x1 - 2 <= left < right <= x2 + 2
        assert y1 - 2 <= pdf.pages[0].height - bottom < pdf.pages[0].height - top <= y2 + 2
