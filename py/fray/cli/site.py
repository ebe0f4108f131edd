"""Serves the built site (`fray`) or copies it out for a web host (`fray export DIR`)."""

import argparse
import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from fray.cli.server import LOOPBACK, SiteServer, greeting
from fray.errors import FrayError, require

# Saves belong to the address that made them, so the port is fixed.
DEFAULT_PORT = 8420

FILE_LIST = "fray-files.txt"
"""Names every file of a built site, which tells them from anything else in the same folder."""

NOT_BUILT = "There is no built site in {}. Run 'make site' first."
UNTOUCHED = "Nothing was written."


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
    site, host, port = arguments.site, arguments.host, arguments.port
    require((site / FILE_LIST).is_file(), NOT_BUILT.format(site))
    try:
        server = SiteServer(site, host, port)
    except OSError as error:
        require(
            error.errno != errno.EADDRINUSE,
            f"Port {port} is already in use, perhaps by Fray. Stop what is using it "
            "or choose another with --port. Each port has its own saved fights.",
        )
        raise FrayError(f"Cannot serve on {host}:{port}: {error.strerror}.") from None
    with server, suppress(KeyboardInterrupt):
        print(greeting(host, server.server_port), flush=True)
        server.serve_forever()
    return 0


def export(arguments: argparse.Namespace) -> int:
    """Copy the site to a folder, replacing an earlier export and leaving other files alone."""
    site, folder = arguments.site, arguments.folder
    try:
        files = _listed_files(site)
        require(files, NOT_BUILT.format(site))
        for path in (site / name for name in sorted(files)):
            require(path.is_file(), f"{path} is missing. Build or install Fray again.")
        earlier = _listed_files(folder)
        for path in (folder / name for name in sorted(files - earlier)):
            require(not os.path.lexists(path), f"{path} is not Fray's to replace. {UNTOUCHED}")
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
        raise FrayError(f"Cannot write to {folder}: {error.strerror or error}.") from None
    print(f"Wrote Fray to {folder}. Any static web host can serve it.")
    return 0


def _built_site() -> Path:
    """Find the built site: the one that the wheel carries or, in a checkout, dist/."""
    package = Path(__file__).resolve().parent.parent
    return package / "site" if (package / "site").is_dir() else package.parent.parent / "dist"


def _listed_files(folder: Path) -> set[str]:
    if not (folder / FILE_LIST).is_file():
        return set()
    with suppress(OSError, RuntimeError, ValueError):  # Unreadable, a loop of links, or not text.
        names = (folder / FILE_LIST).read_text(encoding="utf-8").splitlines()
        if all(name.isprintable() for name in names):
            inside = (n for n in names if folder.resolve() in (folder / n).resolve().parents)
            return {name for name in inside if not (folder / name).is_dir()}
    damaged = f"{folder / FILE_LIST} is damaged, so Fray cannot tell which files there are its own."
    raise FrayError(f"{damaged} {UNTOUCHED}")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
