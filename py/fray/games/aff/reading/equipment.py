"""Weapons and armour as bestiaries print them: `Tusks (as per Large Bite)`, `Axe 2 2 2 3 3 3`."""

from fray.engine import combatant as shared
from fray.games.aff.data import bestiary
from fray.games.aff.data.tables import Row, Track
from fray.games.aff.model import Item, Stats
from fray.reading import items
from fray.reading.remarks import Remarks, shown
from fray.reading.text import phrases
from fray.reading.text.forms import Form, Found
from fray.reading.text.numbers import numbers_in
from fray.reading.text.plurals import singular
from fray.reading.text.tokens import has_digit

OF_GEAR = ("weapon", "armour")
"""The labels under which there is only gear."""

_BEASTS = {
    *("brown bear", "cave spider", "fire hound", "giant rat"),
    *("hill giant", "ironback beetle", "wild boar", "young drake"),
}
"""The starter foes whose weapon suits any of their kind, as a Brown Bear's does any bear."""

_ANIMAL = Form("""(^ | ^ the | !<the) (
    *beast/*dog/*hound/*wolf/*cat/rat/bat/*snake/*worm/*wyrm/*fish/*fly/*hawk/*bird/*crab/animal
    | lion/tiger/panther/leopard/hyena/jackal/fox/weasel/badger/mastiff/ape/gorilla/horse/bull/goat
    | serpent/python/cobra/viper/lizard/crocodile/alligator/toad/frog/eel/shark/octopus/squid/leech
    | scorpion/centipede/ant/wasp/bee/hornet/mantis/slug/eagle/vulture/owl/crow/raven
    | dragon/wyvern/hydra/basilisk/griffin/griffon/manticore/chimera
) >($ | ',(')""")
_IS_A_BEAST = Form("is an? [(WORD | ',;')*6] beast/animal")
_CLAWS = Form("with its/their/his/her [WORD*2] claws/talons")
_WIELDS = Form("""
    (wields/brandishes/carries/draws/swings/grips/raises | attacks/fights [you] with
     | they wield/brandish/carry | !<you !<are (wielding/brandishing | armed with))
    [an?/his/her/its/their] name=(!and/or/at/in/to/that/which/with/of/your WORD | ~-~WORD)*4
""")
_MAX_WORDS = 5
_WEIGHTS = ("light", "medium", "heavy")
_COLUMN_TITLE = Form("[(weapons?/armou?r/damage/protection/die/dice/roll/d)+]")
TRACKED = Form(f"""
    [name=(!':[' (!FIGURE !',;(+' ANY)+?)] [(':([')*3]
    track=({"[+] NUMBER2 [',/'] " * 5} [[+] NUMBER2 [',/']] [+] NUMBER2) [~+] [')]']
""")
_AS_PER = Form("[[counts/treat] as [per/an?]] name=...")
_ARMOUR_WORD = Form("*armou?r*/protection/jerkin/*mail/*hide/scales/leather*/*plate*/helm*")


def read_gear(
    text: str, catalogue: items.Catalogue, remarks: Remarks, label: str = ""
) -> list[Item] | None:
    """Read the items in one phrase, which may be under a `label`, or return None."""
    name, inside = phrases.bracketed(text)
    if inside.lower() in {*_WEIGHTS, "small", "large"} and _has(f"{inside} {name}", catalogue):
        name, inside, text = f"{inside} {name}", "", f"{inside} {name}"
    if label == "armour" and name.lower() in _WEIGHTS:
        name, text = f"{name} armour", f"{name} armour{text[len(name) :]}"
    is_known = label in OF_GEAR and _has(name, catalogue)
    if is_known and _is_remark(inside, catalogue):
        remarks.note(f"{label.capitalize()}: {inside}")
        text = name
    like = _AS_PER.fullmatch(inside) if label in OF_GEAR and not is_known else None
    if like and (found := read_gear(like["name"], catalogue, remarks, label)):
        remarks.note(f"{label.capitalize()}: {name}")
        return found
    found = items.read_items(text, catalogue, remarks)
    return _nearest(text, catalogue, remarks) if found is None else found


def _is_remark(text: str, catalogue: items.Catalogue) -> bool:
    """Say whether what is in an item's brackets only describes it, as `a thick pelt` does."""
    is_detail = items.with_detail(shared.Item(0, Row("")), phrases.first(text), catalogue)
    return bool(text) and not (is_detail or has_digit(text))


def _has(name: str, catalogue: items.Catalogue) -> bool:
    return items.read_items(name, catalogue, Remarks()) is not None


def _nearest(text: str, catalogue: items.Catalogue, remarks: Remarks) -> list[Item] | None:
    """Read a short unknown name, such as `rusty axe`, as the table's nearest row, and warn."""
    if " of " in text.lower() and (found := items.read_like(text, catalogue, remarks)):
        return found
    item, name = items.split_adjectives(text, catalogue)
    is_long = name.count(" ") >= _MAX_WORDS or len(name) > shared.MAX_NAME
    if is_long or has_digit(name) or ":" in name:
        return None
    for row, is_whole in items.nearest_rows(singular(name), catalogue):
        remarks.warn(f"{shown(text)} is not in the tables: read it as {row.name}.")
        if not is_whole:
            remarks.note(text)
        return [item._replace(row=row)]
    return None


def read_tracked(
    found: Found, catalogue: items.Catalogue, remarks: Remarks, label: str = ""
) -> list[Item]:
    """Read an item printed with its own track, as `TRACKED` finds. Skip a row of die faces."""
    cells = tuple(numbers_in(found["track"]))
    track = cells if len(cells) == 7 else (*cells, cells[-1] + 1)
    if track == (1, 2, 3, 4, 5, 6, 7) and _COLUMN_TITLE.fullmatch(found["name"]):
        return []
    item, name = items.split_adjectives(found["name"].strip(" ."), catalogue)
    key = items.key(name)
    if (row := catalogue.rows.get(key)) is None:
        kind = _kind(name, track, label)
        like = catalogue.rows.get(catalogue.like.get(key, "")) or Row(name, kind)
        row = like._replace(name=name.lower() or kind)
    item = item._replace(row=row._replace(track=track))
    return [item] if items.is_sound(item, found.text, remarks) else []


def usual_weapons(name: str, catalogue: items.Catalogue) -> tuple[str, list[Item]]:
    """Find the starter foe whose name this one's ends in, and return its name and weapons."""
    words = singular(name).lower().split()
    lines = {line.partition(":")[0].lower(): line for line in bestiary.LINES}
    kinds = {name.rpartition(" ")[2]: line for name, line in lines.items() if name in _BEASTS}
    endings = (" ".join(words[start:]) for start in range(len(words)))
    line = next(filter(None, map((kinds | lines).get, endings)), "")
    carried = phrases.split(carried_in(line))
    gear = (item for text in carried for item in items.read_items(text, catalogue, Remarks()) or ())
    return line.partition(":")[0], [item for item in gear if item.row.kind == "weapon"]


def usual_for(name: str, stats: Stats, about: str) -> str:
    """Name the weapon for a foe that has none: the claws it uses, a beast's bite, or a sword."""
    size = "small" if stats.size == "small" else "medium"
    if _CLAWS.search(about):
        return f"{size} claw"
    is_beast = _ANIMAL.search(singular(name)) or stats.legs > 2 or _IS_A_BEAST.search(about)
    return f"{size} bite" if is_beast else "sword"


def wielded_in(about: str, catalogue: items.Catalogue) -> tuple[str, Item] | None:
    """Find the first weapon of the tables that a description puts in a foe's hands, and where."""
    for found in _WIELDS.finditer(about):
        words = found["name"].split()
        for end in range(len(words), 0, -1):
            gear = read_gear(" ".join(words[:end]), catalogue, Remarks())
            if gear and gear[0].row.kind == "weapon":
                return found.text, gear[0]
    return None


def carried_in(line: str) -> str:
    """Give the part of a starter foe's line that lists its gear."""
    for label in ("Notes", "Special", "Spells"):
        line = line.partition(f"; {label}: ")[0]
    return line.rpartition("; ")[2]


def is_track_of(tracked: Item, named: Item) -> bool:
    """Say whether a track is an earlier item's, by name or as its `Damage` or `Protection`."""
    row = tracked.row
    is_untitled = _COLUMN_TITLE.fullmatch(row.name) and row.kind == named.row.kind
    return bool(is_untitled) or row.name == named.row.name


def _kind(name: str, track: Track, label: str) -> shared.Kind:
    """Guess whether a track is a weapon's, a shield's or armour's. Only armour's starts at 0."""
    if "shield" in name.lower():
        return "shield"
    looks_like_armour = track[0] == 0 or _ARMOUR_WORD.search(name)
    return "armour" if label == "armour" or (label != "weapon" and looks_like_armour) else "weapon"
