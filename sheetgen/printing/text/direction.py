"""Find which way a text runs."""

import unicodedata


def is_right_to_left(text: str) -> bool:
    """Go by the first letter, which is Unicode's rule for a paragraph (UAX 9, P2)."""
    if text.isascii():
        return False
    classes = map(unicodedata.bidirectional, text)
    return next((each for each in classes if each in ("L", "R", "AL")), "L") != "L"
