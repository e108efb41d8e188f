"""What a second import of a book or an export does to the files that are there."""

import json
from pathlib import Path

import pytest
from samples import edit, files_in

from sheetgen.core.files.ledger import LEDGER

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


def test_nothing_is_overwritten_or_doubled(run):
    run()
    before = FOES.read_bytes()
    again = run(BOOK, "--update")
    assert (again.exit_code, again.stdout) == (0, "")
    assert again.stderr.count("up to date") == 2
    changed = run(BOOK.replace("4 HP", "5 HP") + "### Toad\n1 HP, 3 STR")
    assert "Eel, statline: from 4 HP, 9 STR, coil (d6) to 5 HP," in changed.stderr
    assert "Toad: new" in changed.stderr
    assert "--update" in changed.stderr
    assert FOES.read_bytes() == before
    run(BOOK.replace("4 HP", "5 HP"), "--update")
    assert "5 HP" in FOES.read_text("utf-8")


def test_an_update_keeps_what_the_gm_added(run):
    run()
    mine = edit(
        FOES,
        *("foes:", "# For Friday\nfoes:\n  - {name: Ferryman, statline: 1 HP}"),
        *("name: Newt", "name: Newt  # the big one\n    count: 3"),
        *("bite:", "bite: fast"),
        *("Slimy.", "Slimy. Hates salt."),
    )
    assert run(BOOK, "--update").stdout == ""
    revised = BOOK.replace("coil (d6)", "coil (d8) or nip (d4)\n- Long.").replace("(d4),", "(d6),")
    result = run(revised + "### Toad\n1 HP, 3 STR\n- A\n- B", "--update")
    assert (result.stdout.split(), "yours" in result.stderr) == ([str(FOES)], False)
    assert FOES.read_text("utf-8") == mine.replace("(d4),", "(d6),").replace(
        "coil:\n", "coil:\n  nip:\n"
    ).replace(
        "statline: 4 HP, 9 STR, coil (d6)\n",
        "notes: Long.\n    statline: 4 HP, 9 STR, coil (d8) or nip (d4)\n"
        "  - name: Toad\n    statline: 1 HP, 3 STR\n    notes: |-\n      - A\n      - B\n",
    )


def test_each_attack_is_listed_once_and_one_line_types_them_all(run, check):
    run(BOOK + "### Toad\n1 HP, 3 STR, Bite (d6), spit (d4, weak)")
    assert "types:\n  bite:\n  tail:\n  coil:\nfoes:" in edit(FOES)
    edit(FOES, "bite:", "bite: fast")
    types = [[attack.get("type") for attack in foe["attacks"]] for foe in check(FOES)["foes"]]
    assert types == [["fast", None], [None], ["fast", "weak"]]


def test_where_both_changed_yours_stays_and_both_are_shown_once(run):
    run()
    mine = edit(FOES, "coil (d6)", "coil (d6, fast)")
    said = run(BOOK.replace("4 HP", "5 HP"), "--update").stderr
    assert "yours stays, 4 HP, 9 STR, coil (d6, fast); the source has 5 HP, 9 STR, coil" in said
    assert "yours" not in run(BOOK.replace("4 HP", "5 HP"), "--update").stderr
    assert edit(FOES) == mine


def test_what_the_book_drops_goes_unless_it_was_changed(run, check):
    toad = "### Toad\n1 HP, 3 STR\n### Frog\n2 HP, 3 STR\n"
    run(toad + BOOK.replace("2 charges", "2 charges, bulky"))
    edit(FOES, "2 HP", "9 HP")
    assert "Frog: yours stays" in run(BOOK.replace("- Slimy.", ""), "--update").stderr
    assert [foe["name"] for foe in check(FOES)["foes"]] == ["Frog", "Newt", "Eel"]
    assert "Slimy" not in edit(FOES) and "bulky" not in edit(Path("fen-items.yaml"))


@pytest.mark.parametrize(
    "mine", ["", "  - name: Great eel\n    statline: 4 HP, 9 STR, coil (d6)\n"]
)
def test_a_foe_that_was_deleted_or_renamed_neither_returns_nor_doubles(run, mine):
    run()
    text = edit(FOES, "  - name: Eel\n    statline: 4 HP, 9 STR, coil (d6)\n", mine)
    assert "Eel" not in run(BOOK, "--update").stderr
    assert "Eel: stays out" in run(BOOK.replace("4 HP", "5 HP"), "--update").stderr
    assert edit(FOES) == text


def test_a_deleted_foe_stays_out_when_the_book_drops_it_and_has_it_again(run):
    toad = "### Toad\n1 HP, 3 STR\n"
    run(BOOK + toad)
    edit(FOES, "  - name: Toad\n    statline: 1 HP, 3 STR\n", "")
    for book in (BOOK, BOOK, BOOK + toad, BOOK + toad):
        run(book, "--update")
    assert "Toad" not in edit(FOES)


def test_a_deleted_file_stays_away(run):
    run()
    FOES.unlink()
    assert "stays out" in run(BOOK.replace("4 HP", "5 HP"), "--update").stderr
    assert not FOES.exists()


def test_nothing_is_paired_by_its_scores(run, check):
    run()
    edit(FOES, "foes:", "foes:\n  - {name: Mine, statline: '2 HP, 3 STR'}")
    run(BOOK + "### Toad\n2 HP, 3 STR", "--update")
    assert [foe["name"] for foe in check(FOES)["foes"]] == ["Mine", "Newt", "Eel", "Toad"]


def test_a_book_is_known_in_a_sub_folder_under_another_name_and_its_file_too(cli, run, write):
    run(BOOK, "-o", "fen")
    Path("fen/fen-foes.yaml").rename("fen/beasts.yaml")
    cli("import", write(BOOK.replace("4 HP", "5 HP"), "fen (1).md"), "--update")
    assert files_in("fen") == ["beasts.yaml", "fen-items.yaml"]
    assert "5 HP" in edit(Path("fen/beasts.yaml")) and not list(Path().glob("*.yaml"))


@pytest.mark.parametrize(
    "record", [None, "{", "[]", '{"version": 1, "sources": [3], "sheets": []}']
)
def test_with_no_record_nothing_is_replaced(run, check, record):
    run()
    Path(LEDGER).write_text(record) if record else Path(LEDGER).unlink()
    edit(FOES, "4 HP", "9 HP")
    said = run(BOOK + "### Toad\n1 HP, 3 STR", "--update").stderr
    assert "yours stays, 9 HP, 9 STR, coil (d6); the source has 4 HP" in said
    assert [foe["hp"] for foe in check(FOES)["foes"]] == [3, 9, 1]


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


def test_a_slip_in_the_file_is_explained_as_check_does(run):
    run()
    edit(FOES, "Slimy.", "Slimy. Mine: owes Osric.")
    assert "fen-foes.yaml:9:" in run(BOOK, "--update").stderr


def test_a_mistake_is_named_in_its_new_file_and_its_mend_is_kept(run):
    book = BOOK.replace("9 STR", "9 STR, 11 STR")
    result = run(book)
    assert result.exit_code == 1
    assert "fen-foes.yaml:11:15: error" in result.stderr
    mine = edit(FOES, ", 11 STR", "")
    assert run(book, "--update").exit_code == 0
    assert FOES.read_text("utf-8") == mine


def test_one_bad_source_stops_them_all_and_a_file_in_the_way_is_left(cli, run, write):
    result = cli("import", write(BOOK, "fen.md"), write("Once upon a time.", "tale.txt"))
    assert "tale.txt: error: there are no foes or items" in result.stderr
    assert not FOES.exists()
    mine = write("handout: Mine\ntext: Keep it.", "fen-items.yaml")
    assert run(BOOK, "--update").stdout.split() == [str(FOES), "fen-items-2.yaml"]
    assert "Keep it" in edit(mine)


def test_a_foe_keeps_its_edits_when_the_book_gains_a_namesake_above_it(run, check):
    run()
    edit(FOES, "coil (d6)", "coil (d6)\n    count: 4")
    run("### Eel\n1 HP, 3 STR, nip (d4)\n" + BOOK, "--update")
    assert {(foe["hp"], foe["count"]) for foe in check(FOES)["foes"]} == {(1, 1), (3, 1), (4, 4)}


@pytest.mark.parametrize("second", ["b.json", "a (1).json", "a.json"])
def test_two_exports_of_one_name_are_two_files_and_neither_prints_twice(cli, check, write, second):
    other = EXPORT | {"background": "Prowler", "strength": 4, "strength_max": 4}
    for name, export in (("a.json", EXPORT), (second, other)):
        cli("import", write(json.dumps(export), name), "--update")
    assert [each["stats"]["str"] for each in check(Path())["characters"]] == [9, 4]


def test_the_limits_of_build_apply(run, monkeypatch):
    monkeypatch.setattr("sheetgen.core.limits.DOCUMENTS", 1)
    assert "a run takes at most" in run().stderr
    assert not FOES.exists()


@pytest.mark.parametrize(
    ("command", "name", "content", "said"),
    [
        ("build", "fen.md", BOOK, "`sheetgen import`"),
        ("check", "fen.pdf", b"%PDF-1.7", "`sheetgen import`"),
        ("import", "fen.pdf", b"%PDF-1.7", "damaged"),
        ("import", "wren.yaml", "name: Wren", "needs no import"),
        ("import", "other.yml", "services: {web: {ports: [80]}}\nvolumes: []", "another program's"),
        ("import", "other.json", '{"foo": 1, "bar": [2]}', "another program's file"),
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


@pytest.mark.parametrize("mine", ["", "  - Rope (bulky)\n"])
@pytest.mark.parametrize("had_a_mule", [True, False])
def test_an_item_that_the_export_moves_neither_returns_nor_doubles(cli, write, mine, had_a_mule):
    mule = [{"id": 1, "name": "Mule", "slots": 6}]

    def update(location, containers):
        items = [{"name": name, "location": location} for name in ("Rope", "Net")]
        export = EXPORT | {"items": items, "containers": containers}
        cli("import", write(json.dumps(export), "ida.json"), "--update")
        return edit("ida-marsh.yaml")

    update(0, mule if had_a_mule else [])
    edit("ida-marsh.yaml", "  - Rope\n", mine)
    for _ in range(2):
        text = update(1, mule)
        assert text.count("Rope") == mine.count("Rope")
        assert text.count("Net") == text.partition("Mule")[2].count("Net") == 1


@pytest.mark.parametrize("sort", [{"kind": "hireling"}, {"edition": "barebones"}])
def test_an_export_with_armor_and_an_attack_of_its_own_keeps_them(check, sort):
    export = EXPORT | sort | {"armor": "2", "attack": "Cudgel (d6)", "items": [], "pets": []}
    ida = check(json.dumps(export), "ida.json").one
    assert (ida["armor"], [(x["name"], x["damage"]) for x in ida["inventory"]]) == (
        2,
        [("Cudgel", "d6")],
    )
