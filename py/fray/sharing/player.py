"""The player's side: marking a sheet, asking for changes, and taking in the referee's links."""

import base64
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from fray.campaign.sheets import Request, Sheet
from fray.engine.combatant import AnyCombatant
from fray.engine.game import Game
from fray.engine.goods import REFEREE, Move
from fray.errors import FrayError
from fray.sharing import requests
from fray.sharing.links import ChangesLink, HeroLink
from fray.storage.codec import encode
from fray.storage.history import dumps

MOST_REPLACED = 50


def edited(kept: Sheet, hero: AnyCombatant, game: Game, other: str = REFEREE) -> Sheet:
    """Give the sheet with its hero edited, and a request for whatever is more than a mark."""
    for request in requests.for_edit(kept.hero, hero, other):
        kept = _asking(kept, request, game)
    return kept._replace(hero=requests.with_marks(kept.hero, hero))


def traded(
    kept: Sheet, moves: Iterable[Move], game: Game, changed: AnyCombatant | None = None
) -> Sheet:
    """Give the sheet after some moves, such as the two halves of a sale, with one request for all.

    Raises FrayError if the hero has too little.
    """
    return _asking(kept, requests.for_moves(kept.hero, changed or kept.hero, moves), game)


def _asking(kept: Sheet, request: Request, game: Game) -> Sheet:
    if request == Request():
        return kept
    old = next((each for each in kept.waiting if _replaces(request, each, game)), None)
    if old:
        request = request._replace(replaces=(*old.replaces, old.id)[-MOST_REPLACED:])
    request = _identified(request, kept)
    hero = requests.carried_out(kept.hero, request, game, kept.rules)
    if kept.snapshot is None:
        return kept._replace(hero=hero)
    if old in kept.requests and old and old.edit and request.edit:
        request = request._replace(edit=request.edit._replace(was=old.edit.was))
    kept = _without(kept, [old.id] if old else [])
    return kept._replace(hero=hero, requests=(*kept.requests, request))


def _replaces(new: Request, old: Request, game: Game) -> bool:
    """Choosing spells takes many taps, and the referee needs only the last. XP spent adds up."""
    if not (new.edit and old.edit and new.edit.fields == old.edit.fields):
        return False
    if requests.xp_spent(new.edit, game) or requests.xp_spent(old.edit, game):
        return False
    return requests.marks(new.edit.now).keys().isdisjoint(new.edit.fields)


def _identified(request: Request, kept: Sheet) -> Request:
    """Give a request its id, and a lasting id to each item that it brings.

    The id follows from the link and from what is asked. So a player who sends a request, undoes
    it and then does the same thing again has made one request, as the sheet shows.
    """
    text = dumps(encode((kept.hero.id, kept.as_of, request)))
    sums = (zlib.crc32(f"{text}{n}".encode(errors="replace")) for n in count())
    ids = (base64.b32encode(each.to_bytes(4))[:6].decode().lower() for each in sums)
    taken = {each.id for each in kept.waiting}
    new_id = next(each for each in ids if each not in taken)
    moves = (
        move._replace(item=move.item._replace(lasting_id=new_id))
        if move.item and move.to == kept.hero.id
        else move
        for move in request.moves
    )
    return request._replace(id=new_id, moves=tuple(moves))


def _without(kept: Sheet, ids: list[str]) -> Sheet:
    return kept._replace(
        earlier=tuple(each for each in kept.earlier if each.id not in ids),
        requests=tuple(each for each in kept.requests if each.id not in ids),
    )


def withdrawn(kept: Sheet, ids: list[str], game: Game) -> Sheet:
    """Give the sheet without these requests, or any later ones that depended on them."""
    kept, standing = _without(kept, ids), []
    hero = kept.snapshot or kept.hero
    for request in kept.requests:
        with suppress(FrayError):
            hero = requests.carried_out(hero, request, game, kept.rules)
            standing.append(request)
    hero = requests.with_marks(hero, kept.hero)._replace(notes=kept.hero.notes)
    return kept._replace(hero=hero, requests=tuple(standing))


def marked(kept: Sheet) -> bool:
    """Say whether the player has marked the sheet since the last link."""
    return kept.snapshot is not None and requests.marks(kept.hero) != requests.marks(kept.snapshot)


def to_send(kept: Sheet, game_key: str) -> ChangesLink:
    """Make the link that carries every unanswered request. Sending changes nothing on the sheet."""
    hero = kept.hero
    return ChangesLink(game_key, hero.id, hero.name, kept.waiting, kept.as_of, kept.origin)


def updated(kept: Sheet | None, link: HeroLink) -> Sheet:
    """Give the sheet that a link makes: the referee's hero, with the player's own notes.

    The marks go. Requests that the link does not answer wait beside the sheet and are not shown
    on it, since the referee may have made the same change already.
    """
    hero = link.hero._replace(notes=(kept.hero.notes if kept else "") or link.hero.notes)
    waiting = kept.waiting if kept else ()
    unanswered = tuple(each for each in waiting if not link.answer_to(each.id))
    return Sheet(hero, link.rules, link.as_of, hero, (), unanswered, (), link.origin, link.time)
