"""Running the editor and a browser, for the tests, the benchmark and the README's picture."""

import os
import subprocess
import sys
from contextlib import contextmanager

from bootstrap import find_chromium
from playwright.sync_api import sync_playwright


class Server:
    """`sheetgen edit`, in a process of its own."""

    def __init__(self, path, *options, **environment):
        command = [sys.executable, "-m", "sheetgen", "edit", path, "--no-browser", *options]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | environment,
        )
        self.address = self.process.stdout.readline().strip()

    def stop(self):
        """Returns what it said on stderr."""
        self.process.terminate()
        return self.process.communicate(timeout=60)[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def chromium():
    """The system's own."""
    path = find_chromium()
    if not path:
        raise RuntimeError("there is no Chromium here; `make chromium` installs it")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser
