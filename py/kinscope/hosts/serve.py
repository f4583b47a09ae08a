"""A server on this computer for the site and, at most, one family tree file."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import unquote

from kinscope.hosts.site import SiteError, require_built, require_readable, with_tree

HOST = "127.0.0.1"

# Not `mimetypes`: it follows the system's settings, and a browser refuses scripts of the wrong type.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_BYTES = "application/octet-stream"
_FOR_EVER = "max-age=31536000, immutable"  # for assets, whose paths change with their content


class Answer(NamedTuple):
    body: BinaryIO
    content_type: str
    caching: str

    @classmethod
    def private(cls, body: BinaryIO, content_type: str = _BYTES) -> "Answer":
        return cls(body, content_type, "no-store")


class SiteServer(ThreadingHTTPServer):
    """Listens from the moment it is made. Port 0 means any free port. A `folder` ends with a slash."""

    allow_reuse_address = os.name != "nt"  # on Windows, reuse would take over a port that is in use
    request_queue_size = 64

    def __init__(self, site: Path, tree: Path | None, port: int, folder: str = "") -> None:
        require_built(site)
        if tree is not None:
            require_readable(tree)
        self.site = site.resolve()
        self.tree, self.folder = tree, folder
        # A new path for each run, so that no cache can answer with an earlier file.
        self.tree_path = f"tree/{secrets.token_urlsafe()}"
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            reason = (
                "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
            )
            raise PortError(f"Port {port} {reason}. Choose another with --port.") from error

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/{self.folder}"

    def answer(self, path: str, query: str) -> Answer:
        """For a path within the site. Raises OSError or ValueError if there is nothing there."""
        site = self.site
        if "\\" in path:  # on Windows it could name another computer
            raise FileNotFoundError(path)
        if self.tree and path == self.tree_path:
            return Answer.private(self.tree.open("rb"))
        file = site.joinpath(*path.split("/"), "" if path.rpartition("/")[2] else "index.html").resolve()
        if not file.is_relative_to(site):
            raise FileNotFoundError(path)
        content_type = _TYPES.get(file.suffix, _BYTES)
        if file.samefile(site / "index.html") and (page := self.page(file.read_text("utf-8"), query)):
            return Answer.private(BytesIO(page.encode()), content_type)
        caching = _FOR_EVER if file.is_relative_to(site / "assets") else "no-cache"
        return Answer(file.open("rb"), content_type, caching)

    def page(self, html: str, query: str) -> str | None:
        """None leaves it as it was built."""
        return with_tree(html, self.tree_path, self.tree.name) if self.tree else None


class PortError(SiteError):
    pass


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        if not self._is_for_own_host():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open it at {HOST} instead")
            return
        try:
            body, content_type, caching = self._answer()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        with body, suppress(ConnectionError):  # a browser may leave in the middle of a download
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(body.seek(0, os.SEEK_END)))
            self.send_header("Cache-Control", caching)
            self.send_header("X-Content-Type-Options", "nosniff")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.send_header("Referrer-Policy", "no-referrer")
            self.end_headers()
            if self.command == "GET":
                body.seek(0)
                shutil.copyfileobj(body, self.wfile)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _is_for_own_host(self) -> bool:
        """Another site can point its own name at this computer; it must not get the tree that way."""
        name, _, port = self.headers.get("Host", "").lower().partition(":")
        return name in {HOST, "localhost"} and (port or "80") == str(self.server.server_port)

    def _answer(self) -> Answer:
        path, _, query = self.path.partition("?")
        start = f"/{self.server.folder}"
        if not path.startswith(start):
            raise FileNotFoundError(path)
        return self.server.answer(unquote(path.removeprefix(start)), query)

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002 - the base class names it
        """Requests are not worth a line in the user's terminal."""
