"""Read a sheet that was played on a tablet back into its character's file.

`fields` reads the PDF. `rollbard` and `cairn` say which field is which key, `sheet` finds what
the player changed, and `applying` makes those changes as the editor would.
"""
