import io

import pypdf
import pypdfium2
from pdfs import Pdf
from PIL import ImageChops
from samples import cairn, rollbard


def names(pdf):
    return [field["/T"] for field in pdf.reader.root_object["/AcroForm"]["/Fields"]]


def test_only_what_is_empty_is_a_field(printed):
    current = {"tracks": {"might": 2}, "beats_used": 3}
    pdf = printed(rollbard(concept="Bard", traits=["a", "b"], current=current), fillable=True)
    fields = {name.removeprefix("Wren - ") for name in names(pdf)}
    assert {f for f in fields if f.startswith("Trait")} == {f"Trait {n}" for n in range(3, 11)}
    assert {f for f in fields if f.startswith(("Might", "Beat"))} == {
        *("Might track 5", "Might track 6", "Beat 4")
    }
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
