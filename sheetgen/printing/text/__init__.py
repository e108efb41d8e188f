"""The user's free text: from Markdown to styled runs, cutting those, and setting them as HTML."""
