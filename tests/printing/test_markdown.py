import random
import re
from collections import Counter

import pytest
from samples import EFFORT, cairn, rollbard, words

from sheetgen.printing.text import styled
from sheetgen.printing.text.html import as_prose
from sheetgen.printing.text.markdown import parse


def set_as(text, **options):
    """The HTML, without classes."""
    return re.sub(r' (class|style)="[^"]*"|</?p\b[^>]*>', "", as_prose(parse(text, **options), 1))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a **bold** b", "a <strong>bold</strong> b"),
        ("*one* and _two_.", "<em>one</em> and <em>two</em>."),
        ("***both***", "<strong><em>both</em></strong>"),
        ("**a _b_**", "<strong>a </strong><strong><em>b</em></strong>"),
        ("(_petty_), **Note:** x", "(<em>petty</em>), <strong>Note:</strong> x"),
        ("**over\ntwo**", "<strong>over\ntwo</strong>"),
        ("*d6*2*", "<em>d6*2</em>"),
        ("*...and so*", "<em>...and so</em>"),
        ("**Osric**'s", "<strong>Osric</strong>&#39;s"),
        ("これは**重要**です", "これは<strong>重要</strong>です"),
        ("~~gone~~ now", "<s>gone</s> now"),
        ("> so\n> be it", "so\nbe it"),
        ("[[Old Tam]], or [[Old Tam|Tam]]", "Old Tam, or Tam"),
        ("## Debts ##", "<h2>Debts ##</h2>"),
        ("### A\n#### B\n# C", "<h2>A</h2><h3>B</h3><h2>C</h2>"),
        ("- 1 STR\n* b", "<ul><li><span>–</span>1 STR</li><li><span>–</span>b</li></ul>"),
        ("7. a\n  b\n7. c\nd", "<ul><li><span>7.</span>a\nb</li><li><span>7.</span>c</li></ul>d"),
    ],
)
def test_marks(typed, printed):
    assert set_as(typed) == printed


@pytest.mark.parametrize(
    "typed",
    [
        *("2*3*4", "d6*2 or d8*2", "a_b_c", "______", "a * b * c", "(2)*(3)*(4)", "5* and 4*"),
        *("Name: ___, age ___.", "(___) and (___)", "<b>x</b>", "&amp;", "`x`", "`*x*`"),
        *("http://a.example/_b_/c/_d_", "http://a.example/_b_", r"\*not\*", r"C:\new_dir\_a"),
        *("+ 1 Armor", "#3", "# of arrows: 12", "-1 STR", "1.5 miles", "> 5 days", ">:("),
        *("**unclosed", "one\ntwo", "a | b", "~5 miles, ~~", "[["),
    ],
)
def test_what_is_no_mark_is_as_typed(typed):
    assert parse(typed) == styled.as_typed(typed)


def test_a_table_keeps_every_cell():
    typed = "Roll:\n| d6 | Find |\n|--:|:-:|\n| 1 | a **b** | extra |\n2 |\nAfter."
    assert set_as(typed) == (
        "Roll:<table><col><col><col><thead><tr><th>d6</th><th>Find</th><th></th></tr></thead>"
        "<tbody><tr><td>1</td><td>a <strong>b</strong></td><td>extra</td></tr>"
        "<tr><td>2</td><td></td><td></td></tr></tbody></table>After."
    )
    assert parse(typed)[1].table.alignments == ("end", "center", "start")


TOLLS = "| Crossing | Cart | Excommunicated |\n|-|-:|-:|\n| Undercroft | 1,200 | 12,500 |"


@pytest.mark.parametrize(
    "document",
    [
        {"handout": "Tolls", "style": "poster", "text": TOLLS},
        {"foes": [{"name": "Tollman", "notes": TOLLS}]},
        rollbard(notes=TOLLS),
    ],
    ids=["poster", "card", "sheet"],
)
def test_a_table_breaks_no_word_or_number(printed, document):
    pdf = printed(document, reference="none")
    assert "Crossing Cart Excommunicated Undercroft 1,200 12,500" in pdf.text(0)
    assert pdf.find("1,200")["x1"] == pytest.approx(pdf.find("Cart")["x1"], abs=0.5)
    assert pdf.faults() == []


def test_a_table_that_cannot_fit_is_printed_whole_with_a_warning(printed):
    rows = [words(8, "unbreakable").split(), ["-"] * 8, words(8, "cell").split()]
    item = {"name": "Ledger", "note": "\n".join(" | ".join(row) for row in rows)}
    with pytest.warns(match="too wide for its place"):
        pdf = printed({"game": "cairn", "items": [item]})
    assert [cell for cell in rows[0] + rows[2] if cell not in pdf.text()] == []


@pytest.mark.parametrize("typed", ["![[map.png]]", "\\page", "{{note"])
def test_another_programs_mark_gets_a_warning(check, typed):
    check({"handout": "A", "text": f"Go.\n{typed}"}).says("warning", 2, "printed as it stands")


def test_a_task_has_a_box_and_a_rule_is_drawn(printed):
    pdf = printed({"handout": "A", "text": "- [ ] open\n- [x] done\n\n---\n\nEnd"})
    assert re.findall(r"[-\[\]]", pdf.text()) == []

    def ink_before(word):
        found = pdf.find(word)
        box = (found["x0"] - 20, found["top"], found["x0"] - 1, found["bottom"])
        return sum(pdf.picture(0).convert("L").crop([2 * side for side in box]).histogram()[:160])

    assert 0 < ink_before("open") < ink_before("done")


def test_a_table_with_very_high_rows_keeps_its_head(printed):
    cells = [words(30, stem) for stem in "abcdef"]
    text = "\n".join(f"| {' | '.join(row)} |" for row in (cells[:3], "---", cells[3:]))
    pdf = printed({"handout": "Prices", "text": text}, large_print=True)
    assert (pdf.lacks(cells), pdf.faults()) == ([], [])


def test_a_long_word_after_a_bracket_stays_in_its_column(printed):
    pdf = printed(rollbard(inventory=[{"Map": f"(**{'W' * 50}**)"}]), reference="none")
    assert (pdf.lacks(["W" * 50]), pdf.faults()) == ([], [])


@pytest.mark.parametrize("seed", range(20 * EFFORT))
def test_only_marks_ever_vanish_and_a_cut_loses_nothing(seed):
    chance = random.Random(seed)
    pieces = [*"**__ \n\n#-|`\\()[].1", "**", "- ", "## ", "2. ", "word", "ж", " ", " "]
    typed = "".join(chance.choices(pieces, k=200))
    blocks = parse(typed)
    shown = "".join(block.marker + block.text for block in blocks)
    assert re.sub(r"[-–*_#\s]", "", shown) == re.sub(r"[-*_#\s]", "", typed)

    def styled_letters(text):
        spans = [span for block in text for span in (styled.Span(block.marker), *block.spans)]
        return [(letter, span[1:]) for span in spans for letter in "".join(span.text.split())]

    most = chance.randrange(styled.length(blocks))
    head, tail = styled.split(blocks, most)
    assert styled_letters(head + tail) == styled_letters(blocks)
    assert styled.length(head) <= most and not (head and head[-1].role == "heading")


def fonts_of(pdf, text, page=0):
    return {letter["fontname"].split("+")[1] for letter in pdf.find(text, page)["chars"]}


def test_the_page_has_bold_italic_and_an_upright_where_our_italic_lacks_letters(printed):
    pdf = printed(rollbard(notes="plain **heavy** *slanted* _кириллица_ ***both***"))
    found = [fonts_of(pdf, word) for word in ("plain h", "heavy", "slanted", "кириллица", "both")]
    assert found[1:] == [
        *({"Sheetgen-Sans-Bold"}, {"Sheetgen-Sans-Italic"}),
        *({"Sheetgen-Sans-Semi-Bold"}, {"Sheetgen-Sans-Bold-Italic"}),
    ]


def test_a_list_hangs(printed):
    pdf = printed(rollbard(notes=f"- {words(20)}"))
    first = pdf.find("word0x")
    below = (first["x0"] - 20, first["bottom"] + 0.5, 200, first["bottom"] + 13)
    assert pdf.pages[0].within_bbox(below).chars[0]["x0"] == pytest.approx(first["x0"], abs=0.2)
    assert "– word0x" in pdf.text(0)


def test_bold_goes_on_over_each_cut(printed):
    pdf = printed(rollbard(notes=f"**{words(230, 'q')}**"), reference="none")
    fonts = Counter(c["fontname"][7:] for c in pdf.pages[0].chars if c["text"] == "q")
    assert ("Notes, continued" in pdf.text(0), fonts) == (True, {"Sheetgen-Sans-Bold": 230})


MARKED = "**m**"
EVERYWHERE = [
    rollbard(
        "*Wren*",
        **dict.fromkeys(("concept", "notes"), MARKED),
        **{key: [{"name": "*a*", "note": MARKED}] for key in ("traits", "inventory")},
        details={"*a*": MARKED},
    ),
    cairn(
        "*Osric*",
        bonds=MARKED,
        inventory=[{"name": "*a*", "note": MARKED, "recharge": MARKED}],
        hirelings=[{"name": "*a*", "notes": MARKED, "attacks": [{"name": "b", "note": MARKED}]}],
    ),
    {"foes": [{"name": "*a*", "notes": MARKED, "attacks": [{"name": "b", "note": MARKED}]}]},
    {"handout": "*a*", "text": MARKED},
]


@pytest.mark.parametrize("document", EVERYWHERE, ids=["rollbard", "cairn", "foes", "handout"])
def test_it_holds_in_free_text_never_in_names_and_can_be_turned_off(printed, check, document):
    text = printed(document, reference="none").text()
    assert (text.count("m"), "**" in text) == (str(document).count(MARKED), False)
    assert text.count("*a*") == str(document).count("*a*")
    off = document | {"markdown": False}
    assert printed(off, reference="none").text().count(MARKED) == str(document).count(MARKED)
    assert str(check(document).one).count(MARKED) == str(document).count(MARKED)
    assert check(off).one["markdown"] is False


def test_a_link_is_its_text_and_a_break_in_a_cell_is_a_new_line(printed):
    text = "See [the *mill*](https://example.org/a_b).\n\n| A | B |\n|-|-|\n| 1 | Flour<br>Rats |"
    pdf = printed({"handout": "Key", "text": text})
    assert "See the mill." in pdf.text() and "<br>" not in pdf.text()
    assert pdf.find("Flour")["bottom"] < pdf.find("Rats")["bottom"]
