"""Read a roster: a table with a row for each character, whose headings are keys.

`reader` finds each sheet's header (`header`), in which each heading makes a claim to a column of
some game (`columns`). `column_map` settles those claims, and `rows` makes each row's keys.
"""
