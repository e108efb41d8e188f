"""Valid documents of every size and script: each word is visible, in the margins, over no other."""

import itertools
import random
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
    "abc<>&\"'{}%#:;,.!?/*=0123456789",
)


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

    def name(self):
        return f"{self.word()} {self.text(0.15, 150)}".strip()

    def some(self, make, most):
        return [make() for _ in range(self.random.randint(0, most))]

    def noted(self, **more):
        return {"name": self.name(), "note": self.text(0.4), **more}

    def picture(self):
        Image.new("L", [self.random.randint(1, 90) for _ in "xy"], 200).save("face.png")
        return self.random.choice([None, "face.png"])

    def rollbard(self):
        return rollbard(
            self.name(),
            **{key: self.text(0.4) for key in ("concept", "player")},
            portrait=self.picture(),
            traits=self.some(lambda: self.noted(kind=self.text(0.1)), 10),
            inventory=self.some(
                lambda: self.noted(quantity=self.random.randrange(9999)), self.size
            ),
            notes=self.text(4),
        )

    def cairn(self):
        def item():
            return self.noted(bulky=self.random.random() < 0.4, damage="d6+d6", uses=12)

        prose = ("description", "traits", "bonds", "omens", "scars", "notes")
        return cairn(
            self.name(),
            **{key: self.text(0.3) for key in ("background", "player", "age")},
            **{key: self.text() for key in prose},
            portrait=self.picture(),
            inventory=self.some(item, 4) + self.some(lambda: self.noted(petty=True), 4),
            containers=self.some(lambda: {"name": self.name(), "inventory": self.some(item, 4)}, 2),
            pets=self.some(lambda: {"name": self.name(), "notes": self.text()}, 2),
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
            return {"name": self.name(), "notes": self.text(2), "attacks": attacks}

        return {"game": game, "foes": [foe(), *self.some(foe, 5)]}

    def handout(self):
        return {"handout": self.name(), "text": self.word() + self.text(6), "image": self.picture()}


@pytest.mark.parametrize("seed", range(3 * EFFORT))
@pytest.mark.parametrize("kind", ["rollbard", "cairn", "foes", "handout"])
def test_every_word_is_printed(printed, kind, seed):
    author = Author(f"{kind} {seed}")
    document = getattr(author, kind)()
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        pdf = printed(
            document,
            paper=author.random.choice(PAPERS),
            variant=author.random.choice(["simple", "active"]),
            party=seed % 3 == 0,
            reference="none",
        )
    expected = ("extra page", "no attack type")
    assert [w for w in map(str, warned) if not any(words in w for words in expected)] == []
    assert pdf.lacks(texts(document)) == []
    assert pdf.faults() == []
