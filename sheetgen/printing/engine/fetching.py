"""Let a page load our fonts, and data that is already inlined, but no file and no network."""

import base64
import re
from typing import Any

from weasyprint.urls import URLFetcher, URLFetcherResponse

from sheetgen.printing import fonts

FONT_URLS = {name: f"font:{name}" for name in fonts.FACES}
# Relative addresses need something to resolve against, to reach the fetcher and be refused.
BASE_URL = "file:///"


class OwnAssets(URLFetcher):  # type: ignore[misc]
    def fetch(self, url: str, headers: object = None) -> Any:
        """Return a font or inlined data. Else raise ValueError, which WeasyPrint logs."""
        if url in FONT_URLS.values():
            return URLFetcherResponse(url, fonts.font_file(url.removeprefix("font:")))
        if inline := re.match(r"data:([\w.+/-]+);base64,", url):
            data = base64.b64decode(url[inline.end() :])
            return URLFetcherResponse(url, data, {"Content-Type": inline[1]})
        raise ValueError("styles and templates cannot load files; inline it as a base64 data: URL")
