import pytest


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Sandbag (easy)", {"name": "Sandbag", "difficulty": "easy"}),
        ("Glare (5+, spirit)", {"name": "Glare", "difficulty": "medium", "defend_with": "spirit"}),
        ("Kick (Hard 7+, twice)", {"name": "Kick", "difficulty": "hard", "note": "twice"}),
        ({"Hymn": "hard vs Grace"}, {"name": "Hymn", "difficulty": "hard", "defend_with": "grace"}),
        ("Dart (hard to see)", {"name": "Dart (hard to see)"}),
        ({"Dart": "hard to see"}, {"name": "Dart", "note": "hard to see"}),
    ],
)
def test_the_short_form_of_an_attack(check, typed, read):
    assert check({"foes": [{"name": "Moth", "attacks": [typed]}]}).one["attacks"] == [read]


@pytest.mark.parametrize("typed", ["Glare (4+)", "Glare (meduim)", "Glare (easy, 7+)"])
def test_what_only_looks_like_a_difficulty_is_kept_with_a_warning(check, typed):
    read = check({"foes": [{"name": "Moth", "attacks": [typed]}]}).says(
        "warning", 4, "easy, medium"
    )
    assert typed[-3:-1] in str(read["foes"])
