"""One table's share of an event, and each player's own needs."""

from pathlib import Path

import pytest
from pdfs import Pdf
from samples import cairn, files_in, rollbard

import sheetgen

pytestmark = pytest.mark.usefixtures("shared_renders")

PARTY = [rollbard("Io", table="Table 5 - The Mill"), rollbard("Ash", table=6)]
QUICK = ("--packets", "--reference=none", "--jobs=1")


def test_a_packet_is_the_same_alone_and_whatever_the_other_tables_do(cli, write):
    cli("build", write(PARTY), *QUICK, "-o", "all")
    write([rollbard("Ro", table=1), PARTY[0], rollbard("Ash", table=6, luck="a mistake")])
    assert cli("build", "hero.yaml", *QUICK, "--table=5", "-o", "one").exit_code == 0
    (name,) = files_in("one")
    assert Path("one", name).read_bytes() == Path("all", name).read_bytes()


@pytest.mark.parametrize(
    ("name", "said"),
    [("7", 'the tables are "5 - Fen", "Table 5 - The Mill" and "6"'), ("5", "could be")],
)
def test_a_name_has_to_find_one_table(cli, write, name, said):
    result = cli("build", write([*PARTY, rollbard(table="5 - Fen")]), "--table", name)
    assert (result.exit_code, said in result.stderr) == (1, True), result.stderr


def test_a_packet_of_a_table_that_is_gone_is_named_and_nothing_else(cli, write):
    cli("build", write(PARTY), *QUICK)
    cli("build", "hero.yaml", "--reference=none")
    said = cli("build", write(PARTY[:1]), *QUICK).stderr
    assert said.count("is gone") == 1 and "table-6.pdf: warning" in said
    assert "table-6.pdf" in files_in("output")


def test_a_document_goes_only_to_its_tables(printed):
    notes = [
        {"handout": "Flour", "text": "a", "table": 5},
        {"handout": "Both", "text": "a", "table": [5, 6]},
    ]
    for table, titles in ((5, ["Io", "Flour", "Both"]), (6, ["Ash", "Both"])):
        pdf = printed([*PARTY, *notes], table=table, reference="none")
        assert [title for title, _ in pdf.bookmarks] == titles


def test_a_table_that_nobody_sits_at_gets_a_warning(printed):
    with pytest.warns(sheetgen.SheetgenWarning, match='nobody sits at the table "9"'):
        printed([*PARTY, {"foes": ["Rat"], "table": 9}], reference="none")


@pytest.mark.parametrize("packets", [False, True])
def test_an_encounter_has_its_own_tables_odds(printed, packets):
    fight = {"game": "cairn", "encounter": "Rats", "table": 2}
    fight["foes"] = [{"name": "Rat", "statline": "2 HP, bite (d6, fast)"}]
    party = [cairn("Moss", table=1), cairn("Sedge", table=2)]
    pdf = printed([*party, fight], packets=packets, reference="none")
    last = pdf.text(len(pdf.pages) - 1)
    assert ("Rats" in last, "Sedge" in last, "Moss" in last) == (True, True, False)


def test_a_players_needs_are_met_inside_their_packet(printed):
    needs = [{"large_print": True}, {"language": "Spanish"}, {}]
    party = [rollbard(f"N{at}", table=1, **each) for at, each in enumerate(needs)]
    pdf = printed(party, packets=True)
    page_of = pdf.reader.get_destination_page_number
    large, spanish, plain = (page_of(each) for each in pdf.reader.outline[1][2:])
    assert [page % 2 for page in (large, spanish, plain)] == [0, 0, 0]
    assert min(letter.size for letter in pdf.letters(large) if letter.text.isalpha()) >= 15.9
    assert ["Luck" in pdf.text(page) for page in (spanish, spanish + 1, plain)] == [0, 0, 1]
    tags = pdf.reader.trailer["/Root"]["/StructTreeRoot"]["/K"]
    assert pdf.reader.trailer["/Root"]["/Lang"] == "en"
    assert "es" in _languages(tags)


def _languages(tag):
    tag = tag.get_object()
    if isinstance(tag, list):
        return {language for each in tag for language in _languages(each)}
    return (
        {tag.get("/Lang"), *_languages(tag["/K"])}
        if isinstance(tag, dict) and "/K" in tag
        else set()
    )


def test_a_menu_offers_only_those_who_are_free(printed):
    party = [rollbard("Io", player="Inês"), rollbard("Ash")]
    menu = printed(party, menu=True, reference="none").text(2)
    assert "Ash" in menu and "Io" not in menu
    assert len(printed(party[:1], menu=True, reference="none").pages) == 1


def test_a_mistake_for_table_10_does_not_stop_table_1(cli, write):
    party = [rollbard(f"Hero{n}", table=n) for n in (1, 10)]
    fight = {"encounter": "Rats", "table": 10, "foes": [{"name": "Rat", "hits": "many"}]}
    result = cli("build", write([*party, fight], "con/all.yaml"), "--table", "1", "-o", "one.pdf")
    assert (result.exit_code, Pdf("one.pdf").bookmarks) == (0, [("Hero1", 0)])
