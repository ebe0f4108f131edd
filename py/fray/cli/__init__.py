"""The `fray` command. With no subcommand it serves the app."""

import argparse
import sys
from collections.abc import Sequence
from importlib import metadata

from fray.cli import odds, read, site
from fray.errors import FrayError

# Each has register(subparsers), which adds its parser and sets `run`: arguments to exit status.
SUBCOMMANDS = (site, read, odds)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="fray",
        description="A combat companion for Advanced Fighting Fantasy and Swords & Wizardry. "
        "With no command, serves the app.",
    )
    parser.add_argument("--version", action="version", version=f"fray {_version()}")
    site.serve_by_default(parser)
    subparsers = parser.add_subparsers(title="commands", metavar="[COMMAND]", prog="fray")
    for module in SUBCOMMANDS:
        module.register(subparsers)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except FrayError as error:
        print(f"fray: {error}", file=sys.stderr)
        return 1


def _version() -> str:
    try:
        return metadata.version("fray")
    except metadata.PackageNotFoundError:
        return "(not installed)"
