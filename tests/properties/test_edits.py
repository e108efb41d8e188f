"""A form's edits change the value that they mean to, and nothing else in the file."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from samples import EFFORT, EXAMPLES

from sheetgen.authoring.editing import Edit, documents_in, edited, retyped, source_of
from sheetgen.authoring.splicing.changes import CannotSplice
from sheetgen.authoring.typed import typed_values
from sheetgen.core.problems import Report
from sheetgen.documents.loading import nodes_in
from sheetgen.documents.validating import identify
from sheetgen.records.labelled import LabelledValues
from sheetgen.records.lists import ListOf
from sheetgen.records.record import Record
from sheetgen.records.sets import SetsOfNames

AWKWARD = """\
# c1 A party
%YAML 1.1
---
Game: cairn   # c2
Name: 'Osric ''the Spade'''
stats: &rolled {STR: +14, dexterity: 09, wil: "11"}   # c3
hp: 4
age: 2024-13-45
inventory:    # c4
- Spade (d6)  # c5
  # c6
- Lantern: "Shuttered"

- name: Rope   # c7
  petty: TRUE
-
- {name: Salve, uses: 2,}
- &pot Pot
pets:
    - Mule:
        hp: 3   # c8
        attacks: [kick (d6), "bite (d4, fast)", ]
    - Cat: 1 HP, claws (d4)
details:
  Clan: Reed  # c9
  Stress:
bonds: |-   # c10
    One
      two

# c11
omens: >
  folded
  words
scars:
  - first
  - second
notes: plain over
  two lines
current: {hp: , fatigue: 1}
...
--- # c12
- &base
  game: cairn
  name: "Hé\u00a0sper 🎲"
  stats: *rolled
  hp: 3
  inventory: [ *pot, # c13
    Cup ]
- <<: *base
  name: Twin   # c14
- {name: Io, stats: {might: 6, spirit: 8, grace: 10, intellect: 12}, traits: {Sly: very, Tall: }}
- name: Last
  stats:
    might: d6
  details: "A: b; C:"
  inventory: |
    Rope
    Pins
  current:
  notes: ~"""
FILES = [AWKWARD, *(path.read_text("utf-8") for path in sorted(EXAMPLES.glob("*-night/*.yaml")))]
TEXTS = [
    *("Rope", "", "7", "null", "~", "a: b", "x #y", "- z", "[q]", "{{ n }}", "*a", "&b", "it's"),
    *(
        'say "hi"',
        "one\ntwo",
        "one\n\n  two\n- three",
        "a, b",
        "(open",
        "über 🎲",
        "|",
        "? x",
        "\\n",
    ),
    *("trailing:", "---", "# all", "%d", "@x", "`y`", "!z", "a\tb", "<<"),
]


def read(text):
    """Each document's record and node."""
    report = Report()
    found = [identify(node, report) for node in nodes_in(Path("a.yaml"), text, report)]
    assert report.errors == 0, (report.problems, text)
    return [(each.kind.record, each.keys) for each in found]


def tidied(values):
    """Without empty keys, which are the same as none."""
    if isinstance(values, dict):
        return {key: tidied(inner) for key, inner in values.items() if tidied(inner)}
    return [tidied(each) for each in values] if isinstance(values, list) else values


def random_edit(random, shape, values, path=()):
    """An edit, which is also made in `values` by other means than the product's."""
    if isinstance(shape, Record):
        in_use = [key for key in values if key in shape.keys]
        key = random.choice(in_use if in_use and random.random() < 0.7 else list(shape.keys))
        inner = shape.keys[key].shape
        if isinstance(inner, Record | ListOf | LabelledValues):
            empty = {} if isinstance(inner, Record) else []
            return random_edit(random, inner, values.setdefault(key, empty), (*path, key))
        values[key] = "a + b\nc" if isinstance(inner, SetsOfNames) else random.choice(TEXTS)
        return Edit("set", (*path, key), values[key])
    action = random.choice(["insert", "remove", "swap", "set", "set", "set"][: len(values) * 3 + 1])
    index = random.randrange(len(values) + (action == "insert"))
    label = f"Label {random.randrange(10**6)}"
    if action == "insert":
        name = label if isinstance(shape, LabelledValues) else random.choice(["", "New", "a: b"])
        values.insert(index, {"name": name})
        return Edit(action, (*path, index), name)
    if action == "swap" and index + 1 < len(values):
        values[index : index + 2] = values[index + 1], values[index]
        return Edit(action, (*path, index))
    if action != "set":
        del values[index]
        return Edit("remove", (*path, index))
    if isinstance(shape, ListOf):
        return random_edit(random, shape.entry.record, values[index], (*path, index))
    key, value = random.choice([("name", label), ("note", random.choice(TEXTS))])
    values[index][key] = value
    return Edit("set", (*path, index, key), value)


def comments(text):
    return Counter(re.findall(r"(?<!\S)# (?!all)[^\r\n]*", text))


def lines_of_other_keys(text, number, key):
    """Those of the file, outside the top-level key of the document that was edited."""
    source = source_of(text)
    document = documents_in(source)[number]
    spans = [(k.start, v.end) for k, v in document.entries if k.text.lower() == key]
    if document.style == "flow":
        spans = [(document.start, document.end)]
    start, end = spans[0] if spans else (len(text), len(text))
    return (text[: source.line_start(start)] + text[source.line_end(end) :]).splitlines(True)


@pytest.mark.parametrize("seed", range(60 * EFFORT))
def test_random_edits(seed):
    random = Random(seed)
    text = AWKWARD if seed % 2 else random.choice(FILES)
    text = text.replace("\n", random.choice(["\n", "\r\n"]))
    refused = 0
    for _ in range(12):
        documents = read(text)
        meant = [typed_values(*each) for each in documents]
        number = random.randrange(len(documents))
        edit = random_edit(random, documents[number][0], meant[number])
        try:
            new, is_repeated = edited(text, number, documents[number][0], edit)
        except CannotSplice as error:
            assert "repeated further down" in str(error), (edit, text)
            refused += 1
            continue
        found = [typed_values(*each) for each in read(new)]
        # What an alias repeats changes with its anchor, and the edit says so.
        compared = slice(number, number + 1) if is_repeated else slice(None)
        assert tidied(found[compared]) == tidied(meant[compared]), (edit, text, new)
        assert comments(new) == comments(text), (edit, text, new)
        assert ("\r" in text) == ("\r" in new) and (
            "\r" not in new or "\n" not in new.replace("\r\n", "")
        )
        others = [line.rstrip("\r\n") for line in lines_of_other_keys(text, number, edit.path[0])]
        rest = iter(new.splitlines())
        assert [line for line in others if line and line not in rest] == [], (edit, text, new)
        text = new
    assert refused < 4


HEAD = "name: Io\nstats: {might: 6}\n"


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("player: 'A'  # x\n", ("set", ("player",), "B's"), "player: 'B''s'  # x\n"),
        ("player: A  # x\n", ("set", ("player",), ""), "player:  # x\n"),
        ("notes:   # x\n", ("set", ("notes",), "a\n\nb"), "notes: |   # x\n  a\n\n  b\n"),
        ("notes: |-\n    a\n\n# x\n", ("set", ("notes",), "b"), "notes: |-\n    b\n\n# x\n"),
        ("", ("set", ("current", "luck"), "2"), "current: {luck: 2}\n"),
        ("", ("insert", ("traits", 0), "Sly"), "traits:\n  - Sly\n"),
        ("traits: [A]\n", ("insert", ("traits", 1), "B"), "traits: [A, B]\n"),
        ("traits:\n- A: b\n", ("set", ("traits", 0, "note"), "c"), "traits:\n- A: c\n"),
        ("traits:\n- A: b\n", ("set", ("traits", 0, "name"), "C"), "traits:\n- C: b\n"),
        ("traits:\n- A\n", ("set", ("traits", 0, "kind"), "k"), "traits:\n- {name: A, kind: k}\n"),
        ("traits:\n- A # x\n- B\n", ("remove", ("traits", 0)), "traits:\n# x\n- B\n"),
        ("traits:\n- A # x\n- B\n", ("swap", ("traits", 0)), "traits:\n- B\n- A # x\n"),
    ],
)
def test_an_edit_is_written_as_a_person_would_write_it(before, edit, after):
    (document,) = read(HEAD + before)
    assert edited(HEAD + before, 0, document[0], Edit(*edit))[0] == HEAD + after


def test_text_that_is_retyped_keeps_the_files_line_ends():
    assert retyped("a\r\nc\r\n", "a\nnew\nc\n") == "a\r\nnew\r\nc\r\n"
