"""Writes the rules pages in docs/ from the same source as the app's own.

A passage that every game has is printed once, on a page of its own. Most tables are only named,
since the app shows them all.
"""

from collections.abc import Iterator
from pathlib import Path

from fray import games
from fray.engine.game import Game
from fray.engine.own_rules import sentence
from fray.engine.rulebook import Passage, Section, Table
from tools import ROOT

COMMAND = "PYTHONPATH=py python -m tools.rules_docs"

_KEY = (
    "A **Ruling** is Fray's choice where the sources are silent or disagree. **One source** means "
    "that only one account of the rule was found. The app's **Rules** screen has this text too, "
    "with every table, and there you can change each switch, setting, weapon and armour."
)

_PRINTED_TABLES = {"Fumbles", "Gear saves", "Materials", "Options"}
"""The captions of the tables without which the rulings beside them cannot be understood."""


def _table(table: Table) -> str:
    lines = [f"| {' | '.join(line)} |" for line in (table.head, *table.rows)]
    return "\n".join((lines[0], "|---" * len(table.head) + "|", *lines[1:]))


def _passage(passage: Passage, game: Game) -> str:
    text = f"**{passage.mark.capitalize()}.** {passage.text}" if passage.mark else passage.text
    if not passage.setting:
        return text
    default = getattr(game.rules, passage.setting)
    shown = ("on" if default else "off") if isinstance(default, bool) else default
    [label] = (each.label for each in game.rulebook().settings if each.field == passage.setting)
    return f"{text} *Setting: {label} ({shown}).*"


def _passages(section: Section, game: Game) -> list[str]:
    return [_passage(passage, game) for passage in section.passages]


def _printed(game: Game) -> set[str]:
    return {text for section in game.rulebook().sections for text in _passages(section, game)}


def _game_page(game: Game, shared: set[str]) -> Iterator[str]:
    book = game.rulebook()
    yield f"# {game.title}: the rules that Fray applies"
    yield f"<!-- Edit py/fray/games/{game.key}/data/rulebook.py, then run: {COMMAND} -->"
    yield book.credit
    yield "[Rules for both games](rules.md) has the rest, and explains the marks."
    for section in book.sections:
        own = [text for text in _passages(section, game) if text not in shared]
        if own or section.tables:
            yield f"## {section.title}"
        if section.switch:
            state = "on" if game.is_on(game.rules, section.switch) else "off"
            yield f"*A house rule, {state} by default.*"
        yield from own
        yield from (_table(table) for table in section.tables if table.caption in _PRINTED_TABLES)
        if named := [t.caption for t in section.tables if t.caption not in _PRINTED_TABLES]:
            yield f"*See the app for the {'tables' if named[1:] else 'table'}: {'; '.join(named)}.*"
    yield "## Starter house rules"
    yield "\n".join(
        f"- **{rule.name}** ({'on' if rule in game.rules.own_rules else 'off'} by default). "
        + sentence.in_words(rule, game.powers.vocabulary)
        for rule in game.starter_rules
    )


def _shared_page(game: Game, shared: set[str]) -> Iterator[str]:
    yield "# Rules for both games"
    yield f"<!-- Edit py/fray/engine/rulebook.py, then run: {COMMAND} -->"
    yield f"[AFF](rules-aff.md) and [S&W](rules-sw.md) each have a page for the rest. {_KEY}"
    for section in game.rulebook().sections:
        if common := [text for text in _passages(section, game) if text in shared]:
            yield f"## {section.title}"
            yield from common


def pages() -> dict[Path, str]:
    """Return the text that each generated page should have."""
    every = [games.game(key) for key in games.KEYS]
    shared = set.intersection(*map(_printed, every))
    blocks = {f"rules-{game.key}.md": _game_page(game, shared) for game in every}
    blocks["rules.md"] = _shared_page(every[0], shared)
    return {ROOT / "docs" / name: "\n\n".join(page) + "\n" for name, page in blocks.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
