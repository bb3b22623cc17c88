"""Serving web/dist on loopback, and opening it in Chromium."""

import base64
import json
import shutil
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Playwright

DIST = Path(__file__).resolve().parents[2] / "web" / "dist"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serve() -> Iterator[str]:
    """Yields the site's address. It is in a folder, as on most static hosts."""
    if not (DIST / "edge20.wasm").exists():
        raise FileNotFoundError("web/dist is not built; run web/build")
    handler = partial(QuietHandler, directory=str(DIST.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/dist/"
        finally:
            server.shutdown()


def launch(playwright: Playwright) -> Browser:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        raise FileNotFoundError("there is no chromium on PATH")
    return playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


def link(state: object, version: int = 1) -> str:
    """A link written from the documented format, without the page's own code."""
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(state).encode()))
    return f"#v{version}.{packed.decode().rstrip('=')}"
