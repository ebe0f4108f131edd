"""An item as adjectives, a name and details: `enchanted sword (wear 2, stowed)`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, cast, get_args

from fray.engine.combatant import MAX_GEAR, MAX_NAME, AnyItem, Item, ItemState, Kind
from fray.engine.effects.parts import Vocabulary
from fray.engine.goods import ammunition_kind, comes_by_the_handful, is_named, is_special
from fray.engine.powers.model import Potion, Power
from fray.errors import FrayError
from fray.reading import goods
from fray.reading.line.details import Allowed, read_detail, write_details
from fray.reading.line.exact import read_exact, write_exact
from fray.reading.remarks import Remarks, shown
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form
from fray.reading.text.lines import tidy
from fray.reading.text.numbers import counted
from fray.reading.text.plurals import plural, singular
from fray.reading.text.quoting import literal, quote
from fray.reading.text.tokens import tokenize

OTHER_MATERIALS = {
    "wooden": "wood",
    "silvered": "silver",
    "silver-tipped": "silver",
    "mithral": "mithril",
}
"""The adjectives for a material that are not just its name."""

_KINDS = get_args(Kind)
_STATES = get_args(ItemState)
_ITEM_FIELDS: Allowed = dict.fromkeys(("magic", "wear", "immune", "both_hands"))
_MAX_ADJECTIVES = 6
_MOST_WORDS = 6
_PLAIN_NAME = Form("NAME")
_RESERVED = Form("""
    and/or/plus/with/atks?/attacks?/specials?/notes?/move
    | ^ dam/dmg/saves?/gear/equipment/possessions/inventory/skills/alignment/treasure/challenge
    | ^ weapons?/armou?r/known/spells
""")
"""Words that would be taken for a label, or for the end of an item."""

_ARTICLE = Form("an?/and/with _")
_PAIR = Form("pair/brace of _")
_QUANTITY = Form("quantity count=NUMBER")
_ONLY_A_COUNT = Form("[TIMES] NUMBER [flasks?/pints?]")
_MOST_COPIES = 3
"""More of one weapon than this are one item with a quantity."""


class Catalogue(NamedTuple):
    """A game's words for gear.

    `rows` has the rows by `key`, and `blank` makes one from a name and a kind. `describe` gives
    an item as one adjective changes it, or None, and `adjectives` is its inverse.
    """

    rows: Mapping[str, Any]
    blank: Callable[[str, Kind], Any]
    row_fields: Allowed
    describe: Callable[[AnyItem, str], AnyItem | None]
    adjectives: Callable[[AnyItem], list[str]]
    powers: Vocabulary
    """What a potion that an item holds can be made of."""
    like: Mapping[str, str]
    """For the key of a name that the tables lack, the key of the row that is most like it."""


def key(name: str) -> str:
    """Reduce a name to a lookup key: lower case, no spaces or hyphens, and "armour" spelled so."""
    return name.lower().replace("armor", "armour").replace(" ", "").replace("-", "")


def index(rows: Mapping[str, Any], aliases: Mapping[str, str]) -> dict[str, Any]:
    """Map the lookup key of each name and alias to its row."""
    named = {**{alias: rows[name] for alias, name in aliases.items()}, **rows}
    return {key(name): row for name, row in named.items()}


def likenesses(rows: Mapping[str, str]) -> dict[str, str]:
    """Make a catalogue's `like` from the names of rows, each with the words for what is like it."""
    return {key(word): key(name) for name, words in rows.items() for word in words.split()}


def nearest_rows(name: str, catalogue: Catalogue) -> Iterator[tuple[Any, bool]]:
    """Yield the rows that a name's last words suggest, each with whether that took all of them."""
    words = name.lower().split()
    for start in range(len(words)):
        ending = " ".join(words[start:])
        for own in (key(ending), key(singular(ending))):
            if row := catalogue.rows.get(own) or catalogue.rows.get(catalogue.like.get(own, "")):
                yield row, start == 0


def nearest_weapon(name: str, catalogue: Catalogue) -> Any:
    """Find the table's weapon with this name, or the one that its words before "of" suggest."""
    rows = nearest_rows(name.lower().partition(" of ")[0], catalogue)
    return next((row for row, _ in rows if row.kind == "weapon"), None)


def in_lower_case(name: str) -> str:
    """Put a name in lower case, but for what follows "of", as in `sword of Kas`."""
    thing, of, title = name.partition(" of ")
    return thing.lower() + of + title


def renamed(row: Any, name: str) -> Any:
    """Give a row a name of its own and no price, or return None if it is no thing to be named."""
    is_fit = row and not (row.natural or "oil" in row.name) and len(name.split()) <= _MOST_WORDS
    is_fit = is_fit and len(name) <= MAX_NAME and is_plain(name)
    return row._replace(name=in_lower_case(name), price=0) if is_fit else None


def split_adjectives(text: str, catalogue: Catalogue) -> tuple[AnyItem, str]:
    """Give the item that the leading adjectives describe, with no row, and its name."""
    item: AnyItem = Item(0, None)
    for _ in range(_MAX_ADJECTIVES):
        word, _space, rest = text.partition(" ")
        described = catalogue.describe(item, word.lower())
        if not rest or described is None or key(text) in catalogue.rows:
            break
        item, text = described, rest
    return item, text


def with_detail(item: AnyItem, phrase: str, catalogue: Catalogue) -> AnyItem | None:
    """Apply one phrase from an item's brackets to the item, or return None if it is not valid."""
    word = phrase.lower()
    if word in _STATES:
        return item._replace(state=word)  # type: ignore[arg-type]
    if word in _KINDS:
        return item._replace(row=item.row._replace(kind=word))
    if found := _QUANTITY.fullmatch(word):
        return item._replace(quantity=found.number("count"))
    if word.startswith("holds "):
        held = read_exact(phrase[len("holds ") :], catalogue.powers)
        potion = held if isinstance(held, Power) and held.trigger == Potion() else None
        return potion and item._replace(power=potion)
    if row := read_detail(item.row, phrase, catalogue.row_fields):
        return item._replace(row=row)
    return read_detail(item, phrase, _ITEM_FIELDS) or catalogue.describe(item, word)


def is_sound(item: AnyItem, text: str, remarks: Remarks) -> bool:
    """Say whether an item passes validation. If it fails, keep its text as a note."""
    try:
        item.validate()
        item.row.validate()
    except FrayError as error:
        remarks.unread(text, str(error))
        return False
    return True


def read_items(text: str, catalogue: Catalogue, remarks: Remarks) -> list[AnyItem] | None:
    """Read the items in one phrase (two for `2 daggers`), or return None if it names none."""
    if len(text) > MAX_PHRASE:
        return None
    name, inside = phrases.bracketed(text)
    details = phrases.split(inside)
    if _ONLY_A_COUNT.fullmatch(inside) or goods.MEASURED.fullmatch(text):
        name, details = text, []
    if details and details[0].lower() in _KINDS:
        item, name = split_adjectives(name, catalogue._replace(rows={}))
        kind = cast("Kind", details[0].lower())
        items = [item._replace(row=catalogue.blank(literal(name), kind))]
    else:
        items = _known(_without_article(name), catalogue)
    if not items:
        return None
    if goods.MEASURED.fullmatch(text):
        remarks.note(text)
    item, extras = items[0], list[AnyItem]()
    for detail in details:
        if changed := with_detail(item, detail, catalogue):
            item = changed
        elif (ammunition := _known(detail, catalogue)) and ammunition[0].row.kind == "goods":
            extras += ammunition
        else:
            keep = remarks.aside if item.row.kind == "goods" else remarks.unread
            keep(f"{name} ({detail})")
    found = [*[item] * len(items), *extras]
    return found if all(is_sound(each, text, remarks) for each in found) else []


def read_like(text: str, catalogue: Catalogue, remarks: Remarks) -> list[AnyItem] | None:
    """Read a weapon that is in no table as the nearest, and warn. `mace of woe` keeps its name."""
    is_titled = " of " in text.lower()
    name, _ = counted(_without_article(phrases.bracketed(text)[0] if is_titled else text))
    name = singular(split_adjectives(name, catalogue)[1])
    like = nearest_weapon(name, catalogue)
    row = renamed(like, name) if is_titled else like
    found = read_items(text, catalogue._replace(rows={key(name): row}), remarks) if row else None
    if found:
        remarks.warn(f"{shown(text)} is not in the tables: read it as {like.name}.")
    return found


def _named_missile(name: str, catalogue: Catalogue) -> Any:
    """Make the row for a javelin or dart that the rules know to have a power in its name."""
    row = renamed(catalogue.rows.get(key(name.lower().partition(" of ")[0])), name)
    return row if row and row.kind == "weapon" and is_named(Item(0, row)) else None


def _without_article(text: str) -> str:
    return found.rest if (found := _ARTICLE.match(text)) else text


def _known(text: str, catalogue: Catalogue) -> list[AnyItem]:
    two = _known(f"2 {pair.rest}", catalogue) if (pair := _PAIR.match(text)) else []
    if two and two[0].row.kind == "weapon":  # A pair of boots is one thing.
        return two
    for phrase, count in dict.fromkeys([(text, None), goods.with_count(text)]):
        for spelling in (phrase, singular(phrase)):
            item, name = split_adjectives(spelling, catalogue)
            if row := catalogue.rows.get(key(literal(name))) or _named_missile(name, catalogue):
                is_stack = row.kind == "goods" or comes_by_the_handful(row.name)
                if count and count <= _MOST_COPIES and not is_stack:
                    return [item._replace(row=row)] * count
                if count is None or row.kind in {"weapon", "goods"}:
                    return [item._replace(row=row, quantity=count)]
        item, name = split_adjectives(phrase, catalogue)
        if name := goods.familiar(name):
            item = item._replace(row=catalogue.blank(name, "goods"), quantity=count)
            is_one_shot = ammunition_kind(item) and is_special(item) and singular(phrase) == phrase
            return [item._replace(quantity=1) if count is None and is_one_shot else item]
    return []


def read_goods(text: str, catalogue: Catalogue, remarks: Remarks) -> list[AnyItem]:
    """Read a phrase that is in no table as goods, which are carried and do nothing."""
    name, count = goods.with_count(_without_article(text))
    name = literal(singular(name) if count else name).lower()
    if len(name) > MAX_NAME or not is_plain(name) or phrases.is_about_fighting(name):
        keep = remarks.unread if goods.may_fight(name) else remarks.aside
        keep(text)
        return []
    if goods.may_fight(name):
        remarks.warn(f"{shown(text)} is not in the tables: it is carried, and does nothing.")
    if goods.MEASURED.fullmatch(text):
        remarks.note(text)
    return [Item(0, catalogue.blank(name, "goods"), quantity=count)]


def numbered(items: Iterable[AnyItem], remarks: Remarks) -> tuple[AnyItem, ...]:
    gear = [item._replace(id=number) for number, item in enumerate(items, 1)]
    if len(gear) > MAX_GEAR:
        remarks.warn(f"A combatant carries at most {MAX_GEAR} items: left out the rest.")
    return tuple(gear[:MAX_GEAR])


def is_plain(name: str) -> bool:
    """Say whether an item's name can be written without quotes."""
    is_words = _PLAIN_NAME.fullmatch(name) and len(tokenize(name)[0].text.split("'")[0]) > 2
    return bool(is_words) and tidy(name) == name and "’" not in name and not _RESERVED.search(name)


def item_details(item: AnyItem, usual_row: object, catalogue: Catalogue) -> list[str]:
    """List phrases for an item's details that neither its usual row nor its adjectives imply."""
    described, _ = split_adjectives(" ".join([*catalogue.adjectives(item), "?"]), catalogue)
    return [
        *write_details(item.row, usual_row, catalogue.row_fields),
        *write_details(item, described, _ITEM_FIELDS),
        *([] if item.quantity is None else [f"quantity {item.quantity}"]),
        *([f"holds {write_exact(item.power)}"] if item.power else []),
        *([item.state] if item.state != "ready" else []),
    ]


def write_item(item: AnyItem, catalogue: Catalogue) -> str:
    """Write an item so that it reads back the same. A row that is in no table is spelled out."""
    name, kind = item.row.name, item.row.kind
    count = [] if item.quantity is None else [str(item.quantity)]
    adjectives = catalogue.adjectives(item)
    short = " ".join([*count, *adjectives, name if item.quantity in {None, 1} else plural(name)])
    if is_plain(name) and _known(short, catalogue) == [item._replace(id=0, lasting_id="")]:
        return short
    usual = catalogue.rows.get(key(name))
    if usual and (usual.name, usual.kind) == (name, kind):
        details = item_details(item, usual, catalogue)
    else:
        details = [kind, *item_details(item, catalogue.blank(name, kind), catalogue)]
        has_adjective = split_adjectives(name, catalogue._replace(rows={}))[1] != name
        name = name if is_plain(name) and not has_adjective else quote(name)
    text = " ".join([*adjectives, name])
    return f"{text} ({', '.join(details)})" if details else text
