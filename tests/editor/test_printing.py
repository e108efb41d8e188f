"""The print dialog, the folder's settings, and runs."""

import io
import json
import threading
import time

import pytest
from PIL import Image
from playwright.sync_api import expect
from samples import OSRIC, WREN, cairn, rollbard


def party(*names, **more):
    return json.dumps([rollbard(name, **more) for name in names])


def offered(tab):
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    return set(
        tab.page.locator("dialog [id^=option-]").evaluate_all("(x) => x.map((y) => y.id.slice(7))")
    )


def test_a_run_says_who_is_left_out_and_is_tried_again_once_that_is_mended(tab):
    tab.write("a.yaml", f"{WREN}---\n{OSRIC.replace('Osric', 'Oops')}gold: lots\n---\n{OSRIC}")
    tab.open().press("Print…")
    tab.press("Make the PDF")
    tab.shows("These have mistakes")
    assert tab.download("Print the others anyway").bookmarks == [("Wren", 0), ("Osric", 2)]
    tab.shows("It has Wren, Osric.")
    listed = tab.page.locator("#run").get_by_role("link", name="Oops")
    listed.click()
    tab.field("Gold").fill("3")
    expect(listed).to_have_count(0)
    assert len(tab.download("Print again").bookmarks) == 3


def test_no_option_of_one_print_holds_for_the_next(tab):
    tab.write("a.yaml", party("Ash", "Bo", table=1))
    page = tab.open().page
    tab.press("Print…")
    for label in ("Packets", "Tents", "Large print"):
        page.get_by_label(label).check()
    page.get_by_label("Language").select_option("es")
    page.get_by_role("textbox", name="Event").fill("Thaw Con")
    tab.press("Close")
    tab.press("Print…")
    pdf = tab.download()
    assert (len(pdf.pages), "Thaw" in pdf.text(), "How to play" in pdf.text()) == (4, False, True)


def test_only_what_applies_is_offered_and_blanks_start_on_the_folders_game(tab):
    tab.write("a.yaml", OSRIC)
    tab.write("b.yaml", "handout: Map\ntext: X")
    tab.open("b.yaml").press("Print…")
    assert offered(tab) == {"paper", "language", "large_print"}
    tab.open().press("Print…")
    assert {"variant", "reference", "tents"} <= offered(tab) and "packets" not in offered(tab)
    tab.page.get_by_label("The GM's screen").check()
    expect(tab.page.get_by_label("Game")).to_have_value("cairn")
    assert offered(tab) == {"paper", "language", "variant", "event"}


def test_settings_hold_for_the_preview_and_the_dialog_of_every_tab(tab, new_tab, served):
    tab.write("a.yaml", OSRIC)
    other = new_tab(*served).open("a.yaml")
    tab.open().press("Settings")
    tab.page.get_by_label("Variant", exact=True).select_option("Cairn: active")
    tab.page.get_by_label("Optional rule: enhanced").check()
    before = other.page.locator(".pages img").first.get_attribute("src")
    tab.press("Save")
    expect(other.page.locator(".pages img").first).not_to_have_attribute("src", before)
    assert "Active defense" in other.previewed().text(0)
    other.press("Print…")
    expect(other.page.get_by_label("Optional rule: enhanced")).to_be_checked()


def test_settings_are_on_the_disk_and_a_damaged_file_counts_as_none(client, write):
    client.post("settings", paper="letter", event="Not a setting")
    assert type(client)().get("api/files").json["settings"] == {"paper": "letter"}
    assert client.post("settings", paper="a0").status_code == 400
    write('{"paper": "a0"}', ".sheetgen-settings.json")
    assert client.get("api/files").json["settings"] == {}


@pytest.mark.parametrize("way", ["dialog", "list"])
def test_a_table_is_printed_within_its_event_with_its_adventure(tab, way):
    for day, name in (("sat", "Ash"), ("sun", "Bo")):
        tab.write(f"{day}/one.yaml", party(name, table=1))
        tab.write(f"{day}/two.yaml", party(f"{name} two", table=2))
        tab.write(f"{day}/map.yaml", f"handout: Map of {day}\ntext: X")
    page = tab.open().page
    if way == "list":
        page.get_by_label("Table", exact=True).select_option("Table 1 (sun)")
    tab.press("Print…")
    if way == "dialog":
        page.get_by_label("One table").check()
        page.get_by_role("dialog").get_by_label("Table", exact=True).select_option("Table 1 (sun)")
    page.get_by_label("Packets").check()
    _table, inside = tab.download().reader.outline
    assert [each.title for each in inside] == ["Cover", "Rollbard party", "Bo", "Map of sun"]


def test_an_encounter_has_one_party_in_its_preview_and_in_any_run(client, write):
    write([cairn("Near")], "campaign/party.yaml")
    write([cairn("Far")], "con/party.yaml")
    fight = {"game": "cairn", "encounter": "Ford", "foes": [{"Wolf": "4 HP, bite (d6, fast)"}]}
    write(fight, "campaign/fights/ford.yaml")
    assert (
        client.post("preview", **client.open("campaign/fights/ford.yaml")).json["remark"]
        == "The party is Near."
    )
    for documents in (client.documents(), client.documents()[:1]):
        page = client.print(documents=documents, options={"variant": "active"})["pdf"].text(0)
        assert ("Ford" in page, "Near" in page, "Far" in page) == (True, True, False)


def test_the_preview_follows_a_picture_on_the_disk(tab):
    def paint(shade):
        Image.new("L", (300, 400), shade).save(picture := io.BytesIO(), "PNG")
        tab.write("me.png", picture.getvalue())

    paint(0)
    tab.write("a.yaml", f"{WREN}portrait: me.png\n")
    first = tab.open("a.yaml").page.locator(".pages img").first
    before = first.get_attribute("src")
    paint(200)
    expect(first).not_to_have_attribute("src", before)


@pytest.mark.console("ERR_FAILED")
def test_a_long_run_is_in_sight_outlasts_a_reload_and_stops(tab):
    tab.write("a.yaml", party(*(f"Guest {n}" for n in range(300))))
    tab.page.set_viewport_size({"width": 683, "height": 325})  # A laptop at 200%.
    tab.open().press("Print…")
    expect(tab.page.get_by_role("button", name="Make the PDF")).to_be_in_viewport()
    tab.press("Make the PDF")
    expect(tab.page.get_by_role("progressbar")).to_be_in_viewport()
    tab.press("Quit")
    tab.shows("A print is under way")
    tab.press("Cancel")
    # A reload cuts off the request that is under way.
    tab.page.route("**/api/runs/*", lambda route: route.abort(), times=1)
    tab.shows("the editor has stopped")
    tab.page.reload()
    tab.press("Stop")
    tab.shows("Stopped. Nothing was printed.")


def test_many_copies_of_one_page_can_be_stopped(client, monkeypatch):
    bound = []

    def add_copy(*_, **__):
        bound.append(threading.Thread(target=client.post, args=[f"runs/{run}/stop"]))
        bound[-1].start() if len(bound) == 1 else time.sleep(0.01)

    monkeypatch.setattr("sheetgen.building.binding._add_copy", add_copy)
    run = client.post("runs", page="blank", game="cairn", copies=5000, options={}).json["run"]
    while not (outcome := client.get(f"api/runs/{run}").json["outcome"]):
        time.sleep(0.02)
    assert (outcome["wasStopped"], outcome["files"], len(bound) < 5000) == (True, [], True)


def test_some_of_a_big_file_is_ticked_to_print(tab):
    tab.write("foes.yaml", "foes: [Newt, Eel, Toad]")
    tab.open("foes.yaml").press("Print…")
    tab.page.get_by_text("Foes and items to print: 3 of 3").click()
    tab.press("None")
    tab.press("Make the PDF")
    tab.shows("Tick at least one")
    tab.page.get_by_role("checkbox", name="Eel").check()
    text = tab.download().text()
    assert [name in text for name in ("Newt", "Eel", "Toad")] == [False, True, False]
