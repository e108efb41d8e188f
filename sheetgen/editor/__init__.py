"""Serve `sheetgen edit`, a front in the browser on a folder of ordinary files.

`routes/` takes the requests that `guard` lets in. `listing` lists the folder, `views` and `forms`
show a document, and `imports` an import. `folder` makes every write. `engine` has the one thread
for layout, where `runs` take turns with `previews`. The browser starts at static/main.js.
"""
