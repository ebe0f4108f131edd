"""Treasure as a referee types it or a book prints it: `200 gp and three garnets worth 50 gp each`.

Text is cut into sentences and those into phrases. A phrase is a sum of coins or a thing, with at
most a few words before it (`the sack holds`) and after it (`under the bed`). Whatever else it is,
it is given back as text, and never becomes goods.
"""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from fray.engine import coins, prices
from fray.engine.careers import Career
from fray.engine.coins import GP, Coppers, gp
from fray.engine.combatant import MAX_GEAR, MAX_NAME, AnyItem, Item
from fray.engine.game import Game
from fray.engine.goods import Hoard, ammunition_kind, how_many
from fray.errors import FrayError
from fray.reading import treasure_words as words
from fray.reading.items import OTHER_MATERIALS, in_lower_case, key, renamed
from fray.reading.text import phrases
from fray.reading.text.forms import Found
from fray.reading.text.numbers import counted
from fray.reading.text.plurals import plural, singular
from fray.reading.text.quoting import hide, reveal
from fray.reading.text.tokens import value

MAX_WORTH = 1_000_000 * GP
_LONGEST_PHRASE = 300
_MAX_COUNT = 9999
_MOST_WORDS = 7
"""A longer name is taken for prose, unless it has a price."""

_QUOTED = re.compile(r'"([^"\n]{0,200})"')
_ENCHANTED = re.compile(
    r"(\+\d) ((?:ring|cloak|arrow|bolt)s? of .+)|((?:arrow|bolt)s? of .+) (\+\d)", re.IGNORECASE
)


class Treasure(NamedTuple):
    """What some text was read as. Each of its phrases is in one of these fields."""

    coins: Coppers = 0
    items: tuple[AnyItem, ...] = ()
    unread: tuple[str, ...] = ()
    """The phrases and sentences that are not plainly coins or things."""
    doubts: tuple[str, ...] = ()
    """The phrases whose price could be for each or for all. `answered` settles one."""
    asides: tuple[str, ...] = ()
    """The words that only say where something is."""


def read(text: str, game: Game, rules: Any) -> Treasure:
    """Read text that is known to be about treasure, such as a form's field or a labelled line.

    It never raises. What would take the treasure over its limits is left unread.
    """
    return _total(_findings(text, game, rules, in_prose=False), game, rules)


def offered(prose: str, game: Game, rules: Any) -> Treasure:
    """Find the coins, and the priced or magic things, in prose that may be about anything."""
    found = _total(_findings(prose, game, rules, in_prose=True), game, rules)
    return found._replace(unread=(), asides=())


def as_hoard(found: Treasure, game: Game, rules: Any) -> Hoard:
    """Make a hoard of what was read. What was not read, or is still in doubt, is its text."""
    worth = found.coins + sum(prices.treasure_value(item, game, rules) for item in found.items)
    return Hoard(found.coins, found.items, "\n".join((*found.doubts, *found.unread)), worth)


def answered(text: str, doubt: str, *, each: bool) -> str:
    """Write the answer to "each, or in all?" into the text that a doubt came from.

    >>> answered("9 gp, 3 gems (150 gp)", "3 gems (150 gp)", each=False)
    '9 gp, 3 gems (150 gp in all)'
    """
    *_, last = words.SUM.finditer(doubt)
    settled = f"{doubt[: last.end]} {'each' if each else 'in all'}{doubt[last.end :]}"
    spaced = r"\s+".join(map(re.escape, doubt.split()))
    for found in re.finditer(rf"(?<!\w){spaced}(?!\w)", text, re.IGNORECASE):
        if not words.EACH_OR_ALL.match(text[found.end() :].lstrip()):
            return text[: found.start()] + settled + text[found.end() :]
    return text


def write(amount: Coppers, items: tuple[AnyItem, ...], game: Game, rules: Any) -> str:
    """Put coins and items into words that `read` takes."""
    sums = [gp(amount)] if amount else []
    return ", ".join([*sums, *(write_item(item, game, rules) for item in items)])


def write_item(item: AnyItem, game: Game, rules: Any) -> str:
    """Put a stack into words. A name that would be read as anything else is put in quotes."""
    count, price = item.quantity, prices.price(item, game, rules)
    several = count not in (None, 1)
    before = "" if count is None else f"{count} "
    after = f" ({gp(price)}{' each' if several else ''})" if price else ""
    name = game.item_name(item)
    for spelling in (plural(name) if several else name, name, f"{name} armour"):
        phrase = f"{before}{spelling}{after}"
        items = read(phrase, game, rules).items
        again = [(game.item_name(each), each.row.kind, how_many(each)) for each in items]
        if again == [(name, item.row.kind, how_many(item))]:
            return phrase
    return f'{before}"{name.replace(chr(34), "”")}"{after}'


def _total(findings: Iterator[tuple[str, Treasure]], game: Game, rules: Any) -> Treasure:
    amount, worth, items = 0, 0, list[AnyItem]()
    unread, doubts, asides = list[str](), list[str](), list[str]()
    for phrase, found in findings:
        more = found.coins + sum(prices.value(item, game, rules) for item in found.items)
        if worth + more > MAX_WORTH or len(items) + len(found.items) > MAX_GEAR:
            unread.append(phrase)
            continue
        amount, worth = amount + found.coins, worth + more
        items += found.items
        unread += found.unread
        doubts += found.doubts
        asides += found.asides
    numbered = tuple(item._replace(id=number) for number, item in enumerate(items, 1))
    left, asked, places = (tuple(map(reveal, each)) for each in (unread, doubts, asides))
    return Treasure(amount, numbered, left, asked, places)


def _findings(text: str, game: Game, rules: Any, in_prose: bool) -> Iterator[tuple[str, Treasure]]:
    sealed = _QUOTED.sub(lambda found: f'"{hide(found[1])}"', text)
    lines = (" ".join(line.split()) for line in sealed.split("\n"))
    for sentence in (each for line in lines for each in phrases.split(line, words.SENTENCE_END)):
        if words.NOTHING.fullmatch(sentence) or (in_prose and not words.SIGNS.search(sentence)):
            continue
        if words.UNCERTAIN.search(sentence):
            yield sentence, Treasure(unread=(sentence,))
            continue
        found, needs_a_price = [], in_prose
        for phrase in _phrases(sentence, game, rules):
            found.append((phrase, part := _phrase(phrase, game, rules, needs_a_price)))
            found += _gleaned(phrase, game, rules) if in_prose and part.unread else ()
            needs_a_price |= bool(part.unread and words.LEADS_IN.search(phrase))
        if any(part.coins or part.items or part.doubts for _, part in found):
            yield from found
        else:
            yield sentence, Treasure(unread=(sentence,))


def _gleaned(phrase: str, game: Game, rules: Any) -> Iterator[tuple[str, Treasure]]:
    """Pick sums and things out of a phrase that goes on to say something else about them."""
    for each in words.IN_PROSE.finditer(phrase[:_LONGEST_PHRASE]):
        found = None
        if each["coins"]:
            found = _coins(each["coins"], rules, bare=False)
        elif each["thing"]:
            found = _things(each["thing"], game, rules, needs_a_price=False)
        elif spelled := each["gear"].split():
            ways = (spelled, spelled[:-1], *(spelled[start:] for start in range(1, len(spelled))))
            things = (_things(" ".join([each["count"], *way]), game, rules, False) for way in ways)
            found = next((thing for thing in things if thing and thing.items[0].magic), None)
        if found:
            yield each.text, found


def _phrases(sentence: str, game: Game, rules: Any) -> Iterator[str]:
    """Cut a sentence at its commas, and at each "and" that is not in the middle of a name."""
    for clause in phrases.split(words.RUN_ON_SUM.sub("{sum},", sentence), words.COMMA):
        first, *others = phrases.split(clause, words.AND) or [""]
        if len(others) > MAX_GEAR:
            first, others = clause, []
        for other in others:
            apart = words.ENDS_A_THING.search(first) or words.STARTS_A_THING.match(other)
            if apart or _is_known(first, game, rules) or _is_known(other, game, rules):
                yield first
                first = other
            else:
                first = f"{first} and {other}"
        if first:
            yield first


def _is_known(phrase: str, game: Game, rules: Any) -> bool:
    """Say whether a phrase names a table's gear, a potion or ordinary goods."""
    return any(
        not (prices.is_valuable(one, game) if one.row.kind == "goods" else " of " in one.row.name)
        for one in _phrase(phrase, game, rules, in_prose=False).items
    )


def _phrase(phrase: str, game: Game, rules: Any, in_prose: bool) -> Treasure:
    for before, core, after in _ways_to_trim(phrase) if len(phrase) <= _LONGEST_PHRASE else ():
        needs_a_price = in_prose or bool(before and not words.HOLDS.search(before))
        found = _coins(core, rules, bare=not (in_prose or before or after))
        if found := found or _things(core, game, rules, needs_a_price):
            return found._replace(asides=tuple(filter(None, (before, after))))
    return Treasure(unread=(phrase,))


def _ways_to_trim(phrase: str) -> Iterator[tuple[str, str, str]]:
    """Give each way to part a phrase into words that lead in, its core, and a place."""
    sums = [*words.SUM.finditer(phrase)]
    first, last = (sums[0].start, sums[-1].start) if sums else (len(phrase), -1)
    places = [at.start for at in phrases.outside_brackets(words.PLACE, phrase) if at.start > last]
    leads = [at.end for at in phrases.outside_brackets(words.LEADS_IN, phrase) if at.end <= first]
    for start in (0, *leads):
        for stop in (*(place for place in places if place > start), len(phrase)):
            yield phrase[:start].strip(), phrase[start:stop].strip(), phrase[stop:].strip()


def _amount(found: Found, rules: Any) -> Coppers:
    text = found["amount"]
    amount = Decimal(text.replace(",", "")) if text[0].isdigit() else value(text)
    return int(amount * coins.rates(rules)[(found["coin"] or "g")[0].lower()])


def _coins(core: str, rules: Any, bare: bool) -> Treasure | None:
    """Read a sum of coins. A number that stands `bare` in a list is so many gp."""
    found = words.COINS.fullmatch(core)
    return Treasure(_amount(found, rules)) if found and (bare or found["coin"]) else None


def _things(core: str, game: Game, rules: Any, needs_a_price: bool) -> Treasure | None:
    priced = words.PRICED.fullmatch(core)
    if needs_a_price and not (priced and priced["coin"]):
        return None
    name, count = counted(f"{priced['count']} {priced['name']}".strip() if priced else core)
    name = words.ARTICLE.sub("", name).strip() if count is None else name
    item = _item(name, count, game, rules, priced is not None)
    if item is None or not 0 < how_many(item) <= _MAX_COUNT:
        return None
    if priced is None:
        return Treasure(items=(item,))
    price = _amount(priced, rules)
    if not count or count == 1 or priced["count"] or priced["each"]:
        return Treasure(items=(_priced(item, price, game, rules),))
    if not priced["all"]:
        return Treasure(doubts=(core,))
    cheaper, dearer = divmod(price, count)
    stacks = ((count - dearer, cheaper), (dearer, cheaper + 1))
    items = (_priced(item._replace(quantity=n), each, game, rules) for n, each in stacks if n)
    return Treasure(items=tuple(items))


def _priced(item: AnyItem, price: Coppers, game: Game, rules: Any) -> AnyItem:
    if price == prices.price(item, game, rules):
        return item
    return item._replace(row=item.row._replace(price=price / GP))


def _item(name: str, count: int | None, game: Game, rules: Any, priced: bool) -> AnyItem | None:
    """Make the item that a name stands for, or give None if it is not the name of a thing."""
    goods = game.career().goods
    if _QUOTED.fullmatch(name):
        name = reveal(name)
        fits = len(name[1:-1].strip()) > 0 and len(name) <= MAX_NAME + 2
        return Item(0, goods(name[1:-1], 0), quantity=count) if fits else None
    several = bool(count and count > 1)
    if known := _known(name, several, game, rules, priced):
        return known._replace(quantity=1 if count is None and ammunition_kind(known) else count)
    magic = 0
    if found := _ENCHANTED.fullmatch(name):
        name, magic = found[2] or found[3], int(found[1] or found[4])
    wordy = not priced and len(name.split()) > _MOST_WORDS
    if wordy or not 1 < len(name) <= MAX_NAME or words.NOT_A_NAME.search(name):
        return None
    item = Item(0, goods(singular(name) if several else name, 0), magic=magic, quantity=count)
    is_one_shot = count is None and ammunition_kind(item) and singular(name) == name
    return item._replace(quantity=1) if is_one_shot else item


def _known(name: str, several: bool, game: Game, rules: Any, priced: bool) -> AnyItem | None:
    """Find gear or ordinary goods by name, with a material and a magic bonus if it has them."""
    bonus = words.MAGIC.search(name)
    plain = in_lower_case(" ".join(words.MAGIC.sub(" ", name).split()))
    magic = int((bonus["bonus"] or "1").replace("−", "-")) if bonus else 0
    plain = singular(plain) if several else plain
    rows = _rows(game.career, tuple(game.rows(rules).values()))
    adjective, _, rest = plain.partition(" ")
    for material, noun in (("", plain), (OTHER_MATERIALS.get(adjective, adjective), rest)):
        row = _row(noun, rows, magic)
        is_jewellery = noun == "ring" or (noun in words.JEWELLERY and material and not magic)
        if row and not is_jewellery and not (priced and noun in words.JEWELLERY and material):
            item = Item(0, row, material, magic)
            if _is_possible(item, game):
                return item
    return None


def _row(name: str, rows: dict[str, Any], magic: int) -> Any:
    """Find a name's row. `mace of woe` has a mace's, and so for armour if it is magic."""
    if row := next(filter(None, map(rows.get, words.spellings(name))), None):
        return row
    found = words.TITLED.fullmatch(name)
    row = _row(found["gear"], rows, magic) if found and not words.NOT_A_NAME.search(name) else None
    is_gear = row and (row.kind == "weapon" or (magic and row.kind != "goods"))
    return renamed(row, name) if is_gear else None


@lru_cache(maxsize=4)
def _rows(career: Callable[[], Career], table: tuple[Any, ...]) -> dict[str, Any]:
    """Index a table's rows and the game's ordinary goods by the keys of their names."""
    between = career()
    goods = (between.goods(name, 0) for name in (*between.wares, *between.supplies))
    return {key(row.name): row for row in (*goods, *table) if not row.natural}


def _is_possible(item: AnyItem, game: Game) -> bool:
    """Say whether the game has such an item. Of goods, only ammunition has a material or magic."""
    if item.row.kind == "goods" and item.row.name not in ("arrow", "bolt"):
        return not (item.material or item.magic)
    try:
        game.validate_item(item)
    except FrayError:
        return False
    return item.material != "gold"
