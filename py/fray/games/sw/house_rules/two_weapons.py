"""House rule: the three two-weapon stances."""

from fray.dice.modifiers import Mod, Mods
from fray.engine import profiles
from fray.engine.choices import Choice, Refusal
from fray.engine.rulebook import Setting, section
from fray.games.sw.model import Combatant, Item, Rules, Scene, Stance
from fray.games.sw.rules import derived, gear
from fray.games.sw.rules.hooks import HouseRule, PlannedAttack

_TEXT = section(
    "two-weapons",
    "Two weapons",
    """
    - A character with a one-handed weapon in each hand can take one of three stances, and keeps it
      from round to round. A shield does nothing meanwhile.
    - [two_weapon_to_hit] Standard, for any class: one attack with the main weapon, at +1 damage.
      The rulebook gives +1 to hit instead.
    - Defensive Duellist: AC is 1 better, in place of that bonus. The off-hand weapon must be light.
    - Double-Striking: an attack with each weapon, at −2 and −4, or at −2 and −2 if the off-hand
      weapon is light and smaller than the other. Fighters, rangers and assassins may do it; so may
      monks with fists, and thieves with two daggers or a dagger and a short sword.
    - [ruling] Any two one-handed melee weapons will do, but only a monk's fist counts as one. The
      off hand takes the next such weapon, unless you pick another. The post's rogue is the thief,
      and its lighter penalty is for all who double-strike. A double strike replaces a fighter's or
      monk's extra attacks, each of which has the standard bonus.
    - [ruling] You can allow one character a stance that its class or weapons forbid.
    """,
)

STANCES: dict[Stance, str] = {
    "": "One weapon",
    "two-weapon": "Two weapons",
    "duellist": "Defensive Duellist",
    "double-strike": "Double-Striking",
}
_ON_TILES = {"two-weapon": "two weapons", "duellist": "duellist", "double-strike": "double strike"}
_BONUS = (Mod("two weapons", 1, "two-weapons"),)
_FREE_DOUBLE_STRIKERS = ("fighter", "ranger", "assassin")
_THIEF_PAIRS = (["dagger", "dagger"], ["dagger", "short sword"])


@profiles.remembered
def stance(combatant: Combatant, rules: Rules) -> Stance:
    """Return the chosen two-weapon stance, or "" if it is no longer possible."""
    chosen = combatant.stats.stance
    return chosen if chosen and not refusal(combatant, chosen, rules) else ""


def refusal(combatant: Combatant, wanted: Stance, rules: Rules) -> Refusal | None:
    if not wanted:
        return None
    if not rules.two_weapons:
        return Refusal("The two-weapon house rule is switched off.")
    if not combatant.stats.character_class:
        return Refusal("A monster uses its attack routine, not a stance.")
    main, off = gear.main_hand(combatant, rules), gear.off_hand(combatant, rules)
    monk = combatant.stats.level_in("monk")
    if off is None or main.row.shots or (main.row.natural and not monk):
        return Refusal("It takes a melee weapon in each hand.")
    reason = "" if wanted in combatant.stats.allowed else _forbidden(combatant, wanted, main, off)
    return Refusal(reason, waivable=True) if reason else None


def _forbidden(combatant: Combatant, wanted: Stance, main: Item, off: Item) -> str:
    if gear.two_handed(main) or off.row.hands == 2:
        return "Both weapons must be one-handed."
    if wanted == "duellist" and not off.row.light:
        return f"The off-hand weapon must be light, and the {off.row.name} is not."
    if wanted != "double-strike":
        return ""
    reasons = [_why_no_double_strike(name, main, off) for name in combatant.stats.classes]
    return " ".join(reasons) if all(reasons) else ""


def _why_no_double_strike(own_class: str, main: Item, off: Item) -> str:
    if own_class in _FREE_DOUBLE_STRIKERS:
        return ""
    if own_class == "monk":
        return "" if main.row.natural else "A monk double-strikes only with fists."
    if own_class == "thief":
        allowed = sorted([main.row.name, off.row.name]) in _THIEF_PAIRS
        reason = "A thief double-strikes only with a dagger and a short sword, or two daggers."
        return "" if allowed else reason
    return f"A {own_class} cannot double-strike."


def _spares(combatant: Combatant, rules: Rules) -> list[Item]:
    """List the weapons that a combatant could take in its off hand."""
    main = gear.main_hand(combatant, rules)
    weapons = gear.melee_weapons(combatant)
    return [w for w in weapons if w.id != main.id and w.row.hands == 1 and not w.row.natural]


def _in_off_hand(combatant: Combatant, item: Item, rules: Rules) -> Combatant:
    main = gear.main_hand(combatant, rules)
    return combatant.wielding(item).wielding(main) if main.id else combatant


def _taking_up(combatant: Combatant, wanted: Stance, rules: Rules) -> Combatant:
    """Put a combatant in a stance, changing its off-hand weapon if only another will do."""
    in_stance = combatant._replace(stats=combatant.stats._replace(stance=wanted))
    swapped = (_in_off_hand(in_stance, item, rules) for item in _spares(combatant, rules))
    possible = (way for way in (in_stance, *swapped) if not refusal(way, wanted, rules))
    return next(possible, in_stance)


class TwoWeapons(HouseRule):
    switch = "two_weapons"
    text = _TEXT
    settings = (Setting("two_weapon_to_hit", "The standard stance is +1 to hit, not +1 damage"),)

    def choices(self, scene: Scene, combatant: Combatant) -> list[Choice]:
        if not combatant.stats.character_class:
            return []
        rules, current, found = scene.rules, stance(combatant, scene.rules), []
        tips = {
            "two-weapon": "+1 to hit" if rules.two_weapon_to_hit else "+1 damage",
            "duellist": "AC 1 better",
            "double-strike": "an attack with each",
        }
        for wanted, label in STANCES.items():
            then = _taking_up(combatant, wanted, rules)
            closed, key = refusal(then, wanted, rules), wanted or "one-weapon"
            then, tip = derived.waived(then, wanted, closed), tips.get(key, "")
            found.append(Choice(key, "Stance", label, then, wanted == current, closed, tip))
        spares, held = _spares(combatant, rules), gear.off_hand(combatant, rules)
        for item in spares if rules.two_weapons and len(spares) > 1 else ():
            slot, then = f"off-hand-{item.id}", _in_off_hand(combatant, item, rules)
            found.append(Choice(slot, "Off hand", gear.name(item), then, item == held))
        return found

    def declared(self, combatant: Combatant, rules: Rules) -> list[str]:
        held = stance(combatant, rules)
        return [_ON_TILES[held]] if held else []

    def attacks(self, combatant: Combatant, rules: Rules) -> list[PlannedAttack]:
        off = stance(combatant, rules) == "double-strike" and gear.off_hand(combatant, rules)
        if not off:
            return []
        main = gear.main_hand(combatant, rules)
        eased = off.row.light and off.row.size < main.row.size
        first = Mod("double strike", -2, "two-weapons")
        second = Mod("double strike, off hand", -2 if eased else -4, "two-weapons")
        return [PlannedAttack(main, False, (first,)), PlannedAttack(off, False, (second,))]

    def fills_off_hand(self, combatant: Combatant, rules: Rules) -> bool:
        return bool(stance(combatant, rules))

    def to_hit(self, attacker: Combatant, attack: PlannedAttack, rules: Rules) -> Mods:
        return _BONUS if rules.two_weapon_to_hit and _standard(attacker, attack, rules) else ()

    def damage(self, attacker: Combatant, attack: PlannedAttack, rules: Rules) -> Mods:
        return _BONUS if not rules.two_weapon_to_hit and _standard(attacker, attack, rules) else ()

    def armour_class(self, combatant: Combatant, rules: Rules) -> Mods:
        duelling = stance(combatant, rules) == "duellist"
        return (Mod("Defensive Duellist", 1, "two-weapons"),) if duelling else ()


def _standard(attacker: Combatant, attack: PlannedAttack, rules: Rules) -> bool:
    return stance(attacker, rules) == "two-weapon" and not attack.missile


RULE = TwoWeapons()
