"""Saving, undo, conflicts, and work that outlives the server."""

from pathlib import Path

import pytest
from browsing import Server
from playwright.sync_api import expect
from samples import STATS, WREN

COMMENTED = f"# Mine\r\nName: 'Wren'   # so far\r\n{STATS.strip()}\r\ncurrent: {{luck: +1}}"


def test_only_the_edited_value_changes_and_undo_brings_back_every_byte(tab):
    tab.write("a.yaml", "\ufeff" + COMMENTED)
    tab.open("a.yaml").field("Name").press("End")
    tab.page.keyboard.type(" Ash")
    assert tab.saved("a.yaml") == "\ufeff" + COMMENTED.replace("Wren", "Wren Ash")
    tab.page.keyboard.press("ControlOrMeta+z")
    expect(tab.field("Name")).to_have_value("Wren")
    assert tab.saved("a.yaml") == "\ufeff" + COMMENTED
    tab.press("Redo")
    expect(tab.field("Name")).to_have_value("Wren Ash")


def test_a_change_on_the_disk_is_followed_while_nothing_is_unsaved(tab):
    tab.write("a.yaml", WREN)
    tab.open("a.yaml")
    tab.write("a.yaml", WREN.replace("Wren", "Theirs"))
    expect(tab.field("Name")).to_have_value("Theirs")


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
    tab.saved("a.yaml")
    assert [path.read_text().split()[1] for path in sorted(tab.folder.iterdir())] == names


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
            tab.page.get_by_role("dialog").get_by_role("link", name="Wren").click()
        expect(opened.value.get_by_text("How to play")).to_be_visible()
