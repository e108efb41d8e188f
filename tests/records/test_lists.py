import pytest
from samples import WREN

QUICK, SLY = {"name": "Quick"}, {"name": "Sly", "note": "Very"}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", []),
        ("[]", []),
        ("Quick", [QUICK]),
        ("\n- Quick\n-\n- ''", [QUICK]),
        ("\n- Sly: Very\n- Quick:", [SLY, QUICK]),
        ("\n  Sly: Very\n  Quick:", [SLY, QUICK]),
        ("{Name: Sly, NOTE: Very}", [SLY]),
        ("\n- Sly:\n    note: Very", [SLY]),
        ("\n- Kind: Helps anyone", [{"name": "Kind", "note": "Helps anyone"}]),
        ("\n- Charm (pick one: sleep)", [{"name": "Charm (pick one: sleep)"}]),
    ],
)
def test_the_forms_of_a_list(check, typed, read):
    assert check(f"{WREN}traits: {typed}").one["traits"] == read


def test_a_comma_in_a_long_form_is_explained(check):
    check(WREN + "traits: [{name: Axe, note: Old, but sharp}]").says(
        "error", 3, "but sharp", "quotes"
    )


def test_notes_may_be_a_list_of_lines(check):
    assert check(WREN + "notes:\n- one\n- two").one["notes"] == "one\ntwo"
