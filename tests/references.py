"""Checking a reference page against numbers that are written out in a test."""

import re

from pdfs import Text


def unpinned(text, facts):
    """The facts that the page lacks, and then the numbers on it that are in no fact."""
    facts = [" ".join(line.split()) for line in facts.splitlines() if line.strip()]
    missing = [fact for fact in facts if fact not in Text(text)]
    for fact in sorted(facts, key=len, reverse=True):
        text = text.replace(fact, "|")
    return missing + re.findall(r".{0,20}[0-9].{0,20}", text)
