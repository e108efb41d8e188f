"""Making and changing documents in a real browser."""

import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from samples import OSRIC, ROOT, WREN, words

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
    tab.drop({"My Face.png": png()}, ".drop")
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
    expect(tab.page.get_by_role("region", name="Attack types")).to_contain_text("no attack type")
    tab.press("More about foe 1")
    expect(tab.field("Foe 1: HP")).to_have_attribute("placeholder", "7")
    tab.shows("From the stat line: stump")
    assert tab.saved("ogre.yaml").endswith('{name: Ogre, statline: "7 HP, 16 STR, stump (d10)"}\n')
    assert "stump" in tab.previewed().text()


@pytest.mark.parametrize("box", ["Name", "Statline"])
def test_several_foes_are_pasted_as_one_step(tab, check, box):
    starter = "game: cairn\nfoes:\n- Crypt\n"
    tab.write("a.yaml", starter)
    pasted = "Troll: 9 HP, 14 STR, club (d10)\n\nRat\n1 HP, 3 STR, 9 DEX\n- Bites when cornered."
    tab.open("a.yaml").paste(f"Foe 1: {box}", pasted)
    expect(tab.field("Foe 2: Name")).to_have_value("Rat")
    foes = check(tab.saved("a.yaml"))["foes"]
    assert [(foe["name"], foe["hp"]) for foe in foes] == [("Troll", 9), ("Rat", 1)]
    assert "cornered" in foes[1]["notes"]
    tab.press("Undo")
    expect(tab.field("Foe 1: Name")).to_have_value("Crypt")
    assert tab.saved("a.yaml") == starter


def test_a_bare_stat_line_is_pasted_as_it_is(tab):
    tab.write("a.yaml", "game: cairn\nfoes:\n- Troll\n")
    tab.open("a.yaml").paste("Foe 1: Statline", "9 HP, 14 STR, 8 DEX")
    expect(tab.field("Foe 1: Statline")).to_have_value("9 HP, 14 STR, 8 DEX")
    assert '{name: Troll, statline: "9 HP, 14 STR, 8 DEX"}' in tab.saved("a.yaml")


def test_lines_of_gear_are_pasted_and_their_uses_are_clicked(tab, check):
    tab.write("a.yaml", OSRIC)
    tab.open("a.yaml").press("Add item")
    tab.paste("Item 1: Name", "- Rope\n- Oil (3 uses)\n- Axe (d8, bulky)\n- Lamp, 2 charges")
    tab.press("Item 2: uses, box 1")
    expect(tab.field("Item 2: Name")).to_have_value("Oil (2/3 uses)")
    tab.press("More about item 4")
    tab.field("Item 4: Charges").fill("1")
    expect(tab.field("Item 4: Name")).to_have_value("Lamp, 1 charges")
    rope, oil, axe, lamp = check(tab.saved("a.yaml")).one["inventory"]
    assert [rope["bulky"], oil["max_uses"], axe["bulky"], lamp["charges"]] == [False, 3, True, 1]


def test_uses_are_spent_from_the_keyboard_and_undo_keeps_the_place(tab):
    tab.write("a.yaml", f"{OSRIC}inventory: [Oil (3 uses)]\n")
    tab.open("a.yaml").page.get_by_role("button", name="Remove item 1").focus()
    for left in (2, 1):
        tab.page.keyboard.press("Tab")
        tab.page.keyboard.press("Space")
        expect(tab.field("Item 1: Name")).to_have_value(f"Oil ({left}/3 uses)")
    tab.press("More about item 1")
    tab.field("Item 1: Note").fill("Rancid")
    tab.page.keyboard.press("Control+z")
    expect(tab.field("Item 1: Note")).to_have_value("")
    expect(tab.field("Item 1: Note")).to_be_focused()


def test_each_attacks_name_is_shown_once_and_its_type_is_clicked(tab, check):
    foes = "- Ogre: 7 HP, fist (d6), club (d10)\n- Troll: 9 HP, Club (d8), spit (d4, weak)\n"
    tab.write("a.yaml", f"game: cairn\nfoes:\n{foes}")
    page = tab.open("a.yaml").page
    expect(page.locator(".by-name b")).to_have_text(["club", "fist"])
    tab.press("More about foe 2")
    clicks = [("Type of fist", "Fast"), ("Type of club", "Fast"), ("Type of club", "Strong")]
    for group, kind in (*clicks, ("Foe 2: type of Club", "Sweeping")):
        choice = page.get_by_role("group", name=group, exact=True).get_by_text(kind)
        choice.click()
        expect(choice).to_have_attribute("aria-pressed", "true")
    text = tab.saved("a.yaml")
    assert "7 HP, fist (d6), club (d10)" in text
    types = [attack["type"] for foe in check(text)["foes"] for attack in foe["attacks"]]
    assert types == ["fast", "strong", "sweeping", "weak"]


def test_an_encounter_is_picked_from_its_bestiary_and_previewed_with_its_party(tab):
    foes = ["Troll: 9 HP, club (d10, strong)", "Wolf: 3 HP, bite (d8, fast)"]
    tab.write("b.yaml", "game: cairn\nfoes:\n" + "".join(f"- {foe}\n" for foe in foes))
    tab.write("party.yaml", f"{OSRIC}---\n{OSRIC.replace('Osric', 'Oops')}gold: lots\n")
    page = tab.open().page
    tab.press("New…")
    page.get_by_label("Encounter").check()
    page.get_by_label("Cairn").check()
    tab.field("Name").fill("Ford")
    tab.press("Create")
    page.get_by_label("Bestiary", exact=True).select_option("b.yaml")
    for name in ("Troll", "Wolf"):
        page.get_by_label("Add from the bestiary").select_option(name)
    page.get_by_label("Start a set with").select_option("club")
    page.get_by_label("Add to set 1").select_option("bite")
    written = yaml.safe_load(tab.saved("ford.yaml"))
    assert (written["foes"], written["together"]) == (["Troll", "Wolf"], [["club", "bite"]])
    tab.shows("The party is Osric. Left out for a mistake: Oops.")
    previewed = tab.previewed().text()
    assert "Osric" in previewed
    tab.press("Print…")
    assert tab.download().text() == previewed


def test_a_hack_in_the_folder_gives_a_form_and_a_blank(tab):
    tab.write("moss.yaml", "hack: Moss\nwords: {hp: Sap}\npools: [Spore Dice]\n")
    page = tab.open().page
    tab.press("New…")
    page.get_by_role("dialog").get_by_label("Moss").check()
    tab.press("Print a blank…")
    assert "Spore Dice" in tab.download().text()
    tab.press("New…")
    page.get_by_role("dialog").get_by_label("Moss").check()
    tab.field("Name").fill("Fern")
    tab.press("Create")
    tab.field("Spore Dice").first.fill("3")
    assert "Sap" in tab.previewed().text()
    assert tab.saved("fern.yaml").startswith("game: moss.yaml\n")


def test_a_comment_moves_with_its_entry_and_a_cleared_key_goes(tab):
    tab.write("a.yaml", f"{OSRIC}inventory:\n- Rope\n# Stolen\n- Axe\ncurrent: {{hp: 1, str: 3}}\n")
    tab.open("a.yaml").press("Move item 2 up")
    tab.page.locator("#field-current-hp").fill("")
    assert tab.saved("a.yaml").endswith("inventory:\n# Stolen\n- Axe\n- Rope\ncurrent: {str: 3}\n")


def test_a_box_shows_all_of_its_text_where_styles_cannot_grow_it(tab):
    tab.write("a.yaml", f"{WREN}notes: {words(150)}")
    older = (ROOT / "sheetgen/editor/static/form.css").read_text().replace("field-sizing", "x")
    tab.page.add_init_script("CSS.supports = () => false")
    tab.page.route("**/form.css", lambda route: route.fulfill(body=older, content_type="text/css"))
    tab.open("a.yaml")
    tab.page.wait_for_timeout(300)
    box = tab.field("Notes").evaluate("(box) => [box.scrollHeight, box.clientHeight]")
    assert 150 < box[0] <= box[1]


def test_broken_syntax_is_mended_as_text(tab):
    tab.write("a.yaml", WREN.replace("}", "").replace("\n", "\r\n"))
    tab.open().shows("Has mistakes")
    tab.page.get_by_role("link", name="a", exact=True).click()
    tab.shows("needs a comma between its entries")
    tab.field("The text of a.yaml").fill(WREN)
    assert tab.saved("a.yaml") == WREN.replace("\n", "\r\n")
    tab.press("Form")
    expect(tab.field("Name")).to_have_value("Wren")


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
        lambda: (tab.open().press("New…"), tab.shows("Or have them rolled")),
        lambda: (tab.press("Close"), tab.press("Delete Wren"), tab.shows("Deleted Wren")),
        lambda: (tab.follow("History"), tab.shows("Deleted from this file")),
        lambda: (tab.drop({"a.csv": "Who are you?,Player\nIo,Kim"}), tab.shows("Read as")),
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
