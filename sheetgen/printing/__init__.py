"""This package turns documents into HTML, pages and PDF bytes. It knows no particular game."""
