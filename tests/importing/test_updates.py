"""What `import` does to the files that are there."""

import json
from pathlib import Path

import pytest
from samples import files_in

BOOK = """\
### Newt
3 HP, 8 STR, bite (d4), d6 tail
- Slimy.

### Eel
4 HP, 9 STR, coil (d6)

### Eel whistle, 2 charges
- Calls one eel.
"""
FOES = Path("fen-foes.yaml")
EXPORT = {
    "name": "Ida Marsh",
    **{key + end: 9 for key in ("strength", "dexterity", "willpower") for end in ("", "_max")},
    "hp": 2,
    "hp_max": 4,
    "deprived": True,
    "notes": "null",
    "items": [
        {"name": "Pike", "tags": ["d10", "bulky"], "location": 0},
        {"name": "Torch", "tags": ["uses"], "uses": 3, "location": 0},
    ],
    "pets": [{"name": "Goat", "hp": 2, "attack": "horns (d6)"}],
}


@pytest.fixture
def run(cli, write):
    return lambda book=BOOK, *more: cli("import", write(book, "fen.md"), *more)


def edit(path, *pairs):
    text = path.read_text("utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, "utf-8")
    return text


def test_nothing_is_overwritten_or_doubled(run):
    run()
    before = FOES.read_bytes()
    again = run(BOOK, "--update")
    assert (again.exit_code, again.stdout) == (0, "")
    assert again.stderr.count("up to date") == 2
    changed = run(BOOK.replace("4 HP", "5 HP") + "### Toad\n1 HP, 3 STR")
    assert 'Eel, statline: from "4 HP, 9 STR, coil (d6)" to "5 HP,' in changed.stderr
    assert "Toad: new" in changed.stderr
    assert "--update" in changed.stderr
    assert FOES.read_bytes() == before


def test_an_update_keeps_what_the_gm_added(run):
    run()
    mine = edit(
        FOES,
        *("foes:", "# For Friday\nfoes:\n  - Ferryman"),
        *("name: Newt", "name: Great newt  # the big one\n    count: 3"),
        *("(d4), d6 tail", "(d4, fast), d6 tail, sweeping"),
        *("Slimy.", "Slimy. Hates salt."),
        *("coil (d6)", "coil (strong, d6)"),
    )
    assert run(BOOK, "--update").stdout == ""
    revised = BOOK.replace("4 HP, 9 STR, coil (d6)", "6 HP, 9 STR, coil (d8) or nip (d4)\n- Long.")
    revised = revised.replace("(d4), d6 tail", "(d6), d8 tail") + "### Toad\n1 HP, 3 STR\n- A\n- B"
    assert run(revised, "--update").stdout.split() == [str(FOES)]
    assert FOES.read_text("utf-8") == mine.replace(
        "(d4, fast), d6 tail, sweeping", "(d6, fast), d8 tail (sweeping)"
    ).replace(
        "4 HP, 9 STR, coil (strong, d6)\n",
        "6 HP, 9 STR, coil (d8, strong) or nip (d4)\n    notes: Long.\n"
        "  - name: Toad\n    statline: 1 HP, 3 STR\n    notes: |-\n      - A\n      - B\n",
    )
    assert run(revised, "--update").stdout == ""


@pytest.mark.parametrize(
    "entry",
    [
        "name: Eel\n    hp: 4\n    attacks: [{name: coil, damage: d6, type: fast}]",
        "name: Eel\n    statline: 4 HP, 9 STR\n    attacks: ['coil (d6, fast)']",
        "Eel: 4 HP, coil (d6, fast)",
    ],
)
def test_a_foe_that_was_written_out_another_way_is_left(run, entry):
    run()
    mine = edit(FOES, "name: Eel\n    statline: 4 HP, 9 STR, coil (d6)", entry)
    run(BOOK, "--update")
    assert FOES.read_text("utf-8") == mine


def test_an_added_sentence_outlives_a_change_to_the_note(run):
    run()
    edit(FOES, "Slimy.", "Slimy. Owes Osric.")
    run(BOOK.replace("Slimy.", "Very slimy."), "--update")
    assert "notes: Very slimy. Owes Osric.\n" in FOES.read_text("utf-8")


def test_a_foe_keeps_its_name_and_edits_when_the_book_gains_a_namesake(run, check):
    run()
    edit(FOES, "coil (d6)", "coil (d6, fast)\n    count: 4")
    revised = "### Eel\n1 HP, 3 STR, nip (d4)\n" + BOOK
    run(revised, "--update")
    eels = [(foe["name"], foe["hp"], foe["count"]) for foe in check(FOES)["foes"][1:]]
    assert eels == [("Eel", 4, 4), ("Eel (2)", 1, 1)]
    assert run(revised, "--update").stdout == ""


def test_a_slip_in_the_file_is_explained_as_check_does(run):
    run()
    edit(FOES, "Slimy.", "Slimy. Mine: owes Osric.")
    assert "fen-foes.yaml:5:" in run(BOOK, "--update").stderr


def test_a_mistake_is_named_in_its_new_file_and_its_mend_is_kept(run):
    book = BOOK.replace("9 STR", "9 STR, 11 STR")
    result = run(book)
    assert result.exit_code == 1
    assert "fen-foes.yaml:7:15: error" in result.stderr
    mine = edit(FOES, ", 11 STR", "")
    assert run(book, "--update").exit_code == 0
    assert FOES.read_text("utf-8") == mine


def test_one_bad_source_or_a_file_in_the_way_stops_them_all(cli, run, write):
    result = cli("import", write(BOOK, "fen.md"), write("Once upon a time.", "tale.txt"))
    assert "tale.txt: error: there are no foes or items" in result.stderr
    write("handout: Mine\ntext: Keep it.", "fen-items.yaml")
    result = run(BOOK, "--update")
    assert "fen-items.yaml: error: this file is in the way" in result.stderr
    assert not FOES.exists()


def test_a_write_that_fails_puts_the_others_back(run, monkeypatch):
    run()
    before, replace = FOES.read_bytes(), Path.replace

    def locked(self, target):
        if "items" in target.name:
            raise PermissionError
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", locked)
    result = run(BOOK.replace("4 HP", "5 HP").replace("2 charges", "3 charges"), "--update")
    assert (result.exit_code, result.stdout) == (1, "")
    assert FOES.read_bytes() == before
    assert files_in(".") == ["fen-foes.yaml", "fen-items.yaml", "fen.md"]


def test_the_limits_of_build_apply(run, monkeypatch):
    monkeypatch.setattr("sheetgen.core.limits.DOCUMENTS", 2)
    assert "a run takes at most" in run().stderr
    assert not FOES.exists()


@pytest.mark.parametrize(
    ("command", "name", "content", "said"),
    [
        ("build", "fen.md", BOOK, "`sheetgen import`"),
        ("check", "fen.pdf", b"%PDF-1.7", "`sheetgen import`"),
        ("import", "fen.pdf", b"%PDF-1.7", "damaged"),
        ("import", "wren.yaml", "name: Wren", "needs no import"),
    ],
)
def test_a_file_at_the_wrong_door_is_sent_to_the_right_one(
    cli, write, command, name, content, said
):
    result = cli(command, write(content, name))
    assert result.stderr.count("error") == 1
    assert said in result.stderr


@pytest.mark.parametrize("more", [{}, {"hp": 7}, {"items": [{"name": "Rock", "location": 0}] * 11}])
def test_an_export_becomes_a_file_that_reads_the_same(cli, check, write, more):
    export = write(json.dumps(EXPORT | more), "download.json")
    assert cli("import", export).exit_code == 0
    theirs, ours = check(export), check(Path("ida-marsh.yaml"))
    assert ours["characters"][0].pop("lenient", False) == bool(more)
    assert ours["characters"] == theirs["characters"]
    assert [p["message"] for p in ours["problems"]] == [p["message"] for p in theirs["problems"]]


def test_a_later_export_changes_the_state_and_keeps_the_rest(cli, check, write):
    cli("import", write(json.dumps(EXPORT), "download.json"))
    file = Path("ida-marsh.yaml")
    edit(
        file,
        "horns (d6)",
        "horns (d6, fast)",
        "uses: 3",
        "uses: 3  # damp",
        "hp: 4",
        "hp: 4\ngm: Noor",
    )
    torch = EXPORT["items"][1] | {"uses": 1}
    later = EXPORT | {"hp": 4, "deprived": False, "items": [torch, {"name": "Rope"}]}
    assert cli("import", write(json.dumps(later), "download (1).json"), "--update").exit_code == 0
    ida = check(file).one
    assert [(item["name"], item.get("uses")) for item in ida["inventory"]] == [
        ("Torch", 1),
        ("Rope", None),
    ]
    assert "current" not in ida
    assert ida["gm"] == "Noor"
    assert ida["pets"][0]["attacks"][0]["type"] == "fast"
    assert "uses: 1  # damp" in file.read_text("utf-8")
