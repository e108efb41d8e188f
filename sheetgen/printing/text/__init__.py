"""The user's free text: from Markdown to styled spans, cutting those, and setting them as HTML."""
