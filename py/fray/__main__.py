"""Runs the command line as `python -m fray`."""

import sys

from fray.cli import main

sys.exit(main())
