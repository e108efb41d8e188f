"""Change one value of a YAML file, and leave every other byte as it is.

A library that loads and dumps would rewrite what was not touched: `+1` as `1`, CRLF as LF. So new
text is spliced in at the parser's positions. Each change is tried in several spellings, from the
most natural down, and is kept only if the file then parses to exactly what was meant.
"""
