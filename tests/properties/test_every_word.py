"""Valid documents of every size and script: each word is visible, in the margins, over no other."""

import itertools
import random
import re
import warnings

import pytest
from PIL import Image
from samples import EFFORT, PAPERS, cairn, rollbard, texts

ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz",
    "WMQGHDOÆŒ",
    "ąćęłńóśźżčřůőğışßøþð",
    "ăâđêôơưạảấầễệốộớựỹ",
    "абвгдежзийклмнопрстуфхцчшщыюяЖЩЮ",
    "αβγδεζηθικλνξπρστυφχψωάέήΣΦΨ",
    "abc<>&\"'{}%#:;,.!?/=0123456789",
)
EMPHASIS = ("{}",) * 12 + ("**{}**", "*{}*", "_{}_", "***{}***")
BREAKS = (" ",) * 30 + ("\n", "\n\n", "\n- ", "\n  * ", "\n12. ", "\n## ")


class Author:
    """Numbers each word, so that no other can stand in for a lost one."""

    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), itertools.count()
        self.size = self.random.choice([1, 3, 8, 20, 60])

    def word(self):
        length = self.random.choice([2, 3, 4, 5, 6, 7, 9, 14] * 6 + [38])
        letters = self.random.choices(self.random.choice(ALPHABETS), k=length)
        return f"q{''.join(letters)}{next(self.numbers)}z"

    def text(self, scale=1.0, most=9000):
        count = int(self.random.expovariate(1 / (self.size * scale)))
        text = "".join(self.word() + self.random.choice(" " * 14 + "\n") for _ in range(count))
        return text[:most].strip()

    def prose(self, scale=1.0):
        """A text with Markdown's marks."""
        words = (self.random.choice(EMPHASIS).format(word) for word in self.text(scale).split())
        text = "".join(self.random.choice(BREAKS) + word for word in words)
        return re.sub(r"(?s)(.{9900}\S*).*", r"\1", text).strip()

    def table(self):
        width = self.random.randint(1, 7)
        rows = [[self.name().replace("\n", " ") for _ in range(width)] for _ in range(3)]
        return "".join(f"\n| {' | '.join(row)} |" for row in [rows[0], ["-"] * width, *rows[1:]])

    def shared_keys(self):
        details = {self.name(): self.text(0.2) for _ in range(self.random.randint(0, 4))}
        return {"pronouns": self.text(0.1, 150), "details": details, "portrait": self.picture()}

    def name(self):
        return f"{self.word()} {self.text(0.15, 150)}".strip()

    def some(self, make, most):
        return [make() for _ in range(self.random.randint(0, most))]

    def noted(self, **more):
        return {"name": self.name(), "note": self.prose(0.4), **more}

    def picture(self):
        Image.new("L", [self.random.randint(1, 90) for _ in "xy"], 200).save("face.png")
        return self.random.choice([None, "face.png"])

    def rollbard(self):
        return rollbard(
            self.name(),
            **{key: self.text(0.4) for key in ("concept", "player")},
            **self.shared_keys(),
            traits=self.some(lambda: self.noted(kind=self.text(0.1)), 10),
            inventory=self.some(
                lambda: self.noted(quantity=self.random.randrange(9999)), self.size
            ),
            notes=self.prose(4),
        )

    def cairn(self):
        def item():
            uses = self.random.choice([None, 1, 6, 12, 99])
            return self.noted(bulky=self.random.random() < 0.4, damage="d6+d6", uses=uses)

        prose = ("description", "traits", "bonds", "omens", "scars", "notes")
        return cairn(
            self.name(),
            **{key: self.text(0.3) for key in ("background", "player", "age")},
            **{key: self.prose() for key in prose},
            **self.shared_keys(),
            inventory=self.some(item, 4) + self.some(lambda: self.noted(petty=True), 4),
            containers=self.some(lambda: {"name": self.name(), "inventory": self.some(item, 4)}, 2),
            pets=self.some(lambda: {"name": self.name(), "notes": self.prose()}, 2),
            hirelings=self.some(lambda: {"name": self.name(), "hp": self.random.randrange(30)}, 1),
            current={"fatigue": self.random.randint(0, 1)},
        )

    def foes(self):
        game, key, values = self.random.choice(
            [
                ("cairn", "type", ["weak", "sweeping", None]),
                ("rollbard", "difficulty", ["medium", None]),
            ]
        )

        def foe():
            attacks = self.some(lambda: self.noted(**{key: self.random.choice(values)}), 5)
            own = {"attacks": attacks, "image": self.picture(), "count": self.random.randint(1, 2)}
            return {"name": self.name(), "notes": self.prose(2), **own}

        return {"game": game, "foes": [foe(), *self.some(foe, 5)]}

    def encounter(self):
        fight = self.foes() | {"encounter": self.name(), "notes": self.prose()}
        for attack in (attack for foe in fight["foes"] for attack in foe["attacks"]):
            attack.update({"damage": "d6+d6"} if fight["game"] == "cairn" else {})
        return fight

    def items(self):
        game, key = self.random.choice([("cairn", "uses"), ("rollbard", "quantity")])

        def item():
            own = {key: self.random.choice([None, 0, 5, 24, 99]), "image": self.picture()}
            return {"name": self.name(), "note": self.prose(2), **own}

        return {"game": game, "items": [item(), *self.some(item, 5)]}

    def handout(self):
        text = f"{self.word()} {self.text(1, 900)}\n{self.table()}\n\n{self.prose(5)}"
        text = re.sub(r"(?s)(.{9900}\S*).*", r"\1", text)
        return {"handout": self.name(), "text": text, "image": self.picture()}

    def prop(self):
        handout = self.handout() | {
            "style": self.random.choice(["letter", "poster", "page", "map"])
        }
        if self.random.random() < 0.5:
            handout["text"] = f"{self.word()} {self.prose()}"
        return handout | ({"image": "face.png"} if handout["style"] == "map" else {})

    def label(self, most):
        """A hack's names are short, and have no comma."""
        letters = self.random.choices(self.random.choice(ALPHABETS[:-1]), k=most)
        number = "".join(chr(ord("a") + int(digit)) for digit in str(next(self.numbers)))
        return f"q{number}z{''.join(letters)}"[: self.random.randint(5, most)]

    def hack(self):
        def names(most):
            return self.some(lambda: self.label(self.random.choice([8, 14, 28])), most)

        words = self.random.sample(["hp", "armor", "gold"], self.random.randint(0, 3))
        groups = {self.label(12): self.random.randint(1, 4) for _ in range(3)}
        return {
            "hack": self.label(48),
            "attributes": {
                self.label(12): self.label(28) for _ in range(self.random.randint(3, 4))
            },
            "words": {key: self.label(20) for key in words},
            "slots": self.random.choice([groups, self.random.randint(1, 20), "none"]),
            **{key: names(5) for key in ("numbers", "pools", "conditions", "details")},
            "sections": names(10),
            "rules": self.random.choice([None, "cairn", f"{self.word()} qqz {self.prose(4)}"]),
            "credit": self.text(0.5, 200),
        }


def without_marks(text):
    """Each of the author's words starts with q, so all else is a mark."""
    return " ".join(word.strip("*_") for word in text.split() if word.strip("*_")[:1] == "q")


@pytest.mark.parametrize("seed", range(2 * EFFORT))
@pytest.mark.parametrize(
    "kind", ["rollbard", "cairn", "foes", "encounter", "items", "handout", "prop"]
)
def test_every_word_is_printed(printed, kind, seed):
    author = Author(f"{kind} {seed}")
    document = getattr(author, kind)()
    party = []
    if kind == "encounter":
        make = cairn if document["game"] == "cairn" else rollbard
        party = [make(author.name()) for _ in range(seed % 8)]
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        pdf = printed(
            [document, *party],
            paper=author.random.choice(PAPERS),
            variant=author.random.choice(["simple", "active"]),
            party=seed % 3 == 0,
            large_print=seed % 2 == 1,
            reference="none",
        )
    expected = ("extra page", "no attack type", "too wide for its place")
    assert [w for w in map(str, warned) if not any(words in w for words in expected)] == []
    typed = [*texts(document), *document.get("details", ())]
    assert pdf.lacks(map(without_marks, typed)) == []
    assert [mark for mark in ("*", "_", "|") if mark in str(pdf.text())] == []
    assert pdf.faults() == []


@pytest.mark.parametrize("seed", range(4 * EFFORT))
def test_every_word_of_a_hack_is_printed(printed, write, seed):
    author = Author(f"hack {seed}")
    hack = author.hack()
    character = {
        "game": write(hack, "hack.yaml").name,
        "name": author.name(),
        "stats": dict.fromkeys(hack["attributes"], 18),
        "hp": 4,
        **dict.fromkeys(hack["numbers"] + hack["pools"], 12),
        **{name: author.text(0.2) for name in hack["details"]},
        **{name: author.prose() for name in hack["sections"]},
    }
    labels = [*hack["attributes"], *(hack["slots"] if isinstance(hack["slots"], dict) else ())]
    others = hack | {"sections": None}  # An empty section gives way to the text of another.
    for document, more in ((hack, labels + hack["sections"]), (character, labels)):
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*extra page")
            pdf = printed(document, paper=PAPERS[seed % 2], large_print=seed % 4 == 3)
        assert pdf.lacks(map(without_marks, [*texts([others, document]), *more])) == []
        assert pdf.faults() == []
