"""Documents to HTML, pages and PDF bytes. Knows no particular game."""
