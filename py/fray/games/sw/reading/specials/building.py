"""Making an S&W special from the facts that `phrases.txt` finds, with Fray's usual for the rest."""

from fray.engine.effects import (
    Corrode,
    Damage,
    Drain,
    Kill,
    Latch,
    Modify,
    PowerEffect,
    Regenerate,
    Status,
)
from fray.engine.powers.model import (
    Action,
    Always,
    Besides,
    Chance,
    Daily,
    Every,
    One,
    OnHit,
    Power,
    Resistance,
    RoundEnd,
    Save,
    Several,
    User,
    WhenStruck,
    While,
)
from fray.games.sw.powers.turning import TURNED_AS
from fray.games.sw.powers.vocabulary import VOCABULARY
from fray.games.sw.reading.specials.creature import attack_called, is_a
from fray.reading.line.exact import Special, is_sound
from fray.reading.specials.describing import Creature
from fray.reading.specials.listing import Meaning
from fray.reading.specials.templates import UNKNOWN, Facts

_FATES = {
    "held": ("Paralysis", "Paralysing", "paralysis"),
    "petrified": ("Petrification", "Petrifying", ""),
    "diseased": ("Disease", "Disease", "poison"),
    "charmed": ("Charm", "Charming", "magic"),
    "asleep": ("Sleep", "Sleep", ""),
    "fleeing": ("Fear", "Fear", "fear"),
    "blinded": ("Blindness", "Blindness", ""),
    "confused": ("Confusion", "Confusion", ""),
    "stunned": ("Stunning", "Stunning", ""),
    "slowed": ("Slowing", "Slowing", ""),
    "dead": ("Death", "Death", ""),
}
"""For each fate: its name, its name before "gaze" or "breath", and what it counts as."""

_USUAL_TIMES = {
    "held": ("3d6", 10),
    "asleep": ("6", 10),
    "fleeing": ("6", 10),
    "confused": ("12", 10),
    "stunned": ("1d6", 1),
}
_UNITS = {"1": "round", "10": "turn", "60": "hour"}
_COMES_WITH_A_BLOW = ("held", "petrified", "diseased")
_UNBIDDEN = Chance(60)
"""A monster uses an action of its own in this share of its rounds."""

_DELIVERIES = {
    "gaze": Power("", Besides(), Several(), counts_as="gaze"),
    "aura": Power("", Besides(), Several()),
    "song": Power("", Besides(once_each=True), Several()),
    "wail": Power("", Action(), Several(), conditions=(_UNBIDDEN,)),
    "breath": Power("", Action(), Several(), conditions=(_UNBIDDEN, Daily(3))),
    "gas": Power("", Action(), Several(), conditions=(_UNBIDDEN, Daily(3))),
    "spit": Power("", Action(), conditions=(_UNBIDDEN,)),
    "kiss": Power("", Action()),
    "spores": Power("", WhenStruck()),
}
_SAY_NOTHING_MORE = ("subject", "again", "pointer", "spells_too")


def is_trait(facts: Facts) -> bool:
    """Say whether some facts are about what a creature is, and not about what it does to others."""
    return "trait" in facts or "tag" in facts


def build(facts: Facts, creature: Creature) -> Meaning | None:
    """Make the special that some facts describe, or give None if any of them is left over."""
    builder = _Builder(facts, creature)
    specials = builder.trait() if is_trait(facts) else builder.offence()
    is_whole = specials and not builder.facts and is_sound(VOCABULARY, *specials)
    return Meaning("", specials, tuple(builder.assumed)) if is_whole else None


class _Builder:
    """Takes each fact out as it is used."""

    def __init__(self, facts: Facts, creature: Creature) -> None:
        self.facts = {name: each for name, each in facts.items() if name not in _SAY_NOTHING_MORE}
        self.creature = creature
        self.assumed: list[str] = []
        self.how = ""

    def take(self, name: str, usual: str = "", in_words: str = "") -> str:
        if usual and name not in self.facts:
            self.assumed.append(in_words or usual)
        return self.facts.pop(name, usual)

    def trait(self) -> tuple[Special, ...]:
        match trait := self.take("trait"):
            case "needs":
                return tuple(Resistance("needs", arms) for arms in self.take("arms").split(","))
            case "enchantments":
                self.take("sure", "yes", "enchantments: sleep, charm and hold")
                return tuple(Resistance("immune", tag) for tag in ("sleep", "charm", "hold"))
            case "magic resistance":
                return (Resistance("magic resistance", amount=int(self.take("by"))),)
            case "undead" | "demon":
                return (Resistance("is", trait),)
            case "turned":
                like = self.take("turned_as") or f"{self.take('column')} HD"
                return (Resistance("is", TURNED_AS + like),)
            case "regenerate":
                return self._regeneration()
            case "surprise":
                return (_standing("Surprise", "surprise", self.take("by", "3", "1-3")),)
            case "invisible":
                return (_standing("Invisible", "attacked", "-4"),)
            case "attack":
                self.take("berserk")
                by, place = self.take("by", "+2", "+2 to hit"), self.take("place")
                power = _standing(f"{int(by):+} to hit", "attack", by)
                return (power._replace(conditions=(While(place),) if place else ()),)
        degree, tag = self.take("degree", "halves", "half damage"), self.take("tag")
        return (Resistance(degree, tag, int(self.take("by") or 0)),)  # type: ignore[arg-type]

    def _regeneration(self) -> tuple[Special, ...]:
        """Build a regeneration. A troll's is stopped by fire and acid, unless told otherwise."""
        self.take("each_round")
        stopped = self.take("stopped") or ("fire,acid" if is_a(self.creature, "troll") else "")
        amount = self.take("heal", "3", "3 hp a round")
        healing = Regenerate(amount, tuple(filter(None, stopped.split(","))))
        power = Power("Regeneration", RoundEnd(), User(), effects=(healing,))
        return () if UNKNOWN in stopped else (power,)

    def offence(self) -> tuple[Special, ...]:
        """Make what it does to others, from the effect and from how that is delivered."""
        self.how, attack = self.take("how"), self.take("attack")
        self.how = "breath" if self.how == "spit" and is_a(self.creature, "dragon") else self.how
        self.how = self.how or ("hit" if attack else "")
        power = self._effect(self.take("effect"))
        if power is None or (attack and self.how != "hit"):
            return ()
        if self.how in _DELIVERIES:
            power = self._delivered(power)
        elif isinstance(power.trigger, OnHit):
            hit = power.trigger._replace(attack=attack or power.trigger.attack)
            hit = hit._replace(natural=int(self.take("natural") or 0))
            hit = hit._replace(nth=2, in_one_round=True) if self.take("both") else hit
            power = power._replace(trigger=hit)
        power = self._limited(self._with_save(power))
        when_struck = power._replace(trigger=WhenStruck())
        return (power, when_struck) if power.does(Corrode) else (power,)

    def _effect(self, effect: str) -> Power | None:
        match effect:
            case "drain":
                score = self.take("score")
                points = self.take("points", "1", f"1 {'level' if score == 'level' else 'point'}")
                is_known = score != "level" or points.isdigit()
                drain = Drain(score, points, self._rounds())
                return _on_hit(f"{score.capitalize()} drain", drain) if is_known else None
            case "blood":
                self.take("each_round")
                return _on_hit("Blood drain", Latch(self.take("damage", "1d4", "1d4 a round")))
            case "squeeze" | "smother" | "grip" if {"damage", "each_round"} <= self.facts.keys():
                self.take("each_round")
                name = {"squeeze": "Constriction", "smother": "Smothering", "grip": "Grip"}[effect]
                status = [Status("smothered")] if effect == "smother" else []
                return _on_hit(name, *status, Latch(self.take("damage")))
            case "hug":
                return self._hug()
            case "swallow" if "natural" in self.facts:
                return _on_hit("Swallowing", Status("swallowed"))
            case "lycanthropy":
                return Power("Lycanthropy", OnHit(under_half=True), effects=(Status("cursed"),))
            case "rot" if self.take("mummy") or is_a(self.creature, "mummy"):
                return _on_hit("Rot", Status("rotting"))
            case "rust" | "corrode":
                return _on_hit("Corrosion", Corrode("metal" if effect == "rust" else "anything"))
        if effect:
            return None
        if self.take("poison"):
            return self._poison()
        return self._fate() if "fate" in self.facts else self._damage()

    def _hug(self) -> Power | None:
        hug = _on_hit("Hug", Damage(self.take("damage", "1d8")))
        claw = attack_called(self.creature, "claw")
        if "natural" in self.facts:
            return hug._replace(trigger=OnHit(claw or ""))
        if "both" in self.facts:
            return hug
        self.assumed.append("need for both claws to hit")
        arms = claw or attack_called(self.creature, "fist")
        return hug._replace(trigger=OnHit(arms, nth=2, in_one_round=True)) if arms else None

    def _poison(self) -> Power | None:
        strength, fate = self.take("strength"), self.facts.get("fate")
        poison = _on_hit("Poison")._replace(gates=(Save(),), counts_as="poison")
        if self.take("blow") and self.facts.keys() & {"damage", "save", "half"} == {"damage"}:
            return None  # In "its bite is poisonous and deals 1d6", the dice may be the bite's own.
        if fate not in (None, "dead"):
            self.how = self.how or "hit"
            found = self._fate() if strength != "lethal" else None
            return found and found._replace(counts_as="poison")
        is_damage = "damage" in self.facts and not fate and strength != "lethal"
        if self.how == "breath" and (is_damage or not (fate or strength)):
            return poison._replace(gates=(Save(half=True),), effects=(self._blast("poison"),))
        if is_damage:
            return poison._replace(effects=(Damage(self.take("damage"), "poison"),))
        if strength == "weak":
            return None if fate else poison._replace(effects=(Status("poisoned", self._rounds()),))
        self.assumed += [] if self.take("fate") or strength else ["save or die"]
        if delay := self.take("delay"):
            unit = _UNITS[self.take("delay_unit")] + "s" * (delay != "1")
            note = f"Whoever it poisons dies in {delay} {unit}. That is for you to apply."
            return poison._replace(effects=(Status("poisoned"),), note=note)
        return poison._replace(effects=(Kill(),))

    def _fate(self) -> Power | None:
        fate = self.take("fate")
        name, before, counts_as = _FATES[fate]
        effect = Kill() if fate == "dead" else Status(fate, self._rounds(fate))
        name = before if self.how in _DELIVERIES else name
        power = _on_hit(name, effect)._replace(gates=(Save(),), counts_as=counts_as)
        if self.how or fate in _COMES_WITH_A_BLOW:
            return power
        return power._replace(trigger=Action()) if fate == "charmed" else None

    def _damage(self) -> Power | None:
        kind = self.take("type")
        if self.take("stuff") and "damage" not in self.facts:
            return None
        if self.how == "breath" or (self.how == "spit" and (kind or "damage" in self.facts)):
            blast = _on_hit(kind.capitalize(), self._blast(kind))
            return blast._replace(gates=(Save(half=True),))
        is_extra = self.take("extra") or kind or self.how in _DELIVERIES or "save" in self.facts
        if "damage" not in self.facts or not is_extra or not (self.how or kind):
            return None
        return _on_hit(kind.capitalize() or "Extra damage", Damage(self.take("damage"), kind))

    def _blast(self, kind: str) -> Damage:
        if per_level := self.take("by_level"):
            return Damage(f"{per_level}L", kind)
        if self.take("by_health"):
            return Damage("HP", kind)
        if is_a(self.creature, "hound"):
            return Damage(self.take("damage", "2L", "2 damage for each hit die"), kind)
        return Damage(self.take("damage", "HP", "damage equal to its full hit points"), kind)

    def _rounds(self, fate: str = "") -> str:
        if "time" in self.facts:
            return _in_rounds(self.take("time"), int(self.take("unit")))
        if fate not in _USUAL_TIMES:
            return ""
        time, unit = _USUAL_TIMES[fate]
        self.assumed.append(f"{time} {'rounds' if unit == 1 else 'turns'}")
        return _in_rounds(time, unit)

    def _delivered(self, effect: Power) -> Power:
        """Give an effect the name, trigger, targets and uses of its delivery, such as a breath.

        A hound breathes on one foe each round, and a charming gaze takes one at a time.
        """
        is_blast = self.how == "spit" and effect.does(Damage)
        usual, word = _DELIVERIES[self.how], "breath" if is_blast else self.how
        power = usual._replace(
            name=f"{effect.name} {word}".strip().capitalize(),
            gates=effect.gates,
            effects=effect.effects,
            counts_as=usual.counts_as or effect.counts_as,
            note=effect.note,
        )
        is_hound = word == "breath" and is_a(self.creature, "hound") and "uses" not in self.facts
        if self.take("each_round") or is_hound or "every" in self.facts:
            power = power._replace(trigger=Besides(), conditions=())
        if power.targets == Several():
            self.take("all")
        if self.take("one_target") or is_hound or (word, effect.name) == ("gaze", "Charming"):
            power = power._replace(targets=One())
        if self.take("once_a_turn"):
            self.facts.setdefault("uses", "1")
            power = power._replace(note="It has this again after ten rounds.")
        if power.uses and "uses" not in self.facts:
            self.assumed.append(f"{power.uses} a day")
        if self.how == "spores":
            self.assumed.append("release on whoever strikes it in melee")
        return power

    def _with_save(self, power: Power) -> Power:
        save = power.part(Save)
        said = {name for name in ("save", "half", "no_save") if self.take(name)}
        if "no_save" in said:
            return power._replace(gates=()) if len(said) == 1 else power._replace(name="")
        if save or said:
            bonus, negates = int(self.take("bonus") or 0), self.take("negates")
            is_half = "half" in said or bool(save and save.half and not negates)
            return power._replace(gates=(Save(bonus, half=is_half),))
        return power

    def _limited(self, power: Power) -> Power:
        chance, every, uses = map(self.take, ("chance", "every", "uses"))
        conditions = (
            Chance(int(chance)) if chance else power.part(Chance),
            Every(int(every)) if every else power.part(Every),
            Daily(int(uses)) if uses else power.part(Daily),
        )
        reach = f"It reaches {feet} feet." if (feet := self.take("feet")) else ""
        note = f"{power.note} {reach}".strip()
        return power._replace(conditions=tuple(each for each in conditions if each), note=note)


def _on_hit(name: str, *effects: PowerEffect) -> Power:
    return Power(name, OnHit(), effects=effects)


def _standing(name: str, applies: str, by: str) -> Power:
    return Power(name, Always(), User(), effects=(Modify(applies, str(int(by))),))


def _in_rounds(time: str, unit: int) -> str:
    """Write so many units of time as a formula for rounds: `3d6 x 10` for 3d6 turns."""
    if time.isdigit():
        return str(int(time) * unit)
    return time if unit == 1 else f"{time if time.isalnum() else f'({time})'} x {unit}"
