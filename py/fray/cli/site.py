"""Serves the built site (`fray`) or copies it out for a web host (`fray export DIR`)."""

import argparse
import errno
import os
import shutil
import socket
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePath
from typing import Any

# Saves belong to the address that made them, so the port is fixed.
DEFAULT_PORT = 8420
LOOPBACK = "127.0.0.1"

FILE_LIST = "fray-files.txt"
"""Names every file of a built site, which tells them from anything else in the same folder."""

MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

NOT_BUILT = "There is no built site in {}. Run 'make site' first."


def media_type(path: str | os.PathLike[str]) -> str:
    return MEDIA_TYPES.get(PurePath(path).suffix, "application/octet-stream")


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves a folder quietly, with media types that do not depend on the system's tables."""

    cache_control = "no-cache"

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return media_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # The browser left in mid-download.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for every script at once.
    allow_reuse_address = os.name != "nt"  # On Windows this would share a port that is taken.

    def __init__(
        self,
        folder: Path,
        host: str = LOOPBACK,
        port: int = 0,
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.url_host = f"[{host}]" if ":" in host else host
        super().__init__((host, port), partial(handler, directory=str(folder)))

    @property
    def url(self) -> str:
        return f"http://{self.url_host}:{self.server_port}/"


def serve_by_default(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default=LOOPBACK, help="address to serve on (%(default)s)")
    parser.add_argument("--port", default=DEFAULT_PORT, type=_port, help="port (%(default)s)")
    parser.add_argument(
        "--site", default=_built_site(), type=Path, metavar="DIR", help="use another built site"
    )
    parser.set_defaults(run=serve)


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("export", help="write the static site into a folder")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.set_defaults(run=export)


def serve(arguments: argparse.Namespace) -> int:
    if not _listed_files(arguments.site):
        return _refuse(NOT_BUILT.format(arguments.site))
    try:
        server = SiteServer(arguments.site, arguments.host, arguments.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return _refuse(
                f"Port {arguments.port} is already in use, perhaps by Fray. Stop what is using it "
                "or choose another with --port. Each port has its own saved fights."
            )
        return _refuse(f"Cannot serve on {arguments.host}:{arguments.port}: {error.strerror}.")
    with server, suppress(KeyboardInterrupt):
        print(f"Fray is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0


def export(arguments: argparse.Namespace) -> int:
    """Copies the site, replacing an earlier export and leaving every other file alone."""
    site, folder = arguments.site, arguments.folder
    files = _listed_files(site)
    if not files:
        return _refuse(NOT_BUILT.format(site))
    try:
        earlier = _listed_files(folder)
        if clashes := sorted(name for name in files - earlier if os.path.lexists(folder / name)):
            return _refuse(f"{folder / clashes[0]} is not Fray's to replace. Nothing was written.")
        # The list goes first, so that an export cut short can be run again.
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_LIST).write_text("\n".join(files | earlier), encoding="utf-8")
        for name in sorted(files, key=lambda name: (name == FILE_LIST, "/" not in name)):
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(site / name, folder / name)
        for name in earlier - files:
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):
                (folder / name).parent.rmdir()
    except OSError as error:
        return _refuse(f"Cannot write to {folder}: {error.strerror or error}.")
    print(f"Wrote Fray to {folder}. Any static web host can serve it.")
    return 0


def _built_site() -> Path:
    """The site that the wheel carries or, in a checkout, dist/."""
    package = Path(__file__).resolve().parent.parent
    return package / "site" if (package / "site").is_dir() else package.parent.parent / "dist"


def _listed_files(folder: Path) -> set[str]:
    if not (folder / FILE_LIST).is_file():
        return set()
    names = (folder / FILE_LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return 1
