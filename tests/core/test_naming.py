from samples import WREN, files_in, rollbard

from sheetgen.core.files.naming import distinct


def test_any_name_gives_a_distinct_file_inside_the_folder(cli, write):
    names = ["Ash", "ash", "Ash 2", "AC/DC", "../x", "CON", "ж" * 200, "???", "Zoë O'Hara"]
    write([rollbard(name) for name in names], "my party.yaml")
    for path in ("a/wren.yaml", "b/WREN.yaml", "con.yaml"):
        write(WREN, path)
    first = cli("build", ".", "--format", "html", "-o", "dé jà").stdout
    assert [line.removeprefix("dé jà/").removesuffix(".html") for line in first.splitlines()] == [
        *("wren", "WREN-2", "con_"),
        *(f"my party-{name}" for name in ("ash", "ash-3", "ash-2", "ac-dc", "x", "con_", "ж" * 30)),
        *("my party-unnamed", "my party-zoë-ohara"),
    ]
    assert cli("build", ".", "--format", "html", "-o", "dé jà").stdout == first
    assert len(files_in("dé jà")) == 12


def test_numbers_skip_names_that_are_taken():
    assert distinct(["a", "A", "a", "a-2", "a-2"]) == ["a", "A-3", "a-4", "a-2", "a-2-2"]
