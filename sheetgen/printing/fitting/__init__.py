"""Fit the user's text to a page, judged by how it was really laid out.

There are two ways. On a page of fixed height, the text stands in zones, which give way step by step
(zones.py, and story.py for free text). Anything else is tried in several looks, and the largest
that fits is kept (trials.py). Templates reach both through the `Fit` in fit.py.
"""
