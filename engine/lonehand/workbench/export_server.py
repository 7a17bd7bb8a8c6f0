"""Serving an exported site to this machine alone, to try it."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from lonehand.workbench.export_folder import INDEX, Files, NotExported

HOST = "127.0.0.1"
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
"""Python's own table takes its types from the Windows registry, where `.js` may be plain text."""


def server_of(files: Files, port: int) -> ThreadingHTTPServer:
    """It has just these files, and reads none from the disk. Raises `NotExported`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or INDEX
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", MEDIA_TYPES[PurePosixPath(name).suffix])
            self.send_header("Content-Length", str(len(files[name])))
            self.send_header("Cache-Control", "no-cache")
            with suppress(ConnectionError):  # The page was closed or reloaded.
                self.end_headers()
                self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            pass

    try:
        return ThreadingHTTPServer((HOST, port), Handler)
    except OSError as error:
        raise NotExported(f"Port {port} cannot be used: {error.strerror}. Give another --port.") from None
