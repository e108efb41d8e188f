from pathlib import Path

from samples import WREN, link, rollbard


def test_a_folder_is_read_in_natural_order_without_its_clutter(check, write, cli):
    for name in ("10", "2", "a/1", "B"):
        write(rollbard(name), f"party/{name}.yaml")
    for name in (".hidden.yaml", "~$club.xlsx", ".git/x.json", "notes.txt", "2.yaml~", "art.png"):
        write("not: [a character", f"party/{name}")
    write(cli("schema").stdout, "party/schema.json")
    link("party/a/loop", "..")
    read = check(Path("party"))
    assert ([c["name"] for c in read["characters"]], read["problems"]) == (
        ["2", "10", "a/1", "B"],
        [],
    )


def test_a_file_named_twice_is_read_once(write, cli):
    write(WREN, "party/wren.yaml")
    assert "1 character." in cli("check", "party", "party/wren.yaml").stderr


def test_a_missing_path_and_an_empty_folder(check, write):
    write(WREN, "wren.yaml")
    check(Path("wern.yaml")).says("error", None, "no such file", '"wren.yaml"')
    check(write("x", "empty/readme.txt").parent).says("error", None, "no characters")
