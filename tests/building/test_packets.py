"""An event: a packet for each table, tents, a menu, and the event's name."""

from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import pytest
from pdfs import MM, Pdf
from samples import EXAMPLES, cairn, files_in, rollbard, words

import sheetgen
from sheetgen.building.build import Build
from sheetgen.building.plan import plan_booklets
from sheetgen.building.rebuilding import Rebuilder
from sheetgen.building.run_options import choose_options
from sheetgen.core.problems import Report
from sheetgen.core.seating import table_name
from sheetgen.documents.loading import load_paths
from sheetgen.printing.engine.renderer import Renderer

pytestmark = pytest.mark.usefixtures("shared_renders")


def sections(pdf):
    """Each top bookmark's title, with the title and the page of each below it."""
    outline, page_of = pdf.reader.outline, pdf.reader.get_destination_page_number
    return {
        top.title: [(each.title, page_of(each)) for each in below]
        for top, below in zip(outline[::2], outline[1::2], strict=True)
    }


def planned(path, **options):
    report = Report()
    booklets = plan_booklets(
        load_paths([path], report), choose_options(packets=True, **options), report
    )
    return booklets, report.problems


def test_the_example_event_can_be_sorted_and_printed_on_both_sides(cli):
    options = ("--packets", "--tents", "--event", "Thaw Con", "--strict")
    assert cli("build", EXAMPLES / "thaw-con", *options, "-o", "con.pdf").exit_code == 0
    pdf = Pdf("con.pdf")
    tables = sections(pdf)
    assert list(tables) == ["Table 1", "Table 2", "Table 3"]
    assert [title for title, _ in tables["Table 3"]] == [
        *("Cover", "Cairn party", "Gerrit Moss", "Linnet Sallow", "Old Mother Rime"),
        *("Cairn name tents", "The ice gives way", "Spring is late"),
    ]
    assert [page for inside in tables.values() for _, page in inside if page % 2] == []
    second = dict(tables["Table 2"])
    cover = pdf.text(second["Cover"])
    for said in ("Table 2", "GM: Matteo", "Femi Quill", "Character sheets × 3"):
        assert said in cover
    assert "Encounter: The ice gives way" in cover
    for page in (second["Rollbard party"], second["The ice gives way"]):
        assert "Quill" in pdf.text(page) and "Corvina" not in pdf.text(page)
    assert "Thaw Con · Table 2 · GM: Matteo" in pdf.text(second["Quill"])
    tents = second["Rollbard name tents"]
    assert {tents + 1, tents + 3} <= set(pdf.blank_pages)
    unnamed = {n for n in range(len(pdf.pages)) if "Thaw Con" not in pdf.text(n)}
    handouts = {dict(inside)["Spring is late"] for inside in tables.values()}
    assert unnamed - set(pdf.blank_pages) == handouts


def test_tables_come_in_natural_order_and_those_with_none_last(write):
    typed = ["", "10", "Table 5", "Attic", "table 5", "5", "#05", "2b", "Tabletop", "TABLE 2"]
    booklets, _ = planned(write([rollbard(f"N{n}", table=each) for n, each in enumerate(typed)]))
    sheets = Counter(each.packet for each in booklets.values() if each.two_sided)
    assert [(*packet, count) for packet, count in sheets.items()] == [
        ("Table 2", "table-2", 1),
        ("Table 2b", "table-2b", 1),
        ("Table 5", "table-5", 4),
        ("Table 10", "table-10", 1),
        ("Attic", "attic", 1),
        ("Tabletop", "tabletop", 1),
        ("No table", "no-table", 1),
    ]


@pytest.mark.parametrize("adventures", ["6", "Table 6 - The Wyrm (Cairn)"])
@pytest.mark.parametrize("second", ["Table 6", "Table 6 - The Wyrm (Cairn)"])
def test_a_number_and_a_name_with_that_number_are_one_table(write, second, adventures):
    party = [cairn("A", table="6"), cairn("B", table=second), cairn("C", table="16")]
    booklets, problems = planned(
        write([*party, {"handout": "Map", "text": "X", "table": adventures}])
    )
    packets = {each.title.shown: each.packet for each in booklets.values()}
    assert (packets["A"], packets["B"], problems) == (packets["Map"], packets["Map"], [])
    assert packets["C"] != packets["A"]


def test_a_number_that_two_tables_share_is_an_error_that_names_both(check):
    tables = ["Table 6 - Wyrm", "Table 6 - Mill", "6"]
    (problem,) = check([cairn(f"N{at}", table=x) for at, x in enumerate(tables)])["problems"]
    assert problem["severity"] == "error"
    assert all(table in problem["message"] for table in tables[:2])


def test_two_folders_are_two_events_and_each_has_its_own_adventure(write):
    for day in ("sat", "sun"):
        write([cairn(day, table="1")], f"con/{day}/party.yaml")
        write({"handout": f"Map {day}", "text": "X"}, f"con/{day}/night/map.yaml")
    write({"handout": "Welcome", "text": "X", "table": "1"}, "con/welcome.yaml")
    booklets, problems = planned(Path("con"))
    inside = [(x.packet.stem, x.title.shown) for x in booklets.values() if x.sort == "Handout"]
    assert problems == []
    assert inside == [
        (f"table-1-{day}", x) for day in ("sat", "sun") for x in (f"Map {day}", "Welcome")
    ]


def test_two_gms_for_a_table_get_a_warning_at_the_odd_one_out(write):
    gms = ["Wen", "Noor", "noor", ""]
    _, (problem,) = planned(write([rollbard(f"N{n}", table=1, gm=gm) for n, gm in enumerate(gms)]))
    assert (problem.severity, problem.path) == ("warning", ("gm",))
    assert 'the table "1" has the GM "Wen" here, but "Noor" for "N1"' in problem.message


def test_a_folder_gets_a_pdf_a_table_and_what_they_share_is_laid_out_once(cli, write, monkeypatch):
    laid_out = Counter()
    render = Renderer.render
    monkeypatch.setattr(
        Renderer, "render", lambda self, job: laid_out.update([job.template]) or render(self, job)
    )
    shared = [{"handout": "Note", "text": "Run"}, {"game": "cairn", "foes": ["Rat"]}]
    write([rollbard("Io", table=1), rollbard("Ash", table="../2"), *shared])
    cli("build", "hero.yaml", "--packets", "--jobs=1")
    assert files_in("output") == ["2.pdf", "table-1.pdf"]
    for name in files_in("output"):
        (inside,) = sections(Pdf(f"output/{name}")).values()
        assert [(title, page) for title, page in inside][-2:] == [("Note", 6), ("Cairn foes", 8)]
    once = ("handout.html", "foes.html", "reference.html")
    assert [laid_out[name] for name in (*once, "sheet.html")] == [1, 1, 1, 2]


def test_watching_lays_out_only_what_has_changed(write, monkeypatch):
    party = [rollbard("Io", table=1), rollbard("Ash", table=2)]
    run = Build(choose_options(packets=True), Path("output"), "pdf", Report())
    rebuilder = Rebuilder([write(party)], run)
    rebuilder.build()
    first = Path("output/table-1.pdf").read_bytes()
    laid_out, render = [], Renderer.render
    monkeypatch.setattr(Renderer, "render", lambda *x: laid_out.append(x[1].title) or render(*x))
    write([party[0], party[1] | {"notes": "Changed"}])
    rebuilder.build()
    assert "Ash" in laid_out and "Io" not in laid_out
    assert Path("output/table-1.pdf").read_bytes() == first
    assert len(sections(Pdf("output/table-2.pdf"))["Table 2"]) == 3


def test_packets_need_players_and_keep_to_the_limit(cli, write):
    handout = {"handout": "Note", "text": "Run", "copies": 6000}
    assert "add their roster" in cli("build", write(handout), "--packets").stderr
    write([handout, rollbard(table=1), rollbard(table=2)])
    assert "each table gets a copy" in cli("build", "hero.yaml", "--packets").stderr


@pytest.mark.parametrize(
    ("character", "numbers"),
    [(rollbard, ["Might", "d6", "Hard 7+"]), (cairn, ["STR", "14", "Armor", "Unarmed d4"])],
)
def test_a_tent_has_a_large_name_below_its_fold_and_numbers_above(printed, character, numbers):
    party = [character("Corvina Tallow", player="Inês", pronouns="she/they")] * 2
    pdf = printed(party, tents=True, reference="none", paper="letter")
    page, quarter = len(pdf.pages) - 1, pdf.pages[-1].height / 4
    own, public = ((0, n * quarter, 612, (n + 1) * quarter) for n in (2, 3))
    assert "Corvina Tallow" in pdf.text(page, public)
    assert "she/they · played by Inês" in pdf.text(page, public)
    letters = pdf.pages[page].within_bbox(public).chars
    assert max(letter["size"] for letter in letters) > 20 * MM
    turned = pdf.pages[page].within_bbox(own).chars
    assert {letter["matrix"][0] < 0 for letter in turned} == {True}
    painted = "".join(letter["text"] for letter in turned).replace(" ", "")
    assert [each for each in numbers if each.replace(" ", "") not in painted] == []


@pytest.mark.parametrize("game", ["rollbard", "cairn"])
def test_a_menu_has_six_to_a_page(cli, game):
    cli("generate", "--game", game, "--count=6", "--seed=3")
    party = sheetgen.load("pregens")
    pdf = Pdf(sheetgen.render(party, menu=True, reference="none", paper="letter"))
    assert (len(pdf.pages), pdf.text(6).count("Taken by")) == (7, 6)
    for character in (each.to_dict() for each in party):
        said = [character.get(key) for key in ("name", "concept", "background", "notes", "bonds")]
        said += [trait["name"] for trait in character["traits"] if game == "rollbard"]
        assert [text for text in filter(None, said) if text not in pdf.text(6)] == []


def test_no_word_of_a_long_table_gm_or_name_is_lost(printed):
    long = {key: words(20, key[0]) for key in ("table", "gm", "player", "pronouns", "name")}
    with pytest.warns(sheetgen.SheetgenWarning, match="extra page"):
        pdf = printed(rollbard(**long), packets=True, menu=True, reference="none", event="<b>&")
    assert pdf.faults() == []
    assert [
        word for text in long.values() for word in text.split() if word not in pdf.text(0)
    ] == []
    assert "<b>&" in pdf.text(0)


@pytest.mark.parametrize("large_print", [False, True])
def test_the_event_is_on_cards_and_extra_pages_and_no_handout(write, large_print):
    event = "Winter Games of the Drowned Marches 2027, Saturday afternoon"
    deck = {"game": "cairn", "foes": [{"name": "Rat", "count": 8}]}
    documents = [
        rollbard(notes=words(900)),
        deck,
        {"items": ["Rope"]},
        {"handout": "A", "text": "b"},
    ]
    options = {"event": event, "large_print": large_print, "reference": "none", "paper": "letter"}
    with pytest.warns() if not large_print else nullcontext():
        pdf = Pdf(sheetgen.render(sheetgen.load(write(documents)), **options))
    *others, handout = (event in pdf.text(n) for n in range(len(pdf.pages)))
    assert (set(others), handout, pdf.faults()) == ({True}, False, [])


def test_an_event_name_has_to_fit_a_footer(cli):
    assert "shorten it to 60" in cli("blank", "--event", "x" * 61).stderr


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Mesa Verde", "Mesa Verde"),
        ("Table of Doom", "Table of Doom"),
        ("Mesa A Coruña", "Mesa A Coruña"),
        ("mesa 5", "Table 5"),
        ("Tisch 5 - The Mill", "Table 5 - The Mill"),
    ],
)
def test_only_a_numbered_table_is_given_our_word(typed, shown):
    assert table_name(typed) == shown


def test_a_long_event_with_a_table_and_a_gm_needs_no_extra_page(printed):
    event = "The Twelfth Annual Midwinter Thaw Convention of 2026"
    seated = cairn(table="Table 12 - The Drowned Mill", gm="Noor Haddad-Whitcombe")
    pdf = printed(seated, event=event)
    assert len(pdf.pages) == 2
    assert f"{event} · Table 12 - The Drowned Mill · GM: Noor Haddad-Whitcombe" in pdf.text(0)


def test_a_table_is_set_smaller_before_a_word_of_it_is_broken(printed):
    pdf = printed(rollbard(table="Drachenhöhlensaal"), packets=True, reference="none")
    word = pdf.find("Drachenhöhlensaal")
    assert word["x1"] - word["x0"] < 166 * 72 / 25.4
    assert pdf.size_of("Drachenhöhlensaal") > 36
