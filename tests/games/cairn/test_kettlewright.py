import json

import pytest
from pdfs import Pdf
from samples import texts


def item(name, *tags, location=0, **more):
    return {"name": name, "tags": list(tags), "location": location, "description": "-", **more}


EXPORT = {
    "name": "Custom",
    "custom_name": "Hob &amp; Nob",
    "background": "Custom",
    "custom_background": "Twins",
    "strength": 7,
    "strength_max": 12,
    "dexterity": "9",
    "dexterity_max": "9",
    "willpower": 11,
    "willpower_max": 11,
    "hp": 0,
    "hp_max": 4,
    "armor": "",
    "gold": "15",
    "deprived": True,
    "panicked": None,
    "dead": True,
    "image_url": "https://example.org/face.webp",
    "description": "<p>Two in <b>one</b> coat.</p><p>It&#39;s tight &lt;sigh&gt;</p>",
    "background_table1_question": "Who is on top?",
    "background_table1_answer": "They take turns.",
    "notes": "Owes the tailor.",
    "containers": [
        {"id": 0, "name": "Main", "slots": 10},
        {"id": 1, "name": "Barrow", "slots": "4", "load": 2},
    ],
    "items": [
        item("Mail", "2 Armor", "bulky", **{"": []}),
        item("Helm (1 Armor)", "1 Armor", armor_active=False),
        item("Forks", "d6+d6", "bonus defense", description="Stolen"),
        item("Wand", "charges", "petty", charges=1, max_charges=3),
        item("Soap", "uses", "petty", uses="2", max_uses=5),
        {"name": "Fatigue", "location": "0"},
        item("Carrying Barrow", "bulky"),
        item("Spare shield", "1 Armor", location="1"),
        item("Lost sock", location=7),
    ],
    "pets": [
        {
            "name": "Gus",
            "role": "Goose",
            "hp": 1,
            "hp_max": 2,
            "strength": None,
            "strength_max": None,
        }
        | {"attack": "peck (d4)", "gold": 3, "notes": "Hisses", "items": [item("Ribbon")]}
    ],
}


def test_an_export_is_read_as_a_cairn_character(check):
    read = check(json.dumps(EXPORT), "export.json").one
    assert (read["name"], read["background"], read["armor"], read["gold"]) == (
        "Hob & Nob",
        "Twins",
        3,
        15,
    )
    assert (read["stats"], read["hp"]) == ({"str": 12, "dex": 9, "wil": 11}, 4)
    assert read["current"] == {"hp": 0, "str": 7, "fatigue": 1, "deprived": True}
    assert read["description"] == "Two in one coat.\nIt's tight <sigh>"
    assert read["notes"] == "Dead.\nWho is on top? They take turns.\nOwes the tailor."
    assert {i["name"]: i.get("note") for i in read["inventory"]} == {
        "Mail": None,
        "Helm": "1 Armor, not in use",
        "Forks": "Stolen",
        "Wand": None,
        "Soap": None,
        "Carrying Barrow": None,
    }
    assert (read["inventory"][3]["max_charges"], read["inventory"][4]["max_uses"]) == (3, 5)
    assert [(c["name"], c["inventory"][0]["name"]) for c in read["containers"]] == [
        ("Barrow", "Spare shield"),
        ("Elsewhere", "Lost sock"),
    ]
    assert [(i.get("charges"), i.get("uses")) for i in read["inventory"][3:5]] == [
        (1, None),
        (None, 2),
    ]
    (pet,) = read["pets"]
    assert (pet["hp"], pet["attacks"][0]["damage"], "stats" in pet) == (2, "d4", False)
    assert pet["notes"] == "Goose; now at 1 HP; 3 gold; Hisses"


def test_an_export_prints_whole(check, cli):
    read = check(json.dumps(EXPORT), "export.json").one
    assert cli("build", "export.json", "--strict").exit_code == 0
    pdf = Pdf("output/export.pdf")
    assert (pdf.lacks(texts(read)), pdf.faults()) == ([], [])


def test_a_mistake_in_an_export_has_its_line(check):
    saved = json.dumps(EXPORT | {"strength_max": "lots"}, indent=1)
    check(saved, "export.json").says("error", 7, "STR", '"lots"')


PLAIN = {"name": "Io", "strength": 9, "strength_max": 9, "dexterity": 9, "willpower": 9, "hp": 3}


def saved(**more):
    return json.dumps(PLAIN | more, indent=1)


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


BROKEN_RULES = [
    ({"items": [item("Anvil", "bulky")] * 5 + [item("Nail")]}, '"items"', "take 11 slots"),
    (
        {
            "containers": [{"id": 1, "name": "Sack", "slots": 1}],
            "items": [item("Log", "bulky", location=1)],
        },
        '"slots"',
        "its items take 2",
    ),
    ({"hp": 5, "hp_max": 3}, '"hp"', "above its maximum"),
    ({"strength": -2}, '"strength"', '"-2"'),
    ({"gold": -5}, '"gold"', '"-5"'),
]


@pytest.mark.parametrize(("more", "key", "said"), BROKEN_RULES)
def test_a_broken_rule_is_a_warning_that_points_at_the_value(check, more, key, said):
    text = saved(**more)
    assert len(check(text, "a.json").says("warning", line_of(key, text), said)["characters"]) == 1


def test_broken_rules_are_printed_whole_and_marked(cli, write):
    everything = {key: value for more, _, _ in BROKEN_RULES for key, value in more.items()}
    everything["items"] = BROKEN_RULES[0][0]["items"] + everything["items"]
    assert cli("build", write(saved(**everything), "a.json"), "--reference=none").exit_code == 0
    pdf = Pdf("output/a.pdf")
    assert (
        "Against the rules: The inventory takes 11 slots, and has only 10. A container or a pet "
        "holds too much. STR is below 0. HP is 5, above its maximum. Gold is below 0."
    ) in pdf.text()
    assert (pdf.text().count("Anvil"), pdf.lacks(["Nail Log -2 -5"]), pdf.faults()) == (5, [], [])


def test_the_characters_own_container_gives_the_slots(check):
    own = [{"id": 0, "name": "Main", "slots": 12}]
    read = check(saved(containers=own, items=[item("Nail")] * 11), "a.json").one
    assert (read["slots"], read["containers"]) == (12, [])


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (item("Cloud", "bulky", "petty"), {"petty": True, "bulky": False}),
        (item("Sloth-Tarp", "1 Armor"), {"armor": None, "note": "1 Armor, not in use"}),
        (item("Sloth-Tarp", "1 Armor", armor_active=True), {"armor": 1, "note": None}),
        (item("Cap", "bonus defense"), {"armor": 1, "note": None}),
        (item("Cap", "1 Armor", "bonus defense"), {"armor": 1, "note": None}),
        (item("Trap", "d6 STR"), {"damage": "d6", "note": "STR damage"}),
        (item("Scroll of Knock"), {"petty": False}),
    ],
)
def test_an_items_tags(check, theirs, ours):
    (read,) = check(saved(items=[theirs]), "a.json").one["inventory"]
    assert {key: read.get(key) for key in ours} == ours


def test_none_of_its_inner_words_reach_the_page(check, cli):
    mule = {"name": "Mule", "armor": 1, "items": [item("Barding", "1 Armor")]}
    mule["containers"] = [{"id": 0, "name": "Main", "slots": 4}]
    chest = {"id": 1, "name": "Chest", "slots": 6, "on_the_ground": True}
    export = saved(pets=[mule], containers=[chest], items=[item("Cap", "bonus defense")])
    (pet,) = check(export, "a.json").one["pets"]
    assert (pet["armor"], pet["slots"]) == (2, 4)
    cli("build", "a.json", "--reference=none")
    page = Pdf("output/a.pdf").text()
    wanted = ("+1 Armor", "1 of 4 slots", "Chest (on the ground)")
    assert [words for words in wanted if words not in page] == []
    assert [word for word in ("Main", "bonus", "on_the_ground", "true") if word in page] == []


def test_another_programs_json_gets_one_line(check):
    actor = {"name": "Io", "type": "character", "img": "a.svg", "system": {"hp": 3}, "items": []}
    check(json.dumps(actor | {"_stats": {}}), "a.json").says(
        "error", 1, "Kettlewright", "own format"
    )
