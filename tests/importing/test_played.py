"""A fillable sheet is played on, and imported again."""

import io
import re
from pathlib import Path
from random import Random

import pypdf
import pytest
from pdfs import Pdf
from pypdf.annotations import FreeText
from samples import EFFORT, OSRIC, WREN, cairn, edit, files_in, rollbard

import sheetgen
from sheetgen.printing.pdf.field_names import PRINTED_KEY

pytestmark = pytest.mark.usefixtures("shared_renders")

FILE = Path("hero.yaml")
BARD = f"""\
# Sam's bard
{WREN}details: {{Clan: Reed, Stress: }}
traits:
  - Rooftop runner   # since the fire
  - Silver tongue: Talks past any door
inventory: [Fiddle, {{name: Rations, quantity: 3}}]
notes: Owes a song.
current: {{luck: 2}}
"""
DIGGER = f"""\
{OSRIC}gold: 12   # in a sock
inventory:
  - Spade (d8)
  - Shield (+1 Armor)
  - Rations (3 uses)   # mostly cheese
  - Arrows (30 uses)
  - name: Owl lamp
    charges: 2
parry_with: Spade
containers:
  - {{name: Mule, slots: 4, inventory: [Rations (3 uses)]}}
scars: A bitten ear.
"""

ROTATED_WREN = rollbard(
    "Wren", stats={"might": "d12", "spirit": "d6", "grace": "d8", "intellect": "d10"}
)


def sheet_of(path=FILE, **options):
    return sheetgen.render(sheetgen.load(path), fillable=True, reference="none", **options)


def fill(data, values, title="", *, dropping=(), has_bins=True):
    """True and False are for ticks. Each name may leave out the sheet's `title`."""
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    fields = writer.get_fields()
    title = title or next(iter(fields)).partition(" - ")[0]
    ticks = {True: "/Yes", False: "/Off"}
    wanted = {f"{title} - {name}": ticks.get(value, value) for name, value in values.items()}
    assert wanted.keys() <= fields.keys()
    for page in writer.pages:
        for widget in (each.get_object() for each in page.get("/Annots", [])):
            if (value := wanted.get(widget["/T"])) in ticks.values():
                widget[pypdf.generic.NameObject("/AS")] = pypdf.generic.NameObject(value)
            elif value is not None:
                widget[pypdf.generic.NameObject("/V")] = pypdf.generic.TextStringObject(value)
            for key in dropping:
                widget.pop(key, None)
        if not has_bins and "/Annots" in page:
            page["/Annots"][:] = [each for each in page["/Annots"] if "gone" not in each["/T"]]
    writer.write("played.pdf")


@pytest.fixture
def play(cli, write):
    def play(text, values, **options):
        fill(sheet_of(write(text), **options), values)
        return cli("import", "played.pdf", "--update")

    return play


def state():
    (character,) = sheetgen.load(FILE)
    return character.to_dict()


BARDS_GAME = {
    **dict.fromkeys(["Might track 1", "Might track 2", "Frightened", "Beat 1"], True),
    "Luck": "0",
    "Clan": "Żuraw",
    "Stress": "2",
    "Trait 1 gone: Rooftop runner": True,
    "Trait 3": "Limp: Since the roof",
    "Rations quantity": "1",
    "Item 3": "Candles x4\rA key",
    "Notes 1": "The ferryman lied.",
}


@pytest.mark.parametrize("options", [{}, {"large_print": True, "language": "pl"}], ids=str)
def test_a_rollbard_game_changes_only_its_own_bytes(play, cli, options):
    result = play(BARD, BARDS_GAME, **options)
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    assert "Rations, quantity: from 3 to 1" in result.stderr
    after = f"""\
# Sam's bard
{WREN}details: {{Clan: Żuraw, Stress: 2}}
traits:
  # since the fire
  - Silver tongue: Talks past any door
  - name: Limp
    note: Since the roof
inventory: [Fiddle, {{name: Rations, quantity: 1}}, {{name: Candles, quantity: 4}}, A key]
notes: |
  Owes a song.
  The ferryman lied.
current: {{luck: 2, tracks: {{might: 4, spirit: 0}}, beats_used: 1}}
"""
    assert FILE.read_text("utf-8").replace("2 }", "2}") == after
    again = cli("import", "played.pdf", "--update")
    assert (again.stdout, "warning" in again.stderr) == ("", False)


DIGGERS_GAME = {
    "HP now": "1",
    "STR maximum": "15",
    "Gold": "40",
    "Armor": "0",
    **dict.fromkeys(["Deprived", "Fatigue in slot 10", "Owl lamp charge 1"], True),
    **dict.fromkeys(["Item 1 gone: Spade", "Item 2 gone: Shield"], True),
    "Arrows uses": "22",
    "Slot 6": "Pike (d10, bulky)",
    "Slot 7": '"',
    "Petty item 1": "Ring",
    "Container 1 slot 1": "Rope",
    "Scars 1": "Lamed.",
}


@pytest.mark.parametrize("large_print", [False, True])
def test_a_cairn_game_keeps_short_forms_and_maxima(play, cli, large_print):
    # The mule's rations stand first on the designed sheet, and last in large print.
    rations = "Rations use 1" if large_print else "Rations use 1 (2)"
    result = play(DIGGER, DIGGERS_GAME | {rations: True}, large_print=large_print)
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    after = f"""\
{OSRIC.replace("14", "15")}gold: 40   # in a sock
inventory:
  - Rations (2/3 uses)   # mostly cheese
  - Arrows (22/30 uses)
  - name: Owl lamp
    charges: 1
    max_charges: 2
  - Pike (d10, bulky)
  - Ring (petty)
containers:
  - {{name: Mule, slots: 4, inventory: [Rations (3 uses), Rope]}}
scars: |
  A bitten ear.
  Lamed.
current: {{hp: 1, fatigue: 1, deprived: true}}
"""
    assert FILE.read_text("utf-8") == after
    again = cli("import", "played.pdf", "--update")
    assert (again.stdout, "warning" in again.stderr) == ("", False), again.stderr


def play_on(cli, values):
    """Go on with the sheet that was played last, and import it."""
    fill(Path("played.pdf").read_bytes(), values)
    result = cli("import", "played.pdf", "--update")
    assert result.exit_code == 0, result.stderr
    return result


def test_a_second_game_on_one_printout_counts_from_the_first(play, cli):
    ticks = ["Deprived", "Item 2 gone: Shield", "Owl lamp charge 1"]
    play(
        DIGGER,
        {"Gold": "20", "Slot 6": "Oil (3 uses)", "Notes 1": "A"} | dict.fromkeys(ticks, True),
    )
    play_on(
        cli, {"Gold": "35", "Slot 6": "Oil (2 uses)", "Notes 1": "B"} | dict.fromkeys(ticks, False)
    )
    assert edit(FILE) == (
        DIGGER.replace("12  ", "35  ").replace(
            "charges: 2\n", "charges: 2\n    max_charges: 2\n  - Oil (2 uses)\n"
        )
        + "notes: B\n"
    )


def test_what_was_deleted_after_one_game_does_not_return_with_the_next(play, cli):
    play(DIGGER, {"Slot 6": "Oil", "Notes 1": "Rain."})
    edit(FILE, "  - Oil\n", "", "Rain.", "Sun.")
    play_on(cli, {"Gold": "1"})
    assert (state()["gold"], state()["notes"], "Oil" in edit(FILE)) == (1, "Sun.", False)


def test_a_value_that_was_refused_counts_once_it_is_mended(play, cli):
    play(DIGGER, {"Gold": "lots"})
    play_on(cli, {"Gold": "90"})
    assert state()["gold"] == 90


def test_an_old_sheet_changes_nothing_after_healing_or_a_newer_one(play, cli, write):
    play(DIGGER, {"HP now": "1", "Gold": "20"})
    old = write(Path("played.pdf").read_bytes(), "old.pdf")
    edit(FILE, "current: {hp: 1}\n", "")
    assert cli("import", old, "--update").stdout == ""
    play_on(cli, {"Gold": "35"})
    assert "a newer copy" in cli("import", old, "--update").stderr
    assert (state()["gold"], "current" in state()) == (35, False)


def test_a_copy_that_was_saved_earlier_changes_nothing(cli, write):
    printed = sheet_of(write(DIGGER))
    for gold, day in (("50", "09"), ("20", "02")):
        fill(printed, {"Gold": gold})
        pdf = pypdf.PdfWriter(clone_from="played.pdf")
        pdf.add_metadata({"/ModDate": f"D:202701{day}120000Z"})
        pdf.write(f"{day}.pdf")
        cli("import", f"{day}.pdf", "--update")
    assert state()["gold"] == 50


def test_the_same_wound_counts_on_a_new_printout(play):
    for _ in range(2):
        play(DIGGER, {"HP now": "1"})
        assert state()["current"] == {"hp": 1}


def test_a_viewer_may_drop_the_default_values(cli, write):
    fill(sheet_of(write(DIGGER + "current: {deprived: true}")), {"Gold": "3"}, dropping=["/DV"])
    write(DIGGER)
    cli("import", "played.pdf", "--update")
    assert edit(FILE) == DIGGER.replace("12  ", "3  ")


def test_writing_outside_the_fields_is_named(cli, write):
    pdf = pypdf.PdfWriter(clone_from=io.BytesIO(sheet_of(write(BARD))))
    pdf.add_annotation(0, FreeText(text="Owes 5", rect=(50, 50, 200, 90)))
    pdf.write("played.pdf")
    assert "page 1 has writing outside its fields" in cli("import", "played.pdf").stderr


@pytest.mark.parametrize(
    ("printed", "other"),
    [(OSRIC, cairn("Osric", stats={"str": 3, "dex": 4, "wil": 5})), (WREN, ROTATED_WREN)],
    ids=["cairn", "rollbard"],
)
def test_a_namesake_with_other_scores_is_left_alone(cli, write, printed, other):
    fill(sheet_of(write(printed)), {"Notes 1": "Mine."})
    before = edit(write(other))
    result = cli("import", "played.pdf", "--update")
    assert (result.exit_code, "has other scores" in result.stderr, edit(FILE)) == (1, True, before)


def test_a_binned_item_that_the_file_has_renamed_is_named(cli, write):
    fill(sheet_of(write(DIGGER)), {"Item 2 gone: Shield": True})
    edit(FILE, "Shield", "Buckler")
    assert '"Shield" is ticked as gone, but' in cli("import", "played.pdf", "--update").stderr


def test_a_quantity_is_read_only_at_the_end_and_adds_to_its_item(play, cli):
    play(BARD, {"Item 3": "2 x 4 plank\rfiddle x2\rRations x2"})
    play_on(cli, {"Rations quantity": "2"})
    found = [(each["name"], each.get("quantity")) for each in state()["inventory"]]
    assert found == [("Fiddle", 3), ("Rations", 4), ("2 x 4 plank", None)]


def test_a_condition_is_not_another_whose_name_it_begins_with(play, write):
    write("hack: Chase\nconditions: [Hunted, Hunted 2]\n", "chase.yaml")
    play(OSRIC.replace("cairn", "chase.yaml"), {"Hunted 2": True})
    assert state()["current"] == {"hunted_2": True}


def test_without_update_the_changes_are_only_listed(cli, write):
    fill(sheet_of(write(BARD)), {"Clan": "Fen"})
    assert "Clan: from Reed to Fen" in cli("import", "played.pdf").stderr
    assert FILE.read_text("utf-8") == BARD


def test_an_edit_since_printing_survives_and_a_clash_is_named(cli, write):
    fill(sheet_of(write(DIGGER)), {"Gold": "3", "HP now": "2", "Item 2 gone: Shield": True})
    write(DIGGER.replace("gold: 12", "gold: 99").replace("inventory:\n", "inventory:\n  - Map\n"))
    said = cli("import", "played.pdf", "--update").stderr
    assert "Gold: yours stays, 99; the source has 3" in said
    now = state()
    assert (now["gold"], now["current"]) == (99, {"hp": 2})
    assert [each["name"] for each in now["inventory"]][:3] == ["Map", "Spade", "Rations"]


def test_what_cannot_be_used_is_named_and_the_rest_is_applied(play):
    with_a_pet = DIGGER + "pets: [{name: Dog, hp: 2}]"
    said = play(with_a_pet, {"Gold": "lots", "STR now": "8", "Pet 1 HP 1": True}).stderr
    assert 'gold cannot be "lots"' in said and '"Pet 1 HP 1" has no place' in said
    assert (state()["gold"], state()["current"]) == (12, {"str": 8})


def test_a_value_that_another_character_shares_is_left(cli, write):
    party = f"{OSRIC}gold: &purse 12\n---\n{OSRIC.replace('Osric', 'Twin')}gold: *purse\n"
    fill(sheet_of(write(party)), {"Gold": "3"})
    assert "another document in the file shares" in cli("import", "played.pdf", "--update").stderr
    assert FILE.read_text("utf-8") == party


def test_a_maximum_is_lowered_along_with_its_score(play):
    said = play(OSRIC + "current: {str: 13}", {"STR maximum": "10", "STR now": "8"}).stderr
    assert ("warning" in said, state()["stats"]["str"], state()["current"]) == (
        False,
        10,
        {"str": 8},
    )


def test_a_spent_torch_is_swapped_for_a_fresh_one_once(play, cli):
    play(
        cairn(inventory=["Torch (0/3 uses)"]),
        {"Item 1 gone: Torch": True, "Slot 2": "Torch (3 uses)"},
    )
    assert cli("import", "played.pdf", "--update").stdout == ""
    assert [(each["name"], each["uses"]) for each in state()["inventory"]] == [("Torch", 3)]


def test_each_sheet_of_a_file_finds_its_own_character(cli, write):
    party = [rollbard("St. Ash", player="Kim"), rollbard("St. Ash", player="Lou"), cairn("St. Ash")]
    fill(sheet_of(write(party), party=True), {"Beat 1": True}, title="St Ash (2)")
    assert cli("import", "played.pdf", "--update").exit_code == 0
    assert ["current" in each.to_dict() for each in sheetgen.load(FILE)] == [False, True, False]


def test_a_sheet_that_does_not_record_what_was_printed(cli, write):
    values = {"Gold": "3", "Owl lamp charge 2": True, "Slot 6": "Rope", "Scars 1": "Lamed."}
    fill(sheet_of(write(DIGGER)), values, dropping=["/DV", PRINTED_KEY], has_bins=False)
    assert (
        "Gold: yours stays, 12; the source has 3" in cli("import", "played.pdf", "--update").stderr
    )
    *_, lamp, rope = state()["inventory"]
    assert (state()["gold"], lamp["charges"], rope["name"]) == (12, 1, "Rope")
    assert cli("import", "played.pdf", "--update").stdout == ""


@pytest.mark.parametrize(
    ("game", "values", "expected"),
    [
        (
            "rollbard",
            dict.fromkeys(["Might is d8", "Spirit is d6", "Grace is d12", "Intellect is d10"], True)
            | {"Might track 1": True, "Trait 1": "Sly"},
            {"current": {"tracks": {"might": 7}}, "traits": [{"name": "Sly"}]},
        ),
        (
            "cairn",
            {f"{score} maximum": "9" for score in ("STR", "DEX", "WIL", "HP")}
            | {"Weapon": "Axe", "Damage": "d8", "Slot 1": "Helm (1 Armor)", "Armor": "1"}
            | {"Hireling name": "Dob", "Hireling STR": "7", "Container 1": "Cart"},
            {"hp": 9, "armor": 1, "containers": [{"name": "Cart", "inventory": []}]},
        ),
    ],
    ids=["rollbard", "cairn"],
)
def test_a_filled_in_blank_becomes_one_new_character(cli, check, game, values, expected):
    cli("blank", "--fillable", "--game", game, "--copies=2", "-o", "blank.pdf")
    fill(Path("blank.pdf").read_bytes(), values | {"Name": "Zoë"})
    for _ in range(2):
        result = cli("import", "played.pdf", "-o", "party", "--update")
        assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    assert (files_in("party"), result.stdout) == (["zoë.yaml"], "")
    assert expected.items() <= check(Path("party")).one.items()


def test_a_pdf_that_cannot_be_read_gets_one_line(cli, write):
    data = sheet_of(write(BARD))
    locked = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    locked.encrypt("secret", algorithm="RC4-128")
    locked.write(encrypted := io.BytesIO())
    flat = sheetgen.render(sheetgen.load(FILE), reference="none")
    cards = sheet_of(write({"game": "cairn", "items": ["Oil (2 uses)"]}, "items.yaml"))
    cases = {"encrypted": encrypted.getvalue(), "damaged": data[:900], "flattened": flat}
    for word, pdf in (cases | {"not a character sheet": cards}).items():
        result = cli("import", write(pdf, "played.pdf"))
        problem, closing = result.stderr.splitlines()
        assert (result.exit_code, word in problem, closing) == (1, True, "Nothing was written.")
    assert "nothing is filled in" in cli("import", write(data, "played.pdf")).stderr
    fill(data, {})
    said = cli("import", "played.pdf", "-o", "elsewhere").stderr
    assert 'no character called "Wren"' in said


@pytest.mark.parametrize("seed", range(4 * EFFORT))
def test_a_sheet_that_is_filled_at_random_prints_again_in_the_same_state(cli, write, seed):
    random = Random(seed)
    is_cairn = seed % 2
    write(DIGGER.replace("[Rations", "[Oats") if is_cairn else BARD)
    for game in range(2):
        data = sheet_of()
        widgets = {x["/T"].partition(" - ")[2]: x for x in Pdf(data).reader.pages[0]["/Annots"]}
        counted = ("track", "Beat", " use ", "charge", "Deprived")
        values = {x: random.random() < 0.4 for x in widgets if any(s in x for s in counted)}
        values |= {x: "10" in x and random.random() < 0.5 for x in widgets if "Fatigue" in x}
        numbers = ["Gold", "HP now", "STR now", "Arrows uses"]
        numbers = numbers if is_cairn else ["Stress", "Rations quantity"]
        values |= {name: str(random.randint(1, 4)) for name in numbers}
        line = next(name for name in widgets if re.fullmatch(r"(Slot|Trait) \d+", name))
        gear, note = f"Łuk{game}", f"Met no. {random.random()}: a #{game}"
        fill(data, values | {line: gear, "Notes 1": note})
        assert cli("import", "played.pdf", "--update").exit_code == 0
        again = sheet_of()
        after = {x["/T"].partition(" - ")[2]: x for x in Pdf(again).reader.pages[0]["/Annots"]}
        assert {name: after[name]["/V"] for name in numbers} == {x: values[x] for x in numbers}
        for sort in (*counted, "Fatigue"):
            ticks = [x for x in after if sort in x and after[x]["/V"] == "/Yes"]
            assert len(ticks) == sum(values[x] is True for x in values if sort in x), sort
        assert Pdf(again).lacks([gear, note]) == []
        assert cli("import", "played.pdf", "--update").stdout == ""
