import json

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
        2,
        15,
    )
    assert (read["stats"], read["hp"]) == ({"str": 12, "dex": 9, "wil": 11}, 4)
    assert read["current"] == {"hp": 0, "str": 7, "fatigue": 1, "deprived": True}
    assert read["description"] == "Two in one coat.\nIt's tight <sigh>"
    assert read["notes"] == "Dead.\nWho is on top? They take turns.\nOwes the tailor."
    assert {i["name"]: i.get("note") for i in read["inventory"]} == {
        "Mail": None,
        "Helm": "1 Armor, not in use",
        "Forks": "bonus defense; Stolen",
        "Wand": "1 of 3 charges",
        "Soap": "5 uses when full",
        "Carrying Barrow": None,
    }
    assert [(c["name"], c["inventory"][0]["name"]) for c in read["containers"]] == [
        ("Barrow", "Spare shield"),
        ("Elsewhere", "Lost sock"),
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
