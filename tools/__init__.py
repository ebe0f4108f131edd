"""The site build and the set-up that tests and benchmarks share."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES = ROOT / "node_modules"

Files = dict[str, bytes]
"""File contents by relative path."""


class BuildError(Exception):
    """A failure whose message tells the developer what to do."""
