"""From the fields of an S&W block to a monster or a character."""

from itertools import chain, cycle, islice
from typing import Any

from fray.engine import combatant as shared
from fray.engine.reading import Reading, enlisted
from fray.games.sw.model import Combatant, Item, Rules, Stats
from fray.games.sw.reading import characters, equipment, hit_dice, scores, specials, traits
from fray.games.sw.reading.attacks import routines
from fray.games.sw.reading.attacks.single import Attack
from fray.games.sw.reading.fields import Fields
from fray.games.sw.reading.grammar import GRAMMAR
from fray.games.sw.rules import levels
from fray.reading import common, items
from fray.reading.names import trimmed
from fray.reading.pages import headings
from fray.reading.pages.block import Block, Field
from fray.reading.pages.labels import BESIDE, BOOK, DEFENCES, FREE_TEXT, GEAR, SPECIAL, SPELLS, XP
from fray.reading.reader import BlockReader
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form
from fray.reading.text.numbers import numbers_in, summed
from fray.reading.text.plurals import singular

_ITEM_IDS = Form("item order NUMBER2+")
_AND = Form("_ and/&/with _")
_ONE_THING = Form("skilled with | immune")
_OF_A_MONSTER = {"hd", "ac", "attacks", "damage", "morale"}
_ALLEGIANCE = {"hero", "not hero"}


class _Reader(BlockReader):
    """Builds one combatant. Labelled fields are read first, and then the phrases with no label."""

    grammar = GRAMMAR
    printed_rules = equipment.PRINTED_RULES

    def __init__(self, block: Block, rules: Rules) -> None:
        super().__init__(block, rules)
        self.catalogue = equipment.catalogue(rules)
        keys, head = {field.key for field in block.fields}, trimmed(block.head)
        is_classless = not keys & {"hd", "class"}
        head = characters.spell_out_initials(head) if is_classless else head
        has_level = "level" in keys or (XP in keys and keys.isdisjoint(_OF_A_MONSTER))
        self.head, self.class_in_head = characters.split_class(head, needs_level=not has_level)
        self.fields = Fields(block, self.remarks, is_classed=bool(self.class_in_head))
        self.texts = self.fields.texts
        self.item_ids: list[int] = []
        self.spares: list[Item] = []
        self.unread: list[str] = []
        """Phrases among its numbers that no template knows. They describe it, as prose would."""
        defences = [f"Defence: {text}" for text in self.texts_of(DEFENCES)]
        self.specials = [*self.texts_of(SPECIAL), *defences, *self.fields.specials]

    def reading(self) -> Reading:
        named = self.named(f"{self.head}:" if self.class_in_head else self.block.head)
        for field in self.block.fields:
            if field.key in FREE_TEXT - {SPECIAL, DEFENCES, SPELLS, BOOK}:
                self.keep(field)
        stats = self._class(Stats(giant_kin=traits.is_giant_kin(named.name)))
        stats, health = scores.read_health(self.texts, stats, named.name, self.remarks)
        acs = (text for key, text in self.block.neighbours if key == "ac")
        stats = scores.read_scores(self.texts, stats, self.rules, self.remarks, acs)
        if health.each and named.number == 1:
            named = named._replace(name=singular(named.name), number=len(health.each))
        is_classed_foe = bool(stats.character_class) and "challenge" in self.texts
        combatant: Combatant = shared.Combatant(named.name, stats, health.current, health.full)
        combatant = enlisted(combatant, hero=bool(stats.character_class) and not is_classed_foe)
        combatant, worths = self._experience(self._outfitted(combatant))
        scores.warn_of_gaps(self.texts, combatant, self.rules, self.remarks)
        if health.each and len(health.each) != named.number:
            self.remarks.warn(f"There are {named.number} of them, but HP lists {len(health.each)}.")
        reading = self.finished(self._following_gear(combatant), named)
        is_stated = any(field.text.lower() in _ALLEGIANCE for field in self.fields.loose)
        reading = reading._replace(classed_foe=is_classed_foe and not is_stated)
        return _told_apart(reading, health.each, worths, rolls="hd" in self.texts)

    def _class(self, stats: Stats) -> Stats:
        texts = self.texts
        text, level_text = texts.get("class", self.class_in_head), texts.get("level", "")
        if level_text and not text:
            self.remarks.note(f"Level {level_text}")
        elif level_text not in text:
            text = f"{text} {level_text}"
        race = texts.get("race", "")
        stats = stats._replace(race=traits.race_in(f"{race} {text}"))
        if race and race.lower() != stats.race:
            self.remarks.note(f"Race: {race}")
        earned = [] if "hd" in texts else numbers_in(summed(texts.get(XP, "")[:MAX_PHRASE]))
        text, xp = text[:MAX_PHRASE], earned[0] if earned else 0
        return characters.read_classes(stats, text, xp, self.remarks) if text else stats

    def _outfitted(self, combatant: Combatant) -> Combatant:
        """Give a combatant its attacks, gear and powers, and whatever the loose phrases add."""
        attacks = routines.read_routines(
            self.texts.get("attacks", ""),
            self.catalogue,
            self.remarks,
            white_box=self.fields.white_box,
            specials=self.specials,
        )
        wielded = {attack.item.row.name for attack in chain(*attacks)}
        for field in chain.from_iterable(_pieces(each, combatant) for each in self.fields.loose):
            if changed := self._described(combatant, field.text):
                combatant = changed
                continue
            found = self._items(field, combatant)
            if (stocked := routines.stocked(attacks, found)) != attacks:
                attacks = stocked
            else:
                # An equipment list repeats the weapons that the attacks name.
                repeats = wielded if field.key == GEAR else ()
                self.spares += [item for item in found if item.row.name not in repeats]
        combatant = self._equipped(combatant, attacks)
        parted = [specials.without_spells(text, self.rules) for text in self.specials]
        spells = [*self.texts_of(SPELLS), *(text for _, lists in parted for text in lists)]
        book = self.texts_of(BOOK)
        combatant = specials.with_spells(combatant, spells, book, self.rules, self.remarks)
        riders = [(a.item.row.name, rider) for a in chain(*attacks) for rider in a.riders]
        texts = [text for text, _ in parted if text]
        about = "\n".join(filter(None, [self.about, *self.unread]))
        return specials.read_specials(combatant, texts, riders, about, self.block, self.remarks)

    def _described(self, combatant: Combatant, phrase: str) -> Combatant | None:
        if stats := traits.read_trait(combatant.stats, phrase, self.remarks):
            return combatant._replace(stats=stats)
        if _ITEM_IDS.fullmatch(phrase):
            self.item_ids = numbers_in(phrase)
            return combatant
        return common.read_standing(combatant, phrase, self.remarks)

    def _items(self, field: Field, combatant: Combatant) -> list[Item]:
        key, text = field
        is_remark = key == BESIDE or headings.is_field(text)
        found = equipment.read_gear(text, self.catalogue, self.remarks, nearest=not is_remark)
        if found is not None:
            return found
        if key == GEAR:
            return items.read_goods(text, self.catalogue, self.remarks)
        if specials.is_special(text, combatant):
            self.specials.append(text)
            return []
        self.unread.append(text)
        (self.remarks.aside if is_remark else self.remarks.unread)(text)
        return []

    def _equipped(self, combatant: Combatant, attacks: list[list[Attack]]) -> Combatant:
        ids = routines.usual_ids(attacks, self.spares)
        if len(self.item_ids) == len(ids) and _counts_from_one(self.item_ids):
            ids = self.item_ids
        elif self.item_ids:
            self.remarks.warn("The item order does not fit the gear, and is ignored.")
        gear, strikes = routines.equip(attacks, self.spares, ids)
        stats = combatant.stats._replace(routines=strikes)
        return combatant._replace(gear=items.numbered(gear, self.remarks), stats=stats)

    def _experience(self, combatant: Combatant) -> tuple[Combatant, tuple[int, ...]]:
        """Apply the `XP` field, and return the combatant with any XP listed for each member.

        `XP` is what a foe is worth, unless `CL/XP` has said. Otherwise it is what it has earned.
        """
        if by_class := characters.read_xp_by_class(self.texts.get(XP, ""), combatant.stats):
            return levels.with_xp(combatant, by_class), ()
        dice = combatant.stats.hit_dice.dice
        listed = scores.read_xp(self.texts[XP], dice, self.remarks) if XP in self.texts else ()
        if not listed:
            return combatant, ()
        if len(listed) == 1 and (combatant.hero or "/" in self.texts.get("challenge", "")):
            return combatant._replace(earnings=combatant.earnings._replace(xp=listed[0])), ()
        worth = combatant._replace(stats=combatant.stats._replace(xp=listed[0]))
        return worth, listed if len(listed) > 1 else ()

    def _following_gear(self, combatant: Combatant) -> Combatant:
        """Drop a character's printed numbers where class and gear give the same, unless fixed."""
        stats = combatant.stats
        overrides: dict[str, Any] = {
            key: None
            for key, usual in scores.usual_scores(combatant, self.rules).items()
            if getattr(stats, key) == usual and not self.texts.get(key, "").endswith(scores.FIXED)
        }
        return combatant._replace(stats=stats._replace(**overrides))


def _pieces(field: Field, combatant: Combatant) -> list[Field]:
    """Split a loose phrase into its separate things, if it lists several.

    `short bow with 20 arrows` is two things, but `eats iron and poison` has no poison.
    """
    is_prose = field.key == BESIDE and headings.is_titled_prose(field.text)
    if is_prose or len(field.text) > MAX_PHRASE or _ONE_THING.match(field.text):
        return [field]
    texts = [text for text in phrases.split(field.text, _AND) if not phrases.is_nothing(text)]
    if field.key != GEAR and any(specials.is_special(text, combatant) for text in texts[1:]):
        return [field]
    return [field._replace(text=text) for text in texts]


def _counts_from_one(ids: list[int]) -> bool:
    return set(ids) == set(range(1, max(ids, default=0) + 1)) and len(set(ids)) <= shared.MAX_GEAR


def _told_apart(
    reading: Reading, healths: tuple[int, ...], worths: tuple[int, ...], *, rolls: bool
) -> Reading:
    """Give each member its own hit points and XP. Later copies roll, if there are hit dice."""
    if not (healths or worths):
        return reading
    first = reading.combatant
    pairs = zip(cycle(healths or [first.max_health]), cycle(worths or [first.stats.xp]))
    each = tuple(
        first._replace(health=full, max_health=full, stats=first.stats._replace(xp=xp))
        for full, xp in islice(pairs, reading.number)
    )
    template = first
    if rolls and healths:
        full = hit_dice.average(first.stats.hit_dice)
        stats = first.stats._replace(roll_hp=hit_dice.is_rolled(first.stats.hit_dice))
        template = first._replace(health=full, max_health=full, stats=stats)
    return reading._replace(each=each, template=template)


scan, read = _Reader.scan, _Reader.read
