"""The docs lead only to pages, headings and files that exist, and the generated ones are fresh."""

import re

import pytest

from tools import ROOT, rules_docs

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PACKAGE = ROOT / "py" / "fray"
NOT_IN_THE_REPOSITORY = {"dist/", "py/fray/games/aff/house_rules/disarming.py"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


@each_page
def test_every_cited_path_exists(page):
    cited = re.findall(r"`(\w[\w/]*/(?:\w+\.(?:py|js|txt))?)`", page.read_text("utf-8"))
    folders = (ROOT, PACKAGE, PACKAGE / "games" / "sw")
    missing = {path for path in cited if not any((folder / path).exists() for folder in folders)}
    assert missing <= NOT_IN_THE_REPOSITORY


def test_the_rules_pages_are_up_to_date():
    for path, text in rules_docs.pages().items():
        assert path.read_text("utf-8") == text, f"Run: {rules_docs.COMMAND}"
