import inspect
import pickle
from importlib.resources import files
from pathlib import Path

import pytest
from pdfs import Pdf
from samples import OSRIC, WREN, rollbard, words

import sheetgen
from sheetgen.building.run_options import declared_options


def test_the_public_surface_is_what_was_promised():
    assert sheetgen.__all__ == [
        *("Document", "Problem", "SheetgenError", "SheetgenWarning", "load", "render")
    ]
    parameters = inspect.signature(sheetgen.render).parameters.values()
    assert {p.name for p in parameters if p.kind is p.KEYWORD_ONLY} == {
        *("paper", "variant", "optional_rule", "fillable", "css", "templates"),
        *("reference", "party", "duplex", "jobs", "strict", "large_print"),
        *("event", "packets", "tents", "menu", "language", "table", "only", "door_list"),
    }
    assert (files("sheetgen") / "py.typed").is_file()


def test_render_or_load_has_a_keyword_for_each_declared_option_with_its_default():
    functions = (sheetgen.render, sheetgen.load)
    parameters = [p for each in functions for p in inspect.signature(each).parameters.values()]
    keywords = {p.name: p.default for p in parameters if p.kind is p.KEYWORD_ONLY}
    declared = {name: default for name, (_, default) in declared_options().items()}
    assert keywords == declared | {"jobs": 1}  # A library starts no processes unasked.


def test_render_gives_the_bytes_that_the_command_writes(write, cli):
    documents = sheetgen.load(write(WREN, "a.yaml"), str(write(OSRIC, "b.yaml")))
    assert [(d.kind, d.game, d.name) for d in documents] == [
        ("character", "rollbard", "Wren"),
        ("character", "cairn", "Osric"),
    ]
    cli(
        "build", "a.yaml", "b.yaml", "-o", "all.pdf", "--variant=active", "--optional-rule=enhanced"
    )
    pdf = sheetgen.render(documents, variant="Active", optional_rule="enhanced")
    assert pdf == Path("all.pdf").read_bytes()


def test_an_error_carries_every_problem(write):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.load(write(WREN + "trats: []\ncurrent: {luck: -1}"))
    problems = pickle.loads(pickle.dumps(raised.value)).problems
    assert [(p.file, p.line, p.column) for p in problems] == [
        ("hero.yaml", 3, 1),
        ("hero.yaml", 4, 17),
    ]
    assert str(raised.value).startswith('hero.yaml:3:1: error: unknown key "trats"')


def test_warnings_go_through_warnings_or_with_strict_are_errors(write):
    documents = sheetgen.load(write(rollbard(notes=words(60).split())))
    with pytest.warns(sheetgen.SheetgenWarning, match="notes") as caught:
        assert len(Pdf(sheetgen.render(documents)).pages) > 2
    assert caught[0].filename == __file__
    with pytest.raises(sheetgen.SheetgenError, match="extra page"):
        sheetgen.render(documents, strict=True)


@pytest.mark.parametrize(
    "options", [{"paper": "a5"}, {"optional_rule": ["enhanced"]}, {"jobs": 0}, {"templates": "x"}]
)
def test_a_bad_option_is_a_value_error(write, options):
    with pytest.raises(ValueError):
        sheetgen.render(sheetgen.load(write(WREN)), **options)


def test_render_needs_documents():
    with pytest.raises(sheetgen.SheetgenError, match="no documents"):
        sheetgen.render([])
    with pytest.raises(TypeError, match="load"):
        sheetgen.render(["wren.yaml"])


def test_advice_names_a_keyword_and_not_an_option(write):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        sheetgen.load(write("name,might,spirit,grace\nWren,6,8,10", "club.csv"))
    (problem,) = raised.value.problems
    assert problem.message.startswith("row 1: a Rollbard roster needs a column for intellect")
    assert problem.message.endswith('column="HEADER=intellect"')


def test_render_keeps_to_the_limit_of_a_run(write):
    notes = sheetgen.load(write({"handout": "Note", "text": "Run", "copies": 6000}))
    with pytest.raises(sheetgen.SheetgenError, match="at most 10,000"):
        sheetgen.render(notes * 2)
