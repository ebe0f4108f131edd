"""From the fields of an AFF block to a combatant."""

from fray.engine import combatant as shared
from fray.engine.reading import Reading, enlisted
from fray.engine.words import a
from fray.games.aff.data.tables import SIZES, Row
from fray.games.aff.model import MAX_SPECIAL_SKILL, Combatant, Item, Rules, Stats
from fray.games.aff.powers.power_rules import POWERS
from fray.games.aff.reading import equipment, grammar
from fray.games.aff.reading.grammar import CURRENT, GRAMMAR, SPECIAL_SKILL
from fray.games.aff.reading.scores import LIMITS, Scores, is_score
from fray.reading import common, goods, items
from fray.reading.line.details import read_detail
from fray.reading.pages import headings
from fray.reading.pages.block import Block, Field
from fray.reading.pages.labels import BESIDE, COUNT, FREE_TEXT, GEAR, SPECIAL, SPELLS, XP
from fray.reading.reader import BlockReader
from fray.reading.remarks import Remarks, shown
from fray.reading.specials.describing import Creature
from fray.reading.specials.listing import Meaning, with_specials
from fray.reading.specials.spells import read_spells
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form, Found
from fray.reading.text.quoting import is_quoted, literal

_MAX_SKILLS = 60

_ARMOUR_NEXT = Form("_ armou?r _ !and/or/with >WORD")
_ARMOUR_POINTS = Form("[beside] armou?r [:] 0/1/2/3/4/5/6")
_MODIFIER = Form("[- _] by=([SIGN~] NUMBER2) [to [the/all] [WORD] rolls?/die] [.]")
_COUNTED = Form("['('] count=COUNT (legs=legs? | attacks?) [')']")
_DAMAGE_BONUS = Form("by=(SIGN~NUMBER1) [to] damage [rolls?] | damage/dmg [:] by=(SIGN~NUMBER1)")
_PLUS = Form("name=... by=(SIGN~NUMBER1) | by=(SIGN~NUMBER1) _ name=...")
_RUN_ON = Form("CAPITALISED [(WORD | -)*4] _ NUMBER1 (_ CAPITALISED [(WORD | -)*4] _ NUMBER1)+")
_A_HERO = Form(",/; hero (,/; | $)")
_NO_GEAR = Form("no armou?r/shield | unarmou?red/weapons/armou?r")
"""Words that add no gear. The last two are a sheet's titles."""

_AND = Form("_ and/or/&/with _ | '/' | _ + _ !FIGURE")
_AFTER_A_NUMBER = Form("points=NUMBER _")


def _with_commas(text: str) -> str:
    """Put commas into a run-on list, so that `Swords 2 Dodge 1` is `Swords 2, Dodge 1`."""
    return _AFTER_A_NUMBER.sub("{points},", text) if _RUN_ON.fullmatch(text) else text


def _gear_unbracketed(text: str) -> str:
    """Rewrite a score with gear after it, so that `5 (sword, shield)` is `5, sword, shield`."""
    score, inside = phrases.bracketed(text.removesuffix("."))
    return f"{score}, {inside}" if score.isdigit() and GRAMMAR.belongs(inside) else text


def _is_read_last(field: Field) -> bool:
    is_armour = field.key == "armour" or field.text.lower().startswith("protection")
    return is_armour or field.key.startswith(CURRENT)


def _is_prose(text: str) -> bool:
    """Say whether unlabelled text is a sentence, and not a list of skills or gear."""
    if not (headings.is_sentence(text) and text[0].isupper()):
        return False
    return not (GRAMMAR.belongs(text) or SPECIAL_SKILL.fullmatch(phrases.first(text)))


class _Reader(BlockReader):
    """Builds one combatant, field by field."""

    printed_rules = grammar.PRINTED_RULES
    grammar = GRAMMAR

    def __init__(self, block: Block, rules: Rules) -> None:
        super().__init__(block, rules)
        self.catalogue = grammar.catalogue(rules)
        hero = any(field.key == "luck" and is_score(field.text) for field in block.fields)
        self.combatant: Combatant = enlisted(shared.Combatant("", Stats(0, 0), 1, 1), hero=hero)
        self.scores = Scores(self.remarks, hero=hero)
        self.skills: dict[str, int] = {}
        self.gear: list[Item] = []
        self.weaponless = False
        self.specials: list[str] = []

    def reading(self) -> Reading:
        named = self.named(self.block.head)
        for field in sorted(self.block.fields, key=_is_read_last):
            self._field(field)
        self._armour_in_points()
        stats = self.combatant.stats._replace(skills=tuple(self.skills.items()))
        stats = self.scores.given_to(stats)
        health, max_health = self.scores.needed("stamina")
        if not (self.weaponless or any(item.row.kind == "weapon" for item in self.gear)):
            self._arm(named.name)
        combatant = self.combatant._replace(
            stats=stats,
            health=health,
            max_health=max_health,
            gear=items.numbered(self.gear, self.remarks),
            earnings=self.combatant.earnings._replace(xp=self.scores.of(XP)[0]),
        )
        book = POWERS.book(self.rules)
        spells = read_spells(self.texts_of(SPELLS), book, self.remarks, has_costs=True)
        combatant = combatant._replace(spells=spells)
        combatant = with_specials(combatant, self._meanings(named.name), self.remarks)
        is_stated = _A_HERO.search(self.block.source)
        return self.finished(combatant, named)._replace(by_luck=combatant.hero and not is_stated)

    def _arm(self, name: str) -> None:
        """Give it the weapon that its description names, or else the likeliest one."""
        if found := equipment.wielded_in(self.about, self.catalogue):
            said, item = found
            self.remarks.warn(f"Took {a(item.row.name)} as its weapon, from {shown(said)}.")
            self.gear.insert(0, item)
            return
        like, weapons = equipment.usual_weapons(name, self.catalogue)
        if self.scores.hero or not weapons or weapons[0].row.name == "sword":
            said = f"{self.about} {self.block.source}"
            usual = equipment.usual_for(name, self.combatant.stats, said)
            row = self.catalogue.rows[items.key("sword" if self.scores.hero else usual)]
            like, weapons = "", [shared.Item(0, row)]
        reason = f", as the starter {like} has" if like else ""
        self.remarks.warn(f"No weapon is named: gave it {a(weapons[0].row.name)}{reason}.")
        self.gear[:0] = weapons

    def _armour_in_points(self) -> None:
        """Take a monster's lone `Armour 2` as what it stops, and not as the special skill."""
        is_alone = any(_ARMOUR_POINTS.fullmatch(f"{key} {text}") for key, text in self.block.fields)
        if not is_alone or self.scores.hero or any(item.row.kind == "armour" for item in self.gear):
            return
        if points := self.skills.pop("Armour", 0):
            self.gear.append(shared.Item(0, Row("armour", "armour", track=(points,) * 7)))
            self.remarks.warn(f"Took “Armour {points}” as armour that stops {points} of each blow.")

    def _field(self, field: Field) -> None:
        key, text = field
        if key in {COUNT, SPELLS}:
            return
        if key == SPECIAL:
            self.specials.append(text)
        elif key in FREE_TEXT:
            self.keep(field)
        elif key == "talents" and not phrases.is_nothing(text):
            talents, *rest = phrases.sentences(text)
            self.specials.append("; ".join(f"talent {name}" for name in phrases.split(talents)))
            self._list(" ".join(rest))
        elif key in LIMITS:
            self._list(self.scores.take(key, _gear_unbracketed(text)))
        elif key.startswith(CURRENT):
            self._list(self.scores.take_current(key.removeprefix(CURRENT), text))
        elif phrases.is_nothing(text):
            self.weaponless |= key == "weapon"
        elif key == "armour" and _ARMOUR_POINTS.fullmatch(f"{key} {text}"):
            self.skills["Armour"] = int(text)
        elif key in {"damage_die", "armour_die"}:
            self._modifier(key, text)
        else:
            self._list(text, key)

    def _is_special(self, phrase: str) -> bool:
        from fray.games.aff.reading import specials

        return specials.read_one(phrase, Creature()) is not None

    def _meanings(self, name: str) -> list[Meaning]:
        """Read its specials. Prose that has become one is not kept in its notes as well."""
        if not (self.specials or self.about):
            return []
        from fray.games.aff.reading import specials

        meanings = specials.meanings(self.specials, self.about, Creature(name), self.block.in_room)
        self.shown += [meaning.text for meaning in meanings if meaning.text not in self.specials]
        return meanings

    def _modifier(self, key: str, text: str) -> None:
        found = _MODIFIER.fullmatch(text)
        phrase = f"{key.replace('_', ' ')} {found['by'] if found else text}"
        if not self._trait(phrase):
            self.remarks.unread(phrase)

    def _list(self, text: str, label: str = "") -> None:
        """Read special skills, traits and gear, in any order."""
        if len(text) > shared.MAX_GEAR * MAX_PHRASE:
            self.remarks.unread(text)
            return
        while found := equipment.TRACKED.match(text):
            self._tracked(found, label)
            text = found.rest.removeprefix(",").strip()
        sentences = phrases.sentences(text)
        for index, sentence in enumerate(sentences):
            if not label and _is_prose(sentence):
                self.prose.append(" ".join(sentences[index:]))
                return
            for phrase in phrases.split(_with_commas(sentence)):
                if len(phrase) > MAX_PHRASE or not self._phrase(phrase, label):
                    self._unknown(phrase, label)

    def _tracked(self, found: Found, label: str) -> None:
        """Add an item that is printed with a track, or give the track to an item named earlier."""
        for item in equipment.read_tracked(found, self.catalogue, self.remarks, label):
            named = [n for n, old in enumerate(self.gear) if equipment.is_track_of(item, old)]
            if named:
                old = self.gear[named[-1]]
                self.gear[named[-1]] = old._replace(row=old.row._replace(track=item.row.track))
            else:
                self.gear.append(item)

    def _unknown(self, phrase: str, label: str) -> None:
        if label == GEAR:
            self.gear += items.read_goods(phrase, self.catalogue, self.remarks)
        elif label in equipment.OF_GEAR:
            self.remarks.unread(f"{label.capitalize()}: {phrase}")
        elif self._is_special(phrase):
            self.specials.append(phrase)
        elif label == BESIDE or headings.is_field(phrase):
            self.remarks.aside(phrase)
        else:
            self.remarks.unread(phrase)

    def _phrase(self, phrase: str, label: str) -> bool:
        """Read one phrase as gear, a trait or a special skill, and say whether it was any.

        Under `WEAPON:` or `ARMOUR:` there is only gear, so there `Medium` is not a size.
        """
        if _NO_GEAR.fullmatch(phrase):
            return True
        if phrase.lower() == "no weapon":
            self.weaponless = True
            return True
        if found := equipment.TRACKED.fullmatch(phrase):
            self._tracked(found, label)
            return True
        if label in equipment.OF_GEAR:
            if found := _ARMOUR_NEXT.search(phrase):
                self._field(Field(label, found.before))
                return self._phrase(phrase[found.start :], "")
            is_dodging = phrase.lower() in {"dodge", "dodging"}
            return self._gear(phrase, label) or (is_dodging and self._trait("dodging"))
        if self._trait(phrase):
            return True
        if (found := grammar.WITHOUT_COLON.match(phrase)) and not SPECIAL_SKILL.fullmatch(phrase):
            self._field(Field("armour" if found["armour"] else "weapon", found.rest))
            return True
        is_counted = label == GEAR or goods.familiar(goods.with_count(phrase)[0])
        is_remark = label == BESIDE and ":" in phrase and not GRAMMAR.belongs(phrase)
        is_skill = not (is_counted or is_remark)
        return (is_skill and self._special_skill(phrase)) or self._gear(phrase, label)

    def _trait(self, phrase: str) -> bool:
        if found := _COUNTED.fullmatch(phrase):
            number = str(found.number("count"))
            if not found["legs"]:
                return not self.scores.take("attacks", number)
            phrase = f"legs {number}"
        elif found := _DAMAGE_BONUS.fullmatch(phrase):
            phrase = f"damage die {found['by']}"
        elif phrase.lower() in SIZES:
            phrase = f"size {phrase}"
        stats = read_detail(self.combatant.stats, phrase, grammar.SHEET_FIELDS)
        changed = self.combatant._replace(stats=stats) if stats else None
        changed = changed or common.read_standing(self.combatant, phrase, self.remarks)
        self.combatant = changed or self.combatant
        return changed is not None

    def _special_skill(self, phrase: str) -> bool:
        found = SPECIAL_SKILL.fullmatch(phrase)
        if found is None or len(self.skills) >= _MAX_SKILLS:
            return False
        name, points = literal(found["name"]), found.number("points")
        if not is_quoted(found["name"]):
            known = grammar.known_skill(name)
            is_bonus = "+" in phrase and items.key(name) != items.key(known)
            is_prose = name.count(" ") > 2 or points > MAX_SPECIAL_SKILL
            if is_bonus or (not known and (is_prose or GRAMMAR.labels.fullmatch(name))):
                return False
            name = known or name[0].upper() + name[1:]
        self.skills[name] = self.remarks.within(name, points, 0, MAX_SPECIAL_SKILL)
        return True

    def _gear(self, phrase: str, label: str) -> bool:
        pieces = phrases.split(phrase, _AND)
        if len(pieces) > 1 and not items.read_items(phrase, self.catalogue, Remarks()):
            if not any(equipment.read_gear(p, self.catalogue, Remarks(), label) for p in pieces):
                return False
            for piece in pieces:
                if not self._item(piece, label):
                    self._unknown(piece, label)
            return True
        return self._item(phrase, label)

    def _item(self, phrase: str, label: str) -> bool:
        if common.is_money(phrase):
            return self._trait(phrase)
        plus = _PLUS.fullmatch(phrase)
        name = plus["name"] if plus else phrase
        found = equipment.read_gear(name, self.catalogue, self.remarks, label)
        if found and plus:
            die = "damage die" if found[0].row.kind == "weapon" else "armour die"
            self._trait(f"{die} {plus['by']}")
            self.remarks.warn(f"Read {shown(phrase)} as {plus['by']} on the {die}.")
        self.gear += found or []
        return found is not None


scan, read = _Reader.scan, _Reader.read
