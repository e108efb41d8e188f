"""Fit the user's text to a page, judged by how it was really laid out.

There are two ways. On a page of fixed height, the text stands in zones, which give way step by step
(zones.py, and story.py for free text). Anything else is tried in several looks, and the largest
that fits is kept (trials.py). Templates reach both through the `Fit` in fit.py.

A template opens a zone with `m.zone`, and fills it through `m.words`, `lists.entries` and
`lists.story`. The story tightens only if that may save a page. Failing that, its longest passages
go whole to continued.html, as does what is left of the lists.

A browser measures nothing for us, so with `--format html` a page grows, and gets a middling look.
Large print has its own templates, in the `flowing/` folders, which are one column over any number
of pages. They also take over when the user's styles make words collide. A page that has none then
gets styles/unfixed.css.
"""
