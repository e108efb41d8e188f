import io

import pypdf
import pypdfium2
import pytest
from pdfs import Pdf
from PIL import ImageChops
from pypdf.generic import NameObject, TextStringObject
from samples import cairn, rollbard


def names(pdf):
    return [field["/T"] for field in pdf.reader.root_object["/AcroForm"]["/Fields"]]


def presets(pdf):
    values = {name: field.get("/V") for name, field in pdf.reader.get_fields().items()}
    return {name.partition(" - ")[2]: v for name, v in values.items() if v not in (None, "/Off")}


def test_what_is_empty_is_a_field(printed):
    pdf = printed(rollbard(concept="Bard", traits=["a", "b"]), fillable=True)
    fields = {name.removeprefix("Wren - ") for name in names(pdf)}
    assert {f for f in fields if f.startswith("Trait")} == {f"Trait {n}" for n in range(3, 11)}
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
    nothing = {
        name: "/Off" if f["/FT"] == "/Btn" else "" for name, f in writer.get_fields().items()
    }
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


def test_typed_text_shrinks_to_fit(cli):
    cli("blank", "--fillable")
    pdf = Pdf("output/rollbard-blank.pdf")
    writer = pypdf.PdfWriter(clone_from=pdf.reader)
    fields = {f["/T"].partition(" - ")[2]: f.get_object() for f in writer.pages[0]["/Annots"]}
    assert {field["/DA"] for field in fields.values() if field["/FT"] == "/Tx"} == {
        "/Helv 0 Tf 0 g"
    }

    def drawn_with(ending):
        """With no appearance stream, so that the viewer sets it."""
        typed = "A line that is far too long for the room that it has " + ending
        fields["Item 1"][NameObject("/V")] = TextStringObject(typed)
        writer.write(saved := io.BytesIO())
        return drawn(saved.getvalue())

    assert ImageChops.difference(drawn_with("1"), drawn_with("8")).getbbox()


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
