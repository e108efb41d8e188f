"""Turn other people's material into YAML files, and keep those up to date with it.

`drafts` reads a source, through `forms/` or `adventures/`. `origins` finds what it said last time,
`deliveries` each document's file, and `merging` what has to change there. `planning` does all that
in memory, and `played/` the same for a played sheet, so that a front can show it before it writes.
"""
