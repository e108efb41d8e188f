"""Put what a character carries into their numbered slots."""

from collections.abc import Sequence
from itertools import count, islice, pairwise

from sheetgen.core.words import fold
from sheetgen.games.cairn.terms import Terms


def numbers_for(loads: Sequence[tuple[int, str]], terms: Terms, slots: int) -> list[list[int]]:
    """Return the slots of each load, which has its size and perhaps its group's name.

    Those that name a group go first. The others fill the last group first, so that rations land
    in the pack and not in a hand. None lies across two groups, unless no group has room for it.

    >>> terms = Terms(slot_groups=(("Hands", 2), ("Pack", 3)))
    >>> numbers_for([(1, ""), (1, "hands"), (2, ""), (1, "")], terms, 5)
    [[3], [1], [4, 5], [2]]
    """
    starts = terms.group_starts or {1: ""}
    free = {
        fold(starts[first]): list(range(first, min(end, slots + 1)))
        for first, end in pairwise([*starts, slots + 1])
    }
    beyond = count(slots + 1)
    numbers: list[list[int]] = [[] for _ in loads]
    for index in sorted(range(len(loads)), key=lambda index: not loads[index][1]):
        size, name = loads[index]
        groups = [free.get(fold(name), []), *reversed(free.values())]
        for group in [*(each for each in groups if len(each) >= size), *groups]:
            while group and len(numbers[index]) < size:
                numbers[index].append(group.pop(0))
        numbers[index] += islice(beyond, size - len(numbers[index]))
    return list(map(sorted, numbers))
