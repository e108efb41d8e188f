"""This package reads the user's Markdown as styled spans, cuts those, and sets them as HTML."""
