import re

import pytest
from samples import PAPERS, cairn, rollbard

import sheetgen
from sheetgen.core.problems import Report

OGRE = {"name": "Bog ogre", "statline": "7 HP, 1 Armor, 16 STR, stump (d10, strong)"}
STALKERS = {"name": "Reed stalker", "count": 3, "statline": "3 HP, blowpipe (d8, fast)"}
GOBLINS = {"name": "Goblin", "count": 6, "statline": "5 HP, club (d6, strong), knife (d6, fast)"}
GEAR = ["Spade (d8)", "Chainmail (2 Armor, bulky)"]
HP_BOX_MM = 4.55


def fight(*foes, **more):
    return {"game": "cairn", "encounter": "The tower", "foes": list(foes), **more}


@pytest.fixture
def page(printed):
    """The text of an encounter's first page, with Osric in the run."""

    def page(encounter, *party, **options):
        documents = [encounter, *(party or [cairn(inventory=GEAR)])]
        return printed(documents, reference="none", **options).text(0)

    return page


@pytest.mark.parametrize(
    ("variant", "figures"),
    [
        ("simple", "Dodge; Fight back 4.6 55% Dodge 2.8 25% Block 3.8 40%"),
        ("active", "Block; Fight back 4.6 55% Dodge 2.8 30% Block 0.8 9%"),
    ],
)
def test_the_worked_example_as_it_is_printed(printed, variant, figures):
    documents = [fight(OGRE, STALKERS, together=[["bog OGRE", "Blowpipe"]]), cairn(inventory=GEAR)]
    lines = " ".join(printed(documents, reference="none", variant=variant).lines(0))
    best, rows = figures.split("; ")
    assert f"Best: {best}" in lines.partition("When they attack")[2]
    assert f"{rows} Parry d10 wins 35% Parry d8 wins 44%" in lines
    assert "Best choice" not in lines, "what is the same for everyone is said once"


def test_each_character_has_a_verdict_where_they_differ(printed):
    nimble = cairn("Nimble", stats={"str": 3, "dex": 18, "wil": 9}, inventory=GEAR[:1])
    documents = [fight(OGRE, STALKERS), cairn(inventory=GEAR), nimble]
    assert "Best choice Block Dodge" in printed(documents, variant="active").lines(0)


@pytest.mark.parametrize(
    ("variant", "singly"),
    [("simple", []), ("active", ["club", "knife", "stump", "stump", "blowpipe"])],
)
def test_without_together_single_attacks_get_figures_only_where_answers_may_differ(
    printed, variant, singly
):
    encounter = fight(GOBLINS, OGRE, STALKERS, OGRE | {"name": "Troll"})
    pdf = printed([encounter, cairn(inventory=GEAR)], reference="none", variant=variant)
    text = " ".join(line for page in range(len(pdf.pages)) for line in pdf.lines(page))
    figures = re.search(r"When they attack.*wins \d", text)[0]
    found = re.findall(r"stump|blowpipe|club|knife", figures)
    assert found == ["stump", "blowpipe", *singly]


def test_a_lone_foes_abilities_lead_in_large_black_type(printed):
    pdf = printed([fight(OGRE | {"notes": "Hates bells."}), cairn()], reference="none")
    assert pdf.size_of("Hates bells") >= 11
    assert max(pdf.find("Hates bells")["chars"][0]["non_stroking_color"]) < 0.2


def test_with_no_character_of_its_game_it_is_the_tracker_alone(printed):
    pdf = printed([fight(OGRE, GOBLINS), rollbard()], reference="none")
    assert ("When they attack" in pdf.text(0), pdf.text(0).count("Goblin")) == (False, 1)
    morale = 1 + 2 + 2
    assert len(pdf.shapes(0, HP_BOX_MM)) == 7 + 6 * 5 + morale
    for points in ("Morale at 0 HP", "Morale 1 down 3 down", "7 fight as one band 1 down 4 down"):
        assert points in pdf.text(0)


@pytest.mark.parametrize("paper", PAPERS)
def test_six_characters_four_kinds_of_foe_and_two_sets_fit_on_a_page(printed, paper):
    foes = [OGRE, STALKERS, GOBLINS, OGRE | {"name": "Troll", "count": 2}]
    foes = [foe | {"notes": "Avoids a fight unless it has the upper hand. " * 2} for foe in foes]
    sets = [["Bog ogre", "Reed stalker"], ["stump", "blowpipe", "blowpipe", "knife"]]
    party = [cairn(f"Marigold Sedge {n}", inventory=GEAR[: n % 3]) for n in range(6)]
    encounter = fight(*foes, together=sets, notes="They wait on the stairs.")
    pdf = printed([encounter, *party], paper=paper, reference="none")
    assert (pdf.bookmarks[1][1], pdf.faults()) == (1, [])
    assert (pdf.text(0).count("Marigold"), "2 × Fast d8" in pdf.text(0)) == (6, True)
    assert pdf.text(0).count("No weapon or shield") == 2 * 2


@pytest.mark.filterwarnings("ignore:.*no attack type")
@pytest.mark.parametrize(
    ("statline", "why"),
    [
        ("bites (d6, fast), detachment", "how a detachment’s Enhanced blast meets a defense"),
        ("bite (d6)", "needs a type"),
        ("bite (2d6, fast)", "needs a plain damage die"),
        ("bite (d6+1, fast)", "needs a plain damage die"),
    ],
)
def test_where_the_rules_give_no_figures_the_page_says_why(page, statline, why):
    text = page(fight(OGRE, {"name": "Rat", "statline": statline}, together=["Rat", "Bog ogre"]))
    assert (why in text, "%" in text) == (True, False)


def test_a_sweeping_attack_is_not_parried(page):
    text = page(fight({"name": "Wyrm", "attacks": ["breath (d12, sweeping)"]}))
    assert ("Parry" in text, "Move, or find cover" in text) == (False, True)


def test_it_is_listed_in_its_long_form_which_reads_back_the_same(check):
    read = check(fight(OGRE, together=["Bog ogre", "stump"], notes="Dusk.")).one
    assert (read["encounter"], read["together"]) == ("The tower", [["Bog ogre", "stump"]])
    assert check(read)["encounters"] == [read]


@pytest.mark.parametrize(
    ("together", "mend"),
    [
        ([["Bog orge"]], 'did you mean "Bog ogre"?'),
        (["Bog ogre, Rat"], "[brackets]"),
        ([["Rat"]], "a foe with no attack"),
        ([["stump"]], 'of "Bog ogre" and "Ent"; name the foe'),
        ([[{"Rat": "x"}]], "takes one value"),
        ([["Ent"] * 201], "201 names"),
    ],
)
def test_a_set_that_names_no_one_attack_is_an_error(check, together, mend):
    ent = {"name": "Ent", "attacks": ["stump (d12, strong)"]}
    (problem,) = check(fight(OGRE, "Rat", ent, together=together))["problems"]
    assert (problem["path"][0], mend in problem["message"]) == ("together", True)


def test_mistakes_in_an_encounter(check):
    check("encounter: A\nfoes: []").says("error", 1, "is empty")
    check("encouter: A\nfoes: [Rat]").says("error", 1, 'did you mean "encounter"')
    check("encounter: A\nfoes: [{name: Rat, count: 201}]").says("error", 2, "at most 200")


def test_a_changed_character_changes_the_encounter_job(write):
    from sheetgen.building.plan import plan_booklets
    from sheetgen.building.run_options import choose_options
    from sheetgen.documents.loading import as_loaded

    def job(hp):
        documents = sheetgen.load(write([fight(OGRE), cairn(hp=hp)]))
        booklets = plan_booklets(list(map(as_loaded, documents)), choose_options(), Report())
        return next(iter(booklets.values())).jobs[0]

    assert job(1) == job(1) != job(2)


def test_each_later_page_says_which_fight_it_is_of(printed):
    foes = [GOBLINS | {"name": f"Goblin {letter}"} for letter in "ABCDEFGH"]
    pdf = printed(fight(*foes, encounter='The "old" <tower>'))
    heads = [pdf.lines(page)[0] for page in range(len(pdf.pages))]
    assert (heads[1], "continued" in pdf.text(0)) == ('The "old" <tower>, continued', False)
    assert pdf.faults() == []


@pytest.mark.parametrize("lines", [32, 35, 38, 41])
def test_a_set_stays_with_its_figures_at_the_end_of_a_page(printed, lines):
    encounter = fight(OGRE, STALKERS, notes="They wait.\n" * lines)
    pdf = printed([encounter, cairn(inventory=GEAR)], reference="none")
    (page,) = (text for text in map(pdf.text, (0, 1)) if "When they attack" in text)
    assert "Parry d8 wins" in page


def test_it_says_why_a_foe_or_a_defense_has_no_figures(page):
    dragon = {"name": "Dragon", "statline": "12 HP, bite (d12, strong), detachment"}
    imp = {"name": "Imp", "statline": "1 HP, hex (d6, sweeping)"}
    with pytest.warns(sheetgen.SheetgenWarning, match="no attack type"):
        text = page(fight(OGRE, STALKERS, dragon, imp, {"Rat": "1 HP, nip (d4)"}), cairn())
    assert "Dragon: bite. No figures: the rules leave open" in text
    assert "Rat: nip. No figures: an attack needs a type" in text
    assert "Imp: hex. No figures: against one attack" in text
    assert "No row for Block: no better here than fighting back." in text


def test_one_answer_for_all_has_no_row_for_the_other_defenses(printed):
    text = " ".join(printed([fight(OGRE), cairn(inventory=GEAR)]).lines(0))
    figures = text.partition("When they attack")[2].partition("Best is")[0]
    assert re.findall("Fight back|Dodge|Block|Parry", figures) == ["Dodge", "Fight back", "Dodge"]


def test_a_count_may_be_a_die(printed, check):
    encounter = fight({"name": "Wolf", "count": "1D6", "hp": 5})
    assert check(encounter).one["foes"][0]["count"] == "d6"
    pdf = printed(encounter)
    assert "Wolf × d6" in pdf.text() and "half down" in pdf.text()
    assert len(pdf.shapes(0, HP_BOX_MM)) == 6 * 5 + 2
    army = check(fight({"name": "Wolf", "count": "9d100", "hp": 1}))
    assert "rows for at most" in army["problems"][0]["message"]
