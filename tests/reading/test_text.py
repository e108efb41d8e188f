import codecs
import unicodedata

import pytest
from samples import HEADER, STATS

CLEAN = f"name: Zoë Núñez\n{STATS}traits:\n  - Café: Knows it’s open\nnotes: |\n  one\n  two\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("name:", "name\xa0:\u200b"),
        unicodedata.normalize("NFD", CLEAN),
        f"```yaml\n{CLEAN}```\n",
        f"\n```\n{CLEAN}",
        CLEAN + "\x1a",
    ],
    ids=range(12),
)
def test_how_a_file_was_saved_makes_no_difference(check, saved):
    assert check(saved, "WREN.YML").one == check(CLEAN).one
    assert check(CLEAN).one["name"] == "Zoë Núñez"


@pytest.mark.parametrize(
    ("encoding", "said"), [("cp1252", "Windows-1252"), ("utf-16-le", "utf-16")]
)
def test_a_guessed_encoding_is_said(check, encoding, said):
    guessed = check(CLEAN.encode(encoding)).says("warning", None, said)
    assert guessed["characters"] == [check(CLEAN).one]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("„der Groß“", "cp1252"), ("Thérèse", "mac-roman"), ("Åsa", "utf-16-be")],
)
def test_the_letters_of_an_older_encoding_come_out_right(check, name, encoding):
    read = check(f"name: {name}\n{STATS}notes: café".encode(encoding)).says("warning", None)
    assert (read["characters"][0]["name"], read["characters"][0]["notes"]) == (name, "café")


@pytest.mark.parametrize(
    ("name", "notes", "encoding"),
    [
        ("Łucja Żółć", "Śpiewa głośno i źle", "cp1250"),
        ("Łucja Żółć", "", "cp1250"),
        ("Василиса", "Боится темноты", "cp1251"),
    ],
)
def test_a_roster_as_polish_or_russian_excel_saves_it(check, name, notes, encoding):
    saved = f"{HEADER},notes\r\n{name},6,8,10,12,{notes}\r\n".replace(",", ";").encode(encoding)
    (read,) = check(saved, "a.csv").says("warning", None, encoding[2:])["characters"]
    assert (read["name"], read.get("notes", "")) == (name, notes)


def test_a_fence_inside_a_quoted_value_is_text(check):
    assert check(f'name: A\n{STATS}notes: "a\n```\nb\n```\nc"').one["notes"] == "a ``` b ``` c"


def test_chat_around_a_fence_is_left_out_aloud(check):
    pasted = check(f"Here you go:\n```yaml\n{CLEAN}```").says("warning", 1, "outside")
    assert pasted["characters"] == [check(CLEAN).one]


def test_lines_keep_their_numbers_inside_a_fence(check):
    check(f"```yaml\nname: A\n{STATS}trats: x\n```").says("error", 4, "traits")


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (b"", "empty"),
        (b"# only a comment\n", "empty"),
        (b"%PDF-1.7\n\xff\x00", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\x00", "a picture"),
        (b"some\x00binary junk here", "not a text file"),
        (CLEAN.encode("utf-16")[:-1], "not a text file"),
    ],
)
def test_what_is_no_character_file_gets_one_line(check, content, what):
    check(content).says("error", None, what)


@pytest.mark.parametrize("name", ["A\x07", '"A\\x1b[2J"'])
def test_a_control_character_is_pointed_at(check, name):
    check(f"{STATS}name: {name}").says("error", 2, "control character")
