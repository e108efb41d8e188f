"""Finding, copying, deleting, importing and printing, in a real browser."""

import yaml
from playwright.sync_api import expect
from samples import HEADER, OSRIC, WREN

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
    page.locator("summary", has_text="b.yaml").click()
    tab.shows("+ name: Bo")
    page.get_by_label("Restore a.yaml").click()
    tab.shows("Restored a.yaml")
    assert tab.read("a.yaml") == "# mine\n" + WREN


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


def test_a_run_says_who_is_left_out_and_leads_to_them(tab):
    tab.write("a.yaml", f"{WREN}---\nname: Oops\n---\n{OSRIC}")
    tab.open().press("Print…")
    tab.press("Make the PDF")
    tab.shows("These have mistakes")
    assert tab.download("Print the others anyway").bookmarks == [("Wren", 0), ("Osric", 2)]
    tab.shows("It has Wren, Osric.")
    tab.shows("Left out")
    tab.page.locator("#run").get_by_role("link", name="Oops").click()
    expect(tab.field("Name")).to_have_value("Oops")


def test_one_tables_packet_does_not_spill_into_the_next_sheet(tab):
    tab.write("a.yaml", named("Ash", table=1) + "---\n" + named("Bo", table=2))
    page = tab.open().page
    tab.press("Print…")
    page.get_by_label("One table").check()
    page.get_by_role("dialog").get_by_label("Table", exact=True).select_option("Table 2")
    page.get_by_label("Packets").check()
    packet = tab.download()
    assert packet.reader.outline[0].title == "Table 2"
    assert "Ash" not in packet.text()
    page.get_by_label("Select Ash").check()
    tab.press("Print 1…")
    assert len(tab.download().pages) == 2
    tab.shows("a.pdf")


def test_options_are_the_same_in_the_panel_the_dialog_and_another_tab(tab, new_tab, served):
    tab.write("a.yaml", OSRIC)
    tab.open("a.yaml").page.get_by_text("Page options").click()
    other = new_tab(*served).open("a.yaml")
    other.press("Print…")
    dialog = other.page.get_by_role("dialog")
    dialog.get_by_label("Variant", exact=True).select_option("Cairn: active")
    dialog.get_by_label("Optional rule: enhanced").check()
    expect(tab.page.get_by_label("Optional rule: enhanced")).to_be_checked()
    tab.page.get_by_label("Variant", exact=True).select_option("Cairn: simple")
    expect(dialog.get_by_label("Variant", exact=True)).to_have_value("simple")
    assert "Simple defense" in other.download().text(0)
    assert "Simple defense" in tab.previewed().text(0)


def test_a_long_run_is_in_sight_outlasts_a_reload_and_stops(tab):
    tab.write("a.yaml", named(*(f"Guest {n}" for n in range(300))))
    tab.page.set_viewport_size({"width": 683, "height": 325})  # A laptop at 200%.
    tab.open().press("Print…")
    expect(tab.page.get_by_role("button", name="Make the PDF")).to_be_in_viewport()
    tab.press("Make the PDF")
    expect(tab.page.get_by_role("progressbar")).to_be_in_viewport()
    tab.page.reload()
    tab.press("Stop")
    tab.shows("Stopped. Nothing was printed.")
