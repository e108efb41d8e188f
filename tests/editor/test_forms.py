"""Making and changing documents in a real browser."""

import io
import json
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from samples import HEADER, OSRIC, WREN, files_in, words

import sheetgen


def png():
    Image.new("L", (30, 40)).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def test_a_first_character_from_an_empty_folder_to_its_pdf(tab):
    page = tab.open().page
    tab.press("Make a Rollbard character")
    page.keyboard.type("Zoë <b>Ash</b>")
    page.keyboard.press("Enter")
    tab.field("Concept").fill("Fiddler: #1 in the land")
    page.get_by_role("group", name="Might").get_by_text("d12").click()
    tab.press("Add trait")
    page.keyboard.type("Sly")
    page.keyboard.press("Enter")
    page.keyboard.type("Tall")
    tab.field("Trait 2: Note").fill("very, very")
    tab.press("Move trait 2 up")
    tab.press("Add item")
    tab.press("Remove item 1")
    tab.press("Might track, box 2")
    tab.press("Luck, box 3")
    tab.drop(".drop", "My Face.png", png())
    expect(page.get_by_role("img", name="art/my-face.png")).to_be_visible()
    assert yaml.safe_load(tab.saved("zoë-b-ash-b.yaml")) == {
        "game": "rollbard",
        "name": "Zoë <b>Ash</b>",
        "concept": "Fiddler: #1 in the land",
        "portrait": "art/my-face.png",
        "stats": {"might": "d12", "spirit": "d6", "grace": "d10", "intellect": "d8"},
        "traits": [{"name": "Tall", "note": "very, very"}, "Sly"],
        "inventory": None,
        "current": {"tracks": {"might": 10}, "luck": 3},
    }
    tab.press("Print…")
    page.get_by_role("dialog").get_by_label("Paper").select_option("Letter")
    page.get_by_role("dialog").get_by_label("Language").select_option("Deutsch")
    pdf = tab.download()
    assert pdf.data == sheetgen.render(sheetgen.load(tab.folder), paper="letter", language="de")
    assert "Zoë <b>Ash</b>" in pdf.text(0)
    tab.shows("2 pages on 1 sheet of paper")


def test_a_problem_stands_beside_its_field_and_the_last_good_preview_stays(tab, check):
    tab.write("a.yaml", OSRIC + "inventory:\n- Pike (d10, bulky)\n")
    assert "Pike" in tab.open("a.yaml").previewed().text(0)
    expect(tab.page.get_by_role("meter")).to_have_text("2 of 10 slots")
    tab.field("Gold").fill("lots")
    (problem,) = check(tab.saved("a.yaml"))["problems"]
    described = f"Mistake: {problem['message']} Gold pieces"
    expect(tab.field("Gold")).to_have_accessible_description(described)
    expect(tab.field("Gold")).to_have_attribute("aria-invalid", "true")
    tab.shows("the last version without mistakes")
    assert "Pike" in tab.previewed().text(0)
    tab.field("Gold").fill("120")
    tab.field("Notes").fill(words(700))
    tab.shows("continues on an extra page")
    expect(tab.page.get_by_role("meter")).to_have_text("3 of 10 slots")
    assert len(tab.previewed().pages) == tab.page.locator(".pages img").count() > 2
    assert "armor" not in tab.saved("a.yaml")


def test_a_slow_preview_never_replaces_a_newer_one(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").previewed()
    held = []
    tab.page.route(
        "**/api/preview", lambda route: route.continue_() if held else held.append(route)
    )
    for name in ("Old", "New"):
        tab.field("Name").fill(name)
        tab.saved("a.yaml")
    held[0].continue_()
    assert "New" in tab.previewed().text(0)


def test_a_stat_line_is_pasted_and_kept_as_it_was_typed(tab):
    tab.open()
    tab.press("Make a Cairn character")
    tab.page.get_by_label("Foes").check()
    tab.field("Name of the first foe").fill("Ogre")
    tab.press("Create")
    tab.field("Foe 1: Statline").fill("7 HP, 16 STR, stump (d10)")
    expect(tab.page.locator(".leading .field").last).to_contain_text("no attack type")
    tab.press("More about foe 1")
    expect(tab.field("Foe 1: HP")).to_have_attribute("placeholder", "7")
    tab.shows("From the stat line: stump")
    assert tab.saved("ogre.yaml").endswith('{name: Ogre, statline: "7 HP, 16 STR, stump (d10)"}\n')
    assert "stump" in tab.previewed().text()


def test_foes_that_are_pasted_into_a_name_each_get_their_stat_line(tab, check):
    tab.write("a.yaml", "game: cairn\nfoes:\n-\n")
    paste = """(field, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }"""
    tab.open("a.yaml").field("Foe 1: Name").evaluate(
        paste, "Troll: 9 HP, 14 STR\nRat\nHP: 1, STR: 3"
    )
    foes = check(tab.saved("a.yaml"))["foes"]
    assert [(foe["name"], foe["hp"]) for foe in foes] == [("Troll", 9), ("Rat", 1)]
    check({"game": "cairn", "foes": ["Troll 9 HP"]}).says("warning", 3, "scores do not count")


def test_broken_syntax_is_mended_as_text(tab):
    tab.write("a.yaml", WREN.replace("}", "").replace("\n", "\r\n"))
    tab.open().shows("Has mistakes")
    tab.page.get_by_role("link", name="a", exact=True).click()
    tab.shows("needs a comma between its entries")
    tab.field("The text of a.yaml").fill(WREN)
    assert tab.saved("a.yaml") == WREN.replace("\n", "\r\n")
    tab.press("Form")
    expect(tab.field("Name")).to_have_value("Wren")


def test_duplicate_delete_and_undo(tab):
    tab.write("a.yaml", "# mine\n" + WREN)
    tab.open().press("Duplicate a.yaml")
    assert tab.saved("a-copy.yaml") == "# mine\n" + WREN
    tab.page.get_by_role("link", name="Back to the folder").click()
    tab.press("Delete a.yaml")
    tab.shows("Deleted a.yaml")
    assert files_in(tab.folder) == [".sheetgen-trash", "a-copy.yaml"]
    tab.press("Undo")
    expect(tab.page.get_by_role("link", name="Wren")).to_have_count(2)
    assert tab.read("a.yaml") == "# mine\n" + WREN


def test_a_roster_and_an_export_are_shown_and_become_editable_files(tab):
    roster = f"{HEADER},traits\nIo,6,8,10,12,Sly: very\nAsh,6,6,10,12,\n"
    tab.write("club.csv", roster)
    expect(tab.open("club.csv").field("Name")).to_be_disabled()
    tab.press("Make editable copies")
    tab.shows("Made 2 editable files")
    armored = [{"name": "Mail", "tags": ["2 Armor"], "location": 0}]
    scores = {"strength_max": 9, "dexterity_max": 8, "willpower_max": 7, "hp_max": 3}
    tab.drop("body", "kw.json", json.dumps({"name": "Kit", **scores, "items": armored}).encode())
    expect(tab.field("Name")).to_have_value("Kit")
    expect(tab.field("Armor")).to_have_attribute("placeholder", "2")
    assert files_in(tab.folder) == ["ash.yaml", "club.csv", "io.yaml", "kit.yaml"]
    assert tab.read("club.csv") == roster and "armor" not in yaml.safe_load(tab.read("kit.yaml"))
    assert sheetgen.load(tab.folder / "io.yaml")[0].to_dict()["traits"][0]["note"] == "very"


def test_printing_a_selection_and_a_folder_with_a_mistake(tab):
    tab.write("a.yaml", f"{WREN}---\n{OSRIC}")
    tab.write("b.yaml", "name: Oops")
    page = tab.open().page
    page.get_by_label("Select Osric").check()
    tab.press("Print 1 selected…")
    page.get_by_label("Variant", exact=True).select_option("Cairn: active")
    page.get_by_label("Party").check()
    pdf = tab.download()
    assert [title for title, _ in pdf.bookmarks] == ["Osric", "Cairn party"]
    assert "Active defense" in pdf.text(0)
    page.get_by_label("The whole folder").check()
    page.get_by_label("Party").uncheck()
    tab.press("Make the PDF")
    tab.shows("b.yaml: a character needs")
    assert tab.download("Print the others anyway").bookmarks == [("Wren", 0), ("Osric", 2)]


UNNAMED = """() => [...document.querySelectorAll("input, textarea, select, button")]
    .filter((each) => !(each.labels?.length || each.ariaLabel || each.textContent))
    .map((each) => each.outerHTML)"""
TOO_WIDE = """() => [...document.querySelectorAll("body *:not(.unseen, svg *, .leading .field *)")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("width", [400, 1600])
def test_every_screen_fits_and_every_control_has_a_name(tab, width):
    tab.write("a.yaml", f"{WREN}---\n{OSRIC.replace('Osric', 'W' * 150)}pets: [Cat]\ngold: x")
    tab.page.set_viewport_size({"width": width, "height": 800})
    for show in (
        tab.open,
        lambda: tab.open("a.yaml"),
        lambda: tab.open("a.yaml", 1).press("More about pet 1"),
        lambda: tab.press("Text"),
        lambda: (tab.press("Print…"), tab.shows("Make the PDF")),
    ):
        show()
        assert (tab.page.evaluate(UNNAMED), tab.page.evaluate(TOO_WIDE)) == ([], [])


def test_the_dice_are_swapped_from_the_keyboard(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").page.get_by_role("group", name="Might").get_by_label("d6").focus()
    tab.page.keyboard.press("ArrowRight")
    assert "{might: d8, spirit: d10, grace: d12, intellect: d6}" in tab.saved("a.yaml")


def test_the_html_format_keeps_its_layout_in_a_narrow_window(tab, cli, write):
    cli("build", write(WREN), "--format=html", "--paper=letter")
    tab.page.set_viewport_size({"width": 400, "height": 800})
    tab.page.goto(Path("output/hero.html").absolute().as_uri())
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 400
    for card in tab.page.locator(".stat").all():
        outer, track = card.bounding_box(), card.locator("svg.boxes").first.bounding_box()
        assert outer["x"] <= track["x"] < track["x"] + track["width"] <= outer["x"] + outer["width"]
