"""The rules in words stay in step with the engine and the docs."""

import ast

import pytest

from fray import games
from tools import ROOT, rules_docs

pytestmark = pytest.mark.parametrize("game", [*map(games.game, games.KEYS)], ids=games.KEYS)


def rules_cited(*packages):
    """The last argument of every `Mod(...)` in the source."""
    for package in packages:
        for path in (ROOT / "py" / "fray" / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Mod":
                    yield ast.literal_eval(node.args[2])


def test_every_modifier_names_a_section(game):
    keys = [section.key for section in game.rulebook().sections]
    cited = set(rules_cited(f"games/{game.key}", "engine", "fight"))
    assert {"effects", "tripping"} <= cited <= set(keys)
    assert len(keys) == len(set(keys))


def test_every_house_rule_has_one_switch(game):
    switches = [section.switch for section in game.rulebook().sections if section.switch]
    assert sorted(switches) == sorted(game.house_rules.switches)


def test_every_other_field_has_one_control_beside_the_passage_that_it_changes(game):
    book = game.rulebook()
    fields = sorted(
        {*game.rules._fields}
        - {*game.house_rules.switches, "rows", "also_on", "own_rules", "powers"}
    )
    assert sorted(setting.field for setting in book.settings) == fields
    assert sorted(p.setting for s in book.sections for p in s.passages if p.setting) == fields


def test_each_control_can_hold_its_default(game):
    for field, _, limits, options, step in game.rulebook().settings:
        allowed = range(limits[0], limits[1] + 1, step) if limits else options or (False, True)
        assert getattr(game.rules, field) in allowed


def test_tables_are_rectangular(game):
    for table in (table for section in game.rulebook().sections for table in section.tables):
        assert {len(row) for row in table.rows} == {len(table.head)}


def test_the_docs_have_each_passage_once(game):
    pages = {path.name: text for path, text in rules_docs.pages().items()}
    printed = pages[f"rules-{game.key}.md"] + pages["rules.md"]
    for section in game.rulebook().sections:
        for passage in section.passages:
            assert printed.count(passage.text) == 1, passage.text
