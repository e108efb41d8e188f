"""Read a sheet that was played on a tablet back into its character's file.

`fields` reads the PDF, and `owners` finds whose each sheet is. `rollbard` and `cairn` say which
field is which key, `sheet` finds what the player changed, and `applying` makes those changes.
"""
