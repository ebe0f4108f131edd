"""The app's screens, found by reading its source."""

import ast
from fnmatch import fnmatch
from functools import cache

from tools import ROOT

PACKAGE = ROOT / "py/fray"
DRAWN_BY_THE_FIGHT_PAGE = "ui.pages.summary.page"


@cache
def every_screen():
    """The name of each view function that draws a whole page or dialog: "ui.pages.home.page"."""
    found = set()
    for file in PACKAGE.rglob("*.py"):
        module = ".".join(file.relative_to(PACKAGE).with_suffix("").parts)
        for node in ast.parse(file.read_text(encoding="utf-8")).body:
            returns = getattr(getattr(node, "returns", None), "id", "")
            is_form = returns == "Form" and node.decorator_list
            is_panel = returns == "Panel" and node.name[0] != "_"
            if is_form or is_panel or (returns and node.name == "page"):
                found.add(f"{module}.{node.name}")
    return found - {DRAWN_BY_THE_FIGHT_PAGE}


def screens_matching(patterns):
    return {name for name in every_screen() if any(fnmatch(name, each) for each in patterns)}
