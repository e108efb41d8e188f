"""Saving, undo, conflicts, and work that outlives the server."""

from pathlib import Path

import pytest
from browsing import Server
from playwright.sync_api import expect
from samples import OSRIC, STATS, WREN

COMMENTED = f"# Mine\r\nName: 'Wren'   # so far\r\n{STATS.strip()}\r\ncurrent: {{luck: +1}}"


def test_only_the_edited_value_changes_and_undo_brings_back_every_byte(tab):
    tab.write("a.yaml", COMMENTED)
    tab.open("a.yaml").field("Name").press("End")
    tab.page.keyboard.type(" Ash")
    assert tab.saved("a.yaml") == COMMENTED.replace("Wren", "Wren Ash")
    tab.page.keyboard.press("ControlOrMeta+z")
    expect(tab.field("Name")).to_have_value("Wren")
    assert tab.saved("a.yaml") == COMMENTED
    tab.press("Redo")
    expect(tab.field("Name")).to_have_value("Wren Ash")


def test_a_change_on_the_disk_is_one_more_step_and_a_reload_keeps_the_steps(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").field("Concept").fill("Fiddler")
    mine = tab.saved("a.yaml")
    tab.write("a.yaml", WREN.replace("Wren", "Theirs"))
    expect(tab.field("Name")).to_have_value("Theirs")
    tab.saved("a.yaml")
    tab.page.reload()
    tab.press("Undo")
    expect(tab.field("Concept")).to_have_value("Fiddler")
    assert tab.saved("a.yaml") == mine
    tab.press("Undo")
    expect(tab.field("Concept")).to_have_value("")
    assert tab.saved("a.yaml") == WREN


def test_typing_stays_with_its_document_while_others_come_and_go(tab):
    tab.write("a.yaml", f"{WREN}---\n{OSRIC}")
    box = tab.open("a.yaml", 1).field("Gold")
    box.fill("1")
    tab.write("a.yaml", f"{OSRIC.replace('Osric', 'New')}---\n{tab.saved('a.yaml')}")
    box.fill("12")
    assert tab.saved("a.yaml").endswith(f"---\n{WREN}---\n{OSRIC}gold: 12\n")
    tab.press("Text")
    text, whole = tab.field("The text of a.yaml"), tab.read("a.yaml")
    expect(text).to_have_value(whole)
    text.fill(f"{whole}notes: [broken")
    tab.saved("a.yaml")
    tab.page.reload()
    tab.press("Undo")
    expect(text).to_have_value(whole)
    tab.press("Form")
    expect(box).to_have_value("12")


def test_undo_under_text_leaves_the_cursor_where_the_change_was(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").press("Text")
    box = tab.field("The text of a.yaml")
    box.evaluate("(box) => { box.focus(); box.setSelectionRange(10, 10) }")
    tab.page.keyboard.type("na")
    tab.saved("a.yaml")
    tab.page.keyboard.press("ControlOrMeta+z")
    expect(box).to_have_value(WREN)
    tab.page.keyboard.type("ly")
    assert tab.saved("a.yaml") == WREN.replace("Wren", "Wrenly")


def test_a_reload_that_loses_the_answer_to_a_save_is_no_conflict(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").page.route("**/api/edit", lambda route: route.fetch() and None, times=1)
    tab.field("Name").fill("Sam")
    while "Sam" not in tab.read("a.yaml"):
        tab.page.wait_for_timeout(20)
    tab.field("Name").fill("Samantha")
    tab.page.reload()
    tab.shows("Your last changes were recovered")
    assert tab.saved("a.yaml") == WREN.replace("Wren", "Samantha")


@pytest.mark.console("409")
def test_a_copy_from_a_conflict_has_the_last_keys(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").page.route("**/api/files", lambda route: None)
    tab.write("a.yaml", WREN.replace("Wren", "Theirs"))
    tab.field("Name").fill("Mine")
    tab.shows("changed somewhere else")
    tab.page.unroute_all(behavior="ignoreErrors")
    tab.field("Name").evaluate("""(box) => {
        box.value = "Mine, whole";
        box.dispatchEvent(new Event("input"));
        document.querySelector(".banner button").click();
    }""")
    tab.shows("Your version is now a-copy.yaml")
    assert "Mine, whole" in tab.saved("a-copy.yaml")


@pytest.mark.console("409")
@pytest.mark.parametrize(
    ("choice", "names"),
    [
        ("Save mine as a copy", ["Mine", "Theirs"]),
        ("Keep mine", ["Mine"]),
        ("Use the other", ["Theirs"]),
    ],
)
def test_another_tabs_change_is_never_overwritten_unasked(tab, new_tab, served, choice, names):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml").page.route("**/api/files", lambda route: None)
    other = new_tab(*served).open("a.yaml")
    other.field("Name").fill("Theirs")
    theirs = other.saved("a.yaml")
    tab.field("Name").fill("Mine")
    tab.shows("changed somewhere else")
    tab.page.unroute_all(behavior="ignoreErrors")
    if choice == "Keep mine":
        tab.page.close()
        tab = new_tab(*served).open("a.yaml")
    tab.page.reload()
    expect(tab.field("Name")).to_have_value("Mine")
    assert tab.read("a.yaml") == theirs
    tab.press(choice)
    expect(tab.field("Name")).to_have_value(names[0])
    tab.saved("a.yaml")
    assert [tab.read(name).split()[1] for name in tab.files()] == names
    kept = [path.read_text().split()[1] for path in tab.folder.glob(".sheetgen-history/*/*")]
    assert {"Mine", "Theirs"} <= set(kept)


@pytest.mark.console("ERR_|401")
def test_what_is_typed_while_the_server_is_stopped_is_saved_by_the_next(new_tab, write):
    write(WREN, "a.yaml")
    with Server("a.yaml") as server:
        tab = new_tab(server.address, Path.cwd())
        tab.page.goto(server.address)
        tab.field("Name").fill("")
        assert tab.saved("a.yaml").startswith("name:\n")
    tab.field("Name").fill("Typed in the dark")
    tab.press("Add trait")
    tab.page.keyboard.type("Patient")
    tab.shows("Not saved")
    with Server("a.yaml") as server:
        again = new_tab(server.address, Path.cwd())
        again.page.goto(server.address)
        expect(again.field("Trait 1: Name")).to_have_value("Patient")
        assert again.saved("a.yaml") == f"name: Typed in the dark\n{STATS}traits:\n  - Patient\n"


@pytest.mark.console("ERR_CONNECTION")
def test_without_pango_the_html_format_previews_and_prints(new_tab, write):
    write("raise OSError('cannot load library libpango')", ".hidden/weasyprint.py")
    write(WREN, "a.yaml")
    with Server(".", PYTHONPATH=str(Path(".hidden").absolute())) as server:
        tab = new_tab(server.address, Path.cwd()).open("a.yaml")
        expect(tab.page.frame_locator("iframe").locator("h1").first).to_have_text("Wren")
        tab.page.get_by_text("How to get PDFs").click()
        tab.shows("Pango")
        tab.press("Print…")
        tab.press("Make the pages")
        with tab.page.expect_popup() as opened:
            tab.page.locator("#run").get_by_role("link", name="Wren").click()
        expect(opened.value.get_by_text("How to play")).to_be_visible()
