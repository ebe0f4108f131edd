"""Sorting the fields of an S&W block, and mending those that a book splits or runs together."""

from fray.games.sw.reading.attacks.pairing import with_damage
from fray.games.sw.reading.attacks.single import cut
from fray.games.sw.reading.characters import is_class
from fray.games.sw.reading.equipment import PRINTED_RULES, catalogue, magic_first
from fray.games.sw.reading.grammar import ATTACK, GRAMMAR, LABEL_LAST, OPENS_A_LIST, is_table_gear
from fray.reading.items import nearest_weapon
from fray.reading.pages import headings
from fray.reading.pages.block import Block, Field
from fray.reading.pages.labels import BESIDE, FREE_TEXT, GEAR, XP
from fray.reading.remarks import Remarks
from fray.reading.text import phrases
from fray.reading.text.forms import Form

_NUMERIC = (
    *("hd", "hp", "ac", "aac", "save", "attack_bonus", "thac0"),
    *("morale", "move", "challenge", XP, "class"),
)
_BARE_DICE = Form("ROLL")
_NAME_AND_DICE = Form("""
    [NUMBER1] (!an?/of/for/then/to/and/or/plus WORD)*3 _ ROLL
    ($ | ',.' | damage/dmg/in/with/at/or/and/plus/+)
""")
_VERB = Form("""
    !(*claws/bites/fangs/talons/horns/tusks/hooves/tentacles/jaws/paws/hands/arms/legs/heads/beaks
      | pincers/mandibles/antlers/wings/tails/spines/spikes/quills/barbs/thorns/tendrils/vines
      | branches/pseudopods/stingers/rocks/boulders/*ss/*is/*us)
    verb=*s FIGURE
""")
"""`heals 1d6` is no attack."""

_EACH_ROUND = Form("WORD*3 _ ROLL [damage/hp] ('/' | per/a/each) round/rd")
_ANY_WEAPON = Form("(^ | <or/1 | <',') [by] weapon >($ | or | ,)")
_OR_AND = Form("_ or/and/& _")
_DEALS = Form("'(' ROLL damage/dmg ')'")
_NOT_IN_HAND = Form("^ COUNT | arrows?/quarrels?/oil/potion/scroll/wand/dropped/stowed/lost")
_RUN_ON_ATTACK = Form("last=(FIGURE [~WORD]) _ >(CAPITALISED _ DICE)")
_NUMBER_FIRST = Form("[SIGN] NUMBER [~SIGN~NUMBER] ['[' [SIGN] NUMBER ']'] _ >(WORD | FIGURE)")
_ANOTHER_SPEED = Form("NUMBER [-] ft/feet | fly*/swim*/climb*/burrow*/web NUMBER")
_MORE_VALUES = Form("FIGURE ('[' | ~'/')")
_SPECIAL_WORD = Form("""
    [(WORD | -)+]
    immun*/resist*/vulnerab*/regenerat*/poison*/paraly*/petrif*/drain*/breath*/undead/only
""")
_LEVEL_IN_XP = Form("'(' (level=NUMBER2~WORD [-] level/lvl | level/lvl level=NUMBER2) ')'")
_HP_OF_EACH = Form("dice=... '(' points=(NUMBER (, NUMBER)+) hp [each] ')'")


class Fields:
    """Text by key, and the `loose` phrases: gear, and whatever has no label. Free text is left."""

    def __init__(self, block: Block, remarks: Remarks, *, is_classed: bool) -> None:
        """Sort a block's fields by key. `is_classed` is whether a class comes with the name."""
        self.loose: list[Field] = []
        self.specials: list[str] = []
        """Lists with no label, such as `immune to fire, poison`, which must not be cut up."""
        pieces: dict[str, list[str]] = {}
        last = ""
        keys = {field.key for field in block.fields}
        self._lacks_attacks = not keys & {"attacks", "damage"}
        for field in block.fields:
            key, text = field.key, field.text.removesuffix(".")
            if key in {"", BESIDE} and _continues(last, field.text):
                key = last
                if key == "attacks":
                    text = _with_another(pieces[key].pop(), text)
            elif not key and last == "attacks" and _EACH_ROUND.match(text):
                self.specials.append(text)
                continue
            if key == BESIDE and "class" not in {*keys, *pieces} and is_class(text, "hd" in keys):
                key = "class"
            if key == BESIDE and headings.is_titled_prose(field.text):
                self.loose.append(field)
            elif key in {"", GEAR, BESIDE}:
                self._loosen(key, phrases.split(text))
            elif key not in FREE_TEXT:
                pieces.setdefault(key, []).append(self._number(text) if key in _NUMERIC else text)
            last = key
        self.texts = {key: "; ".join(texts) for key, texts in pieces.items() if any(texts)}
        if found := _LEVEL_IN_XP.search(self.texts.get(XP, "")):
            self.texts.setdefault("level", found["level"])
        self.white_box = "hde" in self.texts
        if self.white_box:
            self.texts.setdefault("challenge", self.texts["hde"])
        self._claim_loose(is_classed or "class" in self.texts)
        if "hd" not in self.texts and _BARE_DICE.fullmatch(self.texts.get("hp", "")):
            self.texts["hd"] = f"{self.texts.pop('hp')} hp"
        if current := self.texts.pop("current_hp", ""):
            full = self.texts.get("hp")
            self.texts["hp"] = f"{current} of {full}" if full else current
        if found := _HP_OF_EACH.fullmatch(self.texts.get("hd", "")):
            self.texts = {"hp": found["points"], **self.texts, "hd": found["dice"]}
        if damage := self.texts.pop("damage", ""):
            self.texts["attacks"] = with_damage(self.texts.get("attacks", ""), damage, remarks)
        missiles, melee = self.texts.pop("missiles", ""), self.texts.get("attacks", "")
        if not phrases.is_nothing(missiles):
            either = missiles if phrases.is_nothing(melee) else f"{melee} or {missiles}"
            self.texts["attacks"] = either
        if not (is_classed or "class" in self.texts):
            self._wield()

    def _wield(self) -> None:
        """Make attacks of the weapons in a monster's gear, where its attacks leave room."""
        attacks = self.texts.get("attacks", "weapon")
        if phrases.is_nothing(attacks):
            return
        is_open = _ANY_WEAPON.search(attacks)
        weapons, rest = list[str](), list[Field]()
        for field in self.loose:
            is_gear = field.key == GEAR or not (field.key or "attacks" in self.texts)
            texts = phrases.split(field.text, _OR_AND) if is_gear else []
            own = [text for text in texts if _is_wielded(text) and (is_open or _DEALS.search(text))]
            weapons += own
            rest += [Field(GEAR, text) for text in texts if text not in own] if own else [field]
        if weapons:
            self.loose = rest
            attacks = attacks if is_open else f"{attacks} or weapon"
            self.texts["attacks"] = _ANY_WEAPON.sub(lambda _: " or ".join(weapons), attacks)

    def _loosen(self, key: str, pieces: list[str]) -> None:
        is_listing = False
        for piece in pieces:
            if key == GEAR or not (is_listing or _opens_a_list(piece)) or GRAMMAR.belongs(piece):
                self.loose.append(Field(key, piece))
                is_listing = False
            elif is_listing:
                self.specials[-1] += f", {piece}"
            else:
                self.specials.append(piece)
                is_listing = True

    def _number(self, text: str) -> str:
        """Part the gear and traits from a number, where commas stand for semicolons."""
        number = _NUMBER_FIRST.match(text) if self._lacks_attacks else None
        if number and _is_attack(number.rest) and not is_class(number.rest.split()[0], False):
            self._loosen("", phrases.split(number.rest))
            return number.text
        pieces = phrases.split(_RUN_ON_ATTACK.sub("{last},", text))
        for index, piece in enumerate(pieces[1:10], 1):
            is_other = GRAMMAR.belongs(piece) or _SPECIAL_WORD.match(piece)
            if is_other and not (LABEL_LAST.fullmatch(piece) and index > 1):
                self._loosen("", pieces[index:])
                return ", ".join(pieces[:index])
        return text

    def _claim_loose(self, is_character: bool) -> None:
        """Take `4 HD`, `18 hp` and `bite (1d6)` as the fields that the block otherwise lacks.

        A character's `spear (1d6)` stays, since it is gear.
        """
        attacks, rest = [], []
        for field in self.loose:
            phrase = field.text
            found = LABEL_LAST.fullmatch(phrase)
            is_attack = _is_attack(phrase) and not (is_character and is_table_gear(phrase))
            if found and found["key"].lower() not in self.texts:
                self.texts[found["key"].lower()] = found["value"]
            elif is_attack and "attacks" not in self.texts and field.key != GEAR:
                attacks.append(phrase)
            else:
                rest.append(field)
        self.loose = rest
        if attacks:
            self.texts["attacks"] = ", ".join(attacks)


def _is_attack(text: str) -> bool:
    return bool(ATTACK.match(text) or _BARE_DICE.fullmatch(text))


def _is_wielded(text: str) -> bool:
    """Say whether some gear is one weapon, by its name or by the damage that it is given."""
    name = magic_first(cut(text).name)
    is_named = name.count(" ") < 3 and nearest_weapon(name, catalogue(PRINTED_RULES))
    return bool(is_named or _DEALS.search(text)) and not _NOT_IN_HAND.search(text)


def _with_another(attacks: str, more: str) -> str:
    """Join what a semicolon parts. A missile is used instead of the blows before it."""
    if attacks.isdigit() or not attacks:
        return f"{attacks} {more}"
    row = nearest_weapon(cut(more).name, catalogue(PRINTED_RULES))
    return f"{attacks} or {more}" if row and row.shots else f"{attacks}; {more}"


def _opens_a_list(text: str) -> bool:
    found = OPENS_A_LIST.search(text.partition("(")[0])
    return bool(found and (found.text.lower() not in {"no", "not"} or _SPECIAL_WORD.match(text)))


def _continues(key: str, text: str) -> bool:
    """Say whether text after a semicolon continues the field before it."""
    if key == "attacks":
        found = _VERB.match(text)
        is_verb = found and not nearest_weapon(found["verb"], catalogue(PRINTED_RULES))
        is_bare = _NAME_AND_DICE.match(text) and not (is_verb or _EACH_ROUND.match(text))
        return bool(ATTACK.match(text) or (is_bare and not _SPECIAL_WORD.match(text)))
    if key == "damage":
        return _BARE_DICE.fullmatch(text) is not None
    if key == "move":
        return _ANOTHER_SPEED.match(text) is not None
    if key == GEAR:
        return not headings.is_titled_prose(text)
    return key in {"ac", "challenge"} and _MORE_VALUES.search(text) is not None
