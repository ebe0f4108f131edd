"""Treasure as a referee types it, and the moves that put it in a hoard or correct it there."""

from typing import Any

from fray.engine import goods, prices
from fray.engine.coins import gp
from fray.engine.combatant import AnyItem
from fray.engine.game import Game
from fray.engine.goods import REFEREE, Hoard, Move


def read(text: str, game: Game, rules: Any) -> Hoard:
    """Read treasure. Whatever is not plainly coins or things is kept as the hoard's text."""
    from fray.reading import treasure  # The first screen starts without the grammar.

    return treasure.as_hoard(treasure.read(text, game, rules), game, rules)


def write(hoard: Hoard, game: Game, rules: Any) -> str:
    """Put a hoard into words that `read` takes, with its text on lines of its own."""
    if not (hoard.coins or hoard.items):
        return hoard.text
    from fray.reading import treasure

    listed = treasure.write(hoard.coins, hoard.items, game, rules)
    return f"{listed}\n{hoard.text}".strip()


def summary(hoard: Hoard, game: Game) -> str:
    """Say briefly what a hoard holds."""
    items = (
        game.item_name(item) + (f" × {count}" if (count := goods.how_many(item)) > 1 else "")
        for item in hoard.items
    )
    coins = [gp(hoard.coins)] if hoard.coins else []
    return ", ".join([*coins, *items, *hoard.text.splitlines()])


def added(holder_id: str, more: Hoard, game: Game, rules: Any) -> list[Move]:
    """List the moves in which the referee puts treasure into a hoard."""
    return corrections(holder_id, Hoard(), more, game, rules)


def retyped(holder_id: str, hoard: Hoard, typed: Hoard, game: Game, rules: Any) -> list[Move]:
    """List the moves that make a hoard what was typed over its words.

    An item whose words were left alone stays as it is, with whatever words cannot say of it.
    """
    from fray.reading import treasure

    untouched: dict[str, list[AnyItem]] = {}
    for item in hoard.items:
        for as_read in read(treasure.write_item(item, game, rules), game, rules).items[:1]:
            untouched.setdefault(treasure.write_item(as_read, game, rules), []).append(item)
    items = []
    for item in typed.items:
        same = untouched.get(treasure.write_item(item, game, rules))
        items.append(same.pop(0) if same else item._replace(id=0))
    return corrections(holder_id, hoard, typed._replace(items=tuple(items)), game, rules)


def corrections(holder_id: str, was: Hoard, now: Hoard, game: Game, rules: Any) -> list[Move]:
    """List the moves to and from the referee that turn one hoard's goods into another's.

    The XP that is due goes up and down with their worth. Only a lower price takes it below
    nothing, so that raising that price again does not earn the XP twice.
    """
    gone = [item for item in was.items if item not in now.items]
    new = [item for item in now.items if item not in was.items]
    gained = now.coins - was.coins
    moves = [Move(holder_id, REFEREE, item=item) for item in gone]
    if gained:
        moves.append(Move(*_ends(holder_id, gained), abs(gained)))
    moves += [Move(REFEREE, holder_id, item=item) for item in new if goods.how_many(item)]
    for items, sign in ((new, 1), (gone, -1)):
        gained += sign * sum(prices.treasure_value(item, game, rules) for item in items)
    repriced = _unpriced(gone) == _unpriced(new) and now.coins == was.coins
    due = gained if repriced else max(gained, -was.to_count)
    if holder_id != goods.PURSE and due:
        why = goods.REPRICED if repriced else ""
        moves.append(Move(*_ends(holder_id, due), why=why, xp_due=abs(due)))
    return moves


def _unpriced(items: list[AnyItem]) -> list[tuple[str, int]]:
    return sorted((item.row.name, goods.how_many(item)) for item in items)


def _ends(holder_id: str, gained: int) -> tuple[str, str]:
    return (REFEREE, holder_id) if gained > 0 else (holder_id, REFEREE)
