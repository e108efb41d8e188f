"""Turn documents into HTML, pages and PDF bytes, knowing no particular game."""
