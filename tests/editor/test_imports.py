"""What an import's review says, and what is then written."""

import io
import json
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from samples import HEADER, OSRIC, WREN, edit, files_in

import sheetgen

ROSTER = f"player,{HEADER}\nKim,Io,6,8,10,12\nSam,Ash,6,6,10,12\nLee,,,,,\n"


def states(review):
    return {row["file"]: row["state"] for row in review["rows"]}


def test_each_row_is_shown_and_a_mended_roster_doubles_nobody(client):
    review = client.review({"club.csv": ROSTER})
    assert states(review) == {"kim.yaml": "new", "sam.yaml": "mistaken", "lee.yaml": "pregen"}
    assert client.documents() == []
    assert client.import_({"club.csv": ROSTER})["words"] == "Imported 3 files"
    mended = {"club (1).csv": ROSTER.replace("6,6", "8,6").replace("Lee,,,,,\n", "")}
    review = client.review(mended)
    assert states(review) == {"kim.yaml": "same", "sam.yaml": "changed", "lee.yaml": "absent"}
    assert review["rows"][1]["changes"] == ["stats, might: from 6 to 8"]
    unticked = {review["rows"][1]["tick"]["id"]: False}
    client.import_(mended, ticks=unticked)
    assert client.review(mended)["count"] == 0
    client.import_(mended, ticks=dict.fromkeys(unticked, True))
    assert [each["hasErrors"] for each in client.documents()] == [False] * 3


def test_a_renamed_file_is_followed_and_a_deleted_one_can_come_back(client):
    client.import_({"club.csv": ROSTER})
    client.post("rename", file="kim.yaml", name="star")
    edit("star.yaml", "Io", "Iona")
    Path("lee.yaml").unlink()
    later = {"club.csv": ROSTER.replace("6,8,10,12", "8,6,10,12")}
    review = client.review(later)
    assert states(review) == {"star.yaml": "changed", "sam.yaml": "same", None: "left out"}
    client.import_(later, ticks={review["rows"][2]["tick"]["id"]: True})
    assert files_in(".") == ["lee.yaml", "sam.yaml", "star.yaml"]


def test_one_column_may_serve_both_games_and_a_warning_is_said_once(client, check):
    rows = [f"Bard {n},Fiddler,6,8,10,12,,,," for n in range(5)] + ["Osric,Digger,,,,,9,9,9,3"]
    head = "Character name?,Background / concept,Might,Spirit,Grace,Intellect,STR,DEX,WIL,HP"
    form = {"form.csv": "\n".join([head, *rows])}
    (problem,) = client.review(form, columns={"Background / concept": "background"})["problems"]
    assert "a Rollbard character has no use for this column" in problem["message"]
    client.import_(form)
    *bards, osric = check(Path())["characters"]
    assert (bards[0]["concept"], osric["background"]) == ("Fiddler", "Digger")
    client.post("delete", documents=client.documents()[:1])
    assert client.history()[0]["changes"] == ["Bard 0: deleted"]


def test_two_columns_of_one_heading_are_chosen_apart(client):
    form = {"a.csv": f"Timestamp,{HEADER},Notes,Notes\n2027-01-09,Io,6,8,10,12,secret,Owes a song"}
    client.import_(form, columns={"Notes #2": "notes"})
    assert [each["header"] for each in client.review(form)["columns"][-2:]] == [
        "Notes #1",
        "Notes #2",
    ]
    assert ("secret" in edit("io.yaml"), "Owes a song" in edit("io.yaml")) == (False, True)


def test_a_short_row_is_not_called_absent(client):
    form = (
        f"Timestamp,{ROSTER}".replace("\nK", "\n2027-01-08,K")
        .replace("\nS", "\n2027-01-09,S")
        .replace("\nL", "\n2027-01-10,L")
    )
    client.import_({"a.csv": form})
    review = client.review({"a.csv": form.replace("Io,6,", "Io,")})
    assert "absent" not in states(review).values()


def test_an_import_is_undone_with_its_record(client):
    client.post("undo", time=client.import_({"club.csv": ROSTER})["time"])
    assert files_in(".") == []
    assert client.review({"club.csv": ROSTER})["count"] == 3


def test_nothing_is_written_if_the_folder_has_changed_since_the_review(client, write):
    review = client.review({"club.csv": ROSTER})
    write(WREN, "kim.yaml")
    answer = client.post(f"imports/{review['name']}/write", basis=review["basis"])
    assert answer.status_code == 409
    assert len(client.documents()) == 1


def test_several_files_are_one_import_and_a_portrait_goes_where_it_is_named(client):
    Image.new("L", (30, 40)).save(picture := io.BytesIO(), "PNG")
    files = {"wren.yaml": f"{WREN}portrait: faces/Me.png", "Me.png": picture.getvalue()}
    assert client.import_(files | {"osric.yaml": OSRIC})["words"] == "Imported 3 files"
    assert sheetgen.load("wren.yaml")[0].content.portrait.width
    assert set(states(client.review(files)).values()) == {"same"}


@pytest.mark.filterwarnings("ignore:.*It is printed as it stands")
def test_an_export_that_breaks_a_rule_still_prints(client):
    scores = {"strength_max": 9, "dexterity_max": 8, "willpower_max": 7, "hp_max": 3}
    items = [{"name": "Anvil", "tags": ["bulky"], "location": 0}] * 6
    client.import_({"kw.json": json.dumps({"name": "Kit", **scores, "items": items})})
    assert [each.name for each in sheetgen.load(".")] == ["Kit"]
    assert "bulky: true" in Path("kit.yaml").read_text()


def test_a_played_sheet_shows_what_changed(client, write):
    pdf = sheetgen.render(sheetgen.load(write(f"{OSRIC}gold: 5\n")), fillable=True)
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    writer.update_page_form_field_values(None, {"Osric - Gold": "9"}, auto_regenerate=False)
    writer.write(played := io.BytesIO())
    (row,) = client.review({"played.pdf": played.getvalue()})["rows"]
    assert (row["state"], len(row["changes"])) == ("changed", 1)
    client.import_({"played.pdf": played.getvalue()})
    assert Path("hero.yaml").read_text() == f"{OSRIC}gold: 9\n"

    renamed = write(f"{OSRIC}gold: 5\n".replace("Osric", "Oz"), "other/oz.yaml")
    (row,) = client.review({"played.pdf": played.getvalue()}, into="other")["rows"]
    assert row["state"] == "unclaimed"
    chosen = {row["id"]: row["owners"][0][0]}
    client.import_({"played.pdf": played.getvalue()}, into="other", files=chosen)
    assert "gold: 9" in edit(renamed)


RELIC = "Eel whistle, 2 charges. Calls one eel. Recharge: soak it."
AS_TYPED = ["Sword (d8) from my father", "Rope - 50 feet", "Key to room 12. Rusty", "10 ft pole"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("\n".join(AS_TYPED), AS_TYPED),
        (f"Spade (d8)\nRope\n\nLantern\r\n{RELIC}", ["Spade (d8)", "Rope", "Lantern", RELIC]),
        ("1. A tooth - chipped\n2) A pin\n  • Salt", ["A tooth - chipped", "A pin", "Salt"]),
        ("Axe (d8)", []),
    ],
)
def test_each_pasted_line_is_an_entry_as_typed(client, write, pasted, names):
    asked = client.open(write("game: cairn\nitems: [Rope]").name)
    keys = [each["key"] for each in client.edit(asked)["view"]["fields"][1]["fields"]]
    entries = client.post("paste", **asked, pasted=pasted, key="name", keys=keys).json["entries"]
    assert entries == [{"name": name} for name in names]


def test_a_folder_is_imported_as_one_book(tab, tmp_path):
    (tmp_path / "beasts").mkdir()
    for name in ("Newt", "Eel"):
        (tmp_path / "beasts" / f"{name}.md").write_text(f"# {name}\n3 HP, 8 STR, bite (d4)")
    (tmp_path / "beasts" / "cover.png").write_text("Not sent")
    tab.open().page.get_by_label("Import a folder…").set_input_files(tmp_path / "beasts")
    tab.press("Write 1 file")
    tab.lists("beasts-foes")
    tab.shows("Eel and Newt")


def test_a_review_deals_from_the_tables_that_are_ticked(tab):
    tab.write("crew.yaml", "pregens: Crew\neveryone: {concept: Star pilot}\n")
    tab.open().drop({"players.csv": "Player,Table\nAna,1\n"})
    tab.page.get_by_label("Roll Rollbard pregens from Crew").check()
    tab.press("Write 1 file")
    tab.shows("Star pilot")


def test_write_takes_a_slow_click_that_leaves_the_sub_folders_field(tab):
    tab.open().drop({"mill.md": "# Newt\n3 HP, 8 STR, bite (d4)"})
    tab.page.get_by_label("Into the sub-folder").fill("camp")
    tab.page.get_by_role("button", name="Write 1 file").hover()
    with tab.page.expect_response("**/review"):
        tab.page.mouse.down()
    tab.page.wait_for_timeout(100)
    tab.page.mouse.up()
    tab.lists("mill-foes")
    assert "Newt" in tab.read("camp/mill-foes.yaml")
