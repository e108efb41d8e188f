"""Random rounds of edits by the user, changes at the source, and imports."""

import shutil
from pathlib import Path
from random import Random

import pytest
import yaml
from exports import as_csv
from samples import EFFORT

GEAR = ["Rope", "Lamp", "Pike (d10)", "Chalk", "Net"]


class Book:
    """Holds a source as entries by name, and reads and edits their files in the same form."""

    file = "fen.md"
    keys = ("statline", "notes")

    def value(self, key, random):
        number = random.randint(1, 99)
        statline = f"{number} HP, 9 STR, {random.choice(['bite', 'claw', 'kick'])} (d6)"
        return statline if key == "statline" else random.choice(["", f"Has {number} teeth."])

    def text(self, entries):
        foes = (f"### {name}\n{x['statline']}\n\n{x['notes']}\n" for name, x in entries.items())
        return "\n".join(foes)

    def read(self, folder):
        return {foe["name"]: foe for foe in load(folder / "fen-foes.yaml")["foes"]}

    def change(self, folder, name, values):
        document = load(folder / "fen-foes.yaml")
        foes = (values if foe["name"] == name else foe for foe in document["foes"])
        save(folder / "fen-foes.yaml", document | {"foes": list(filter(None, foes))})


class Form:
    file = "answers.csv"
    keys = ("table", "hp", "background", "inventory")

    def value(self, key, random):
        if key == "inventory":
            return random.sample(GEAR, random.randint(0, 3))
        return (
            random.choice(["", "Smith", "Cook"])
            if key == "background"
            else str(random.randint(1, 9))
        )

    def text(self, entries):
        rows = [
            [
                "Player",
                "Character name",
                "STR",
                "DEX",
                "WIL",
                "Table",
                "HP",
                "Background",
                "Inventory",
            ]
        ]
        for name, values in entries.items():
            *others, gear = values.values()
            rows.append([name, f"Sir {name}", "9", "9", "9", *others, "; ".join(gear)])
        return as_csv(rows)

    def read(self, folder):
        return {each["player"]: each for each in map(load, folder.glob("*.yaml"))}

    def change(self, folder, name, values):
        path = folder / f"{name.lower()}.yaml"
        save(path, values) if values else path.unlink()


def load(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def save(path, document):
    path.write_text(yaml.safe_dump(document, sort_keys=False), "utf-8")


def stored(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def change_at_the_source(source, entries, random, number):
    for name in random.sample(list(entries), 2):
        key = random.choice(source.keys)
        entries[name][key] = source.value(key, random)
    if random.random() < 0.5:
        del entries[random.choice(list(entries)[1:])]
    entries[f"Newt{number}"] = {key: source.value(key, random) for key in source.keys}


@pytest.mark.parametrize("seed", range(8 * EFFORT))
@pytest.mark.parametrize("source", [Book(), Form()], ids=["book", "form"])
def test_no_edit_is_lost_and_nothing_deleted_returns(cli, write, source, seed):
    random, mine, untouched = Random(seed), Path("mine"), Path("untouched")
    entries = {f"Eel{n}": {key: source.value(key, random) for key in source.keys} for n in range(6)}
    edits, deleted = {}, set()

    def bring(folder):
        result = cli("import", write(source.text(entries), source.file), "-o", folder, "--update")
        assert result.exit_code == 0, result.stderr

    for number in range(5):
        bring(mine)
        once = stored(mine)
        bring(mine)
        assert stored(mine) == once
        found = source.read(mine)
        assert deleted.isdisjoint(found)
        assert {(name, key): found[name][key] for name, key in edits} == edits
        for name in entries.keys() - deleted:
            for key in (key for key in source.keys if (name, key) not in edits):
                assert sorted(found[name].get(key, "")) == sorted(entries[name][key])

        bring(untouched)
        bring(fresh := Path("fresh"))
        left = stored(fresh)
        del left[".sheetgen-imports.json"]
        assert left.items() <= stored(untouched).items()
        shutil.rmtree(fresh)

        name, gone = random.sample(sorted(found), 2)
        key = random.choice(source.keys[:3])
        edits[name, key] = f"{100 + number} HP" if key == "statline" else str(20 + number)
        source.change(mine, name, found[name] | {key: edits[name, key]})
        if random.random() < 0.5 and all(gone != name for name, _ in edits):
            deleted.add(gone)
            source.change(mine, gone, None)
        change_at_the_source(source, entries, random, number)
