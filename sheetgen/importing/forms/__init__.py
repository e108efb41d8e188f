"""Read people's answers to a sign-up form, or any roster, and leave out what may be private.

The roster reader does the reading. This maps questions to keys for it (`questions`, `claims`),
sets aside the rows whose cells have moved (`slips`), and cleans the others (`answers`).
A cell that no claim holds reaches no file and no message.
"""
