"""Keep the editor closed to other people on this computer, and to other sites."""

import secrets
from dataclasses import dataclass, field

from flask import Request, Response

from sheetgen.editor.paths import Refused

_OUR_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
# A page in the HTML format carries its styles, fonts and pictures. It runs no script.
PRINTED_PAGE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


@dataclass
class Guard:
    """Admits only requests whose path starts with the token.

    A cookie would not do, since it would go to other ports' servers too.
    """

    port: int
    token: str = field(default_factory=secrets.token_urlsafe)
    # Others can see the command that opens a browser, so that gets a token which works once.
    _tickets: set[str] = field(default_factory=set)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}/{self.token}/"

    def address_for_a_browser(self) -> str:
        """Make an address that leads to the editor the first time only."""
        ticket = secrets.token_urlsafe()
        self._tickets.add(ticket)
        return f"http://127.0.0.1:{self.port}/{ticket}/"

    def admit(self, request: Request) -> bool:
        """Return True if it has a ticket. Raise Refused if the request is not ours."""
        hosts = (f"127.0.0.1:{self.port}", f"localhost:{self.port}")
        if request.headers.get("Host") not in hosts:
            raise Refused("the editor answers only at the address that it printed", 403)
        own = f"http://{request.headers['Host']}"
        is_from_us = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if not is_from_us or request.headers.get("Origin", own) != own:
            raise Refused("the editor takes no requests from other sites", 403)
        given = request.path.split("/")[1].encode()
        for ticket in list(self._tickets):
            if secrets.compare_digest(given, ticket.encode()):
                self._tickets.discard(ticket)
                return True
        if not secrets.compare_digest(given, self.token.encode()):
            raise Refused("the editor has been started again; use its new tab or address", 401)
        return False


def harden(response: Response) -> Response:
    """Add the headers that every answer has."""
    if response.mimetype != "application/pdf":  # Safari would hold its own viewer to the policy.
        response.headers.setdefault("Content-Security-Policy", _OUR_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
