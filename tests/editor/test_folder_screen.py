"""Finding, copying, deleting, importing and printing, in a real browser."""

import pytest
import yaml
from playwright.sync_api import expect
from samples import HEADER, WREN

import sheetgen


def named(*names, **more):
    extra = "".join(f"{key}: {value}\n" for key, value in more.items())
    return "---\n".join(WREN.replace("Wren", name) + extra for name in names)


def twice(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).dblclick(delay=150)


def test_a_double_click_acts_once_and_on_one_document(tab):
    tab.write("a.yaml", named("Ash", "Bo", "Cy", traits="[A, B]"))
    twice(tab.open(), "Delete Ash")
    tab.lists("Bo", "Cy")
    twice(tab, "Duplicate Bo")
    twice(tab, "Remove trait 1")
    assert tab.saved("a-copy.yaml") == named("Bo", traits="[B]")
    assert tab.read("a.yaml") == named("Bo", "Cy", traits="[A, B]")
    twice(tab, "Print…")
    expect(tab.page.get_by_role("dialog")).to_have_count(1)
    tab.page.go_back()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    assert tab.files() == ["a-copy.yaml", "a.yaml"]


@pytest.mark.console("428")
def test_what_was_deleted_comes_back_from_history_after_a_reload(tab):
    tab.write("a.yaml", "# mine\n" + WREN)
    tab.write("b.yaml", named("Ash", "Bo"))
    page = tab.open().page
    page.get_by_label("Select Wren").check()
    page.get_by_label("Select Bo").check()
    tab.press("Delete")
    tab.lists("Ash")
    page.reload()
    tab.follow("History")
    page.get_by_label("Only what was deleted").check()
    tab.shows("Bo: deleted")
    page.get_by_label("Bring back a.yaml").click()
    tab.shows("That is undone")
    assert (tab.read("a.yaml"), tab.read("b.yaml")) == ("# mine\n" + WREN, named("Ash"))
    tab.press("Empty History…")
    tab.press("Empty anyway")
    tab.shows("There is nothing here")


def test_ticks_outlast_a_search_and_the_top_print_offers_them(tab):
    tab.write("a.yaml", named("Ash", "Bo", "Cy"))
    tab.write("oops.yaml", "name: Oops\nplayer: Kim")
    page = tab.open().page
    for name in ("Ash", "Cy"):
        page.get_by_label("Search").fill(name)
        page.get_by_label(f"Select {name}").check()
    page.get_by_label("Search").fill("kim")
    tab.lists("Oops")
    tab.press("Print…")
    expect(page.get_by_label("The 2 selected")).to_be_checked()
    assert [title for title, _ in tab.download().bookmarks] == ["Ash", "Cy"]


def test_a_large_folder_is_searched_and_keeps_its_place(tab):
    tab.write("con/many.yaml", named(*(f"Guest {n}" for n in range(40)), table=5))
    tab.write("zoe.yaml", named("Zoë", player="Kim"))
    tab.write("oops.yaml", "name: Oops")
    page = tab.open().page
    page.get_by_label("Search").fill("zoe kim")
    tab.lists("Zoë")
    page.get_by_label("Search").fill("")
    page.get_by_label("1 with mistakes").check()
    tab.lists("Oops")
    page.get_by_label("1 with mistakes").uncheck()
    page.get_by_label("Folder", exact=True).select_option("con")
    page.get_by_label("Table", exact=True).select_option("Table 5")
    tab.follow("Guest 35")
    expect(tab.field("Name")).to_have_value("Guest 35")
    page.go_back()
    expect(page.get_by_role("link", name="Guest 35")).to_be_in_viewport()
    expect(page.locator(".what a")).to_have_count(40)


def test_a_tables_pregens_are_rolled_at_once_and_moved_together(tab):
    page = tab.open().page
    tab.press("New…")
    tab.field("Name").fill("Typed First")
    page.get_by_label("How many").fill("6")
    page.get_by_label("For the table").fill("3")
    tab.press("Roll")
    page.get_by_label("Select all 6").check()
    tab.press("Table…")
    page.keyboard.type("4\n")
    tab.shows("Set the table of 6 documents")
    party = [each.to_dict() for each in sheetgen.load(tab.folder)]
    assert len({each["concept"] for each in party}) == 6
    assert {each["table"] for each in party} == {"4"}
    assert "Typed First" in [each["name"] for each in party]


def test_a_form_is_corrected_in_its_review_imported_and_undone(tab):
    form = "Timestamp,Who is coming?,Diet,Which table?\n1/2/2026,Kim,secret nuts,2\n"
    page = tab.open().page
    tab.drop({"answers.csv": form})
    tab.shows("secret nuts")
    assert "--" not in page.locator("main").inner_text()
    page.get_by_label('Read "Who is coming?" as').select_option("player")
    tab.shows("Pregens: 1")
    page.reload()
    name = page.locator(".what b").inner_text()
    assert tab.files() == []
    twice(tab, "Write 1 file")
    tab.lists(name)
    assert "secret" not in tab.read("kim.yaml")
    tab.press("Undo")
    tab.shows("Start with a character")
    assert tab.files() == []


def test_an_adventures_foes_are_ticked(tab):
    book = "## Newt\n3 HP, bite (d4)\n\n## Toad\n4 HP, hop (d4)\n\n## Loot\n### Horn (2 charges)"
    tab.open().drop({"The Fen.md": book})
    tab.page.get_by_label("Toad").uncheck()
    tab.press("Write 2 files")
    tab.lists("the-fen-foes", "the-fen-items")
    assert [foe["name"] for foe in yaml.safe_load(tab.read("the-fen-foes.yaml"))["foes"]] == [
        "Newt"
    ]


def test_a_roster_in_the_folder_is_shown_and_once_imported_is_not_there_twice(tab):
    roster = f"{HEADER},traits\nIo,6,8,10,12,Sly: very\nAsh,6,6,10,12,\n"
    tab.write("club.csv", roster)
    expect(tab.open("club.csv").field("Name")).to_be_disabled()
    tab.press("Import it…")
    tab.shows("With mistakes: 1 · New: 1")
    tab.press("Write 2 files")
    tab.lists("Ash", "Io")
    assert tab.read("club.csv") == roster
    tab.press("Import again club.csv")
    tab.shows("Up to date: 2")
    tab.page.go_back()
    tab.press("Delete club.csv")
    tab.shows("Deleted club.csv")
    assert tab.files() == ["ash.yaml", "io.yaml"]


def test_a_conflict_is_chosen_and_an_unticked_foe_is_brought_back(tab):
    book = "## Newt\n3 HP, bite (d4)\n\n## Toad\n4 HP, hop (d4)"
    tab.open().drop({"fen.md": book})
    tab.page.get_by_label("Toad").uncheck()
    tab.press("Write 1 file")
    tab.lists("fen-foes")
    tab.write("fen-foes.yaml", tab.read("fen-foes.yaml").replace("3 HP", "9 HP"))
    tab.drop({"fen.md": book.replace("3 HP", "5 HP")})
    expect(tab.page.get_by_label("Yours 9 HP")).to_be_checked()
    expect(tab.page.get_by_label("Toad")).not_to_be_checked()
    tab.page.get_by_label("The source's 5 HP").check()
    tab.page.get_by_label("Toad").check()
    tab.page.reload()
    twice(tab, "Write 1 file")
    tab.lists("fen-foes")
    foes = yaml.safe_load(tab.read("fen-foes.yaml"))["foes"]
    assert [foe["statline"] for foe in foes] == ["5 HP, bite (d4)", "4 HP, hop (d4)"]


def test_tables_are_tried_out_as_they_are_typed_and_then_rolled(tab):
    tab.write("crew.yaml", "pregens: Crew\neveryone: {concept: Star pilot}\n")
    assert "Star pilot" in tab.open("crew.yaml").previewed().text()
    expect(tab.page.get_by_role("button", name="Form")).to_be_disabled()
    tab.press("Roll…")
    tab.press("Roll")
    expect(tab.field("Concept")).to_have_value("Star pilot")


def test_a_restore_that_leaves_another_file_with_a_mistake_says_so(tab):
    tab.write("foes.yaml", "game: cairn\nfoes: [{name: Wolf, hp: 4}]\n")
    tab.write("ford.yaml", "game: cairn\nencounter: Ford\nbestiary: foes.yaml\nfoes: [Wolf]\n")
    name = tab.open("foes.yaml").page.get_by_role("textbox", name="Name").first
    name.fill("Warg")
    name.blur()
    tab.shows("The new name is also in")
    tab.open().follow("History")
    tab.page.get_by_label("Restore foes.yaml: As it was found").click()
    tab.shows("Now there is a mistake in ford.yaml")
    tab.press("Undo")
    tab.shows("That is undone")
    assert "Warg" in tab.read("foes.yaml") and "Warg" in tab.read("ford.yaml")
