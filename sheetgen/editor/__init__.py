"""Serve `sheetgen edit`, a front in the browser on a folder of ordinary files."""
