"""The four styles of magic: who can cast, the casting test, and what a spell costs."""

from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.dice.rolls import Ask
from fray.engine.events import Brief, Event, Wording
from fray.engine.powers import statuses, using
from fray.engine.powers.model import Power, Spell
from fray.engine.steps import Step
from fray.engine.words import count, number
from fray.games.aff.model import Combatant, Scene, Stats
from fray.games.aff.powers.starters import PREPARING
from fray.games.aff.rules import derived, gear, harm, intents

WIZARDRY, SORCERY, MINOR, PRIEST = STYLES = "Wizardry", "Sorcery", "Minor magic", "Priest"
_MARKS = {WIZARDRY: "wizard", SORCERY: "sorcer", MINOR: "minor", PRIEST: "priest"}
"""A part of a special skill's name that shows which style it is for."""

_ARMOUR_COSTS = {
    "leather cuirass": 1,
    "leather hauberk": 2,
    "chain cuirass": 2,
    "chain hauberk": 3,
    "breastplate": 3,
    "plate": 4,
}
MISHAP = 12
_PRIESTS_USES = 2


def styles(stats: Stats) -> dict[str, int]:
    """Map each style of magic that a caster knows to the points in that special skill."""
    return {
        style: points
        for style, mark in _MARKS.items()
        for name, points in stats.skills
        if mark in name.lower()
    }


def is_style(special_skill: str) -> bool:
    return any(mark in special_skill.lower() for mark in _MARKS.values())


def terms(spell: Power) -> Spell:
    """Return a spell's cost and style, or a blank `Spell` for any other power."""
    return spell.trigger if isinstance(spell.trigger, Spell) else Spell()


def style_of(stats: Stats, spell: Power | None = None) -> str:
    """Return the spell's own style of magic, or else the caster's best."""
    known = styles(stats)
    if spell and terms(spell).style in STYLES:
        return terms(spell).style
    return max(known, key=known.__getitem__, default=WIZARDRY)


def power_of(stats: Stats, style: str) -> Mods:
    return (
        Mod("MAGIC", stats.magic_rating, "powers"),
        *some(Mod(style, styles(stats).get(style, 0), "powers")),
    )


def unhindered(caster: Combatant, style: str) -> Mods:
    """List the parts of a casting test's target number, with nobody attacking the caster."""
    return power_of(caster.stats, style) + some(
        Mod("minor magic", 6 if style == MINOR else 0, "powers"),
        Mod("boost", caster.plan.boost if style == WIZARDRY else 0, "powers"),
    )


def full_magic_points(stats: Stats) -> int:
    """Work out the magic points that a caster has by default."""
    known = styles(stats)
    uses_points = WIZARDRY in known or MINOR in known
    return 2 * (stats.magic_rating + known.get(WIZARDRY, 0)) if uses_points else 0


def cost_of(caster: Combatant, spell: Power, style: str) -> Mods:
    """List the parts of a successful spell's cost, in magic points or a sorcerer's STAMINA."""
    if style not in (WIZARDRY, SORCERY):
        return ()
    cost = (Mod(spell.name, terms(spell).cost, "powers"),)
    if style == SORCERY:
        return cost
    armour = gear.worn(caster, "armour")
    worn = Mod(armour.row.name, _ARMOUR_COSTS.get(armour.row.name, 0), "powers") if armour else None
    return cost + some(*filter(None, [worn]), Mod("boost", caster.plan.boost, "powers"))


def price(caster: Combatant, spell: Power) -> str:
    """Write what a spell would cost if it were cast now, such as `2 MP` or `1 LUCK`."""
    style = style_of(caster.stats, spell)
    if style == PRIEST:
        return {0: "", 1: "1 LUCK"}.get(caster.spent.count(spell.name), "used up")
    cost = total(cost_of(caster, spell, style))
    return f"{cost} {'STAMINA' if style == SORCERY else 'MP'}" if cost else ""


def why_not(caster: Combatant, spell: Power) -> str:
    stats, style = caster.stats, style_of(caster.stats, spell)
    if styles(stats) and style not in styles(stats):
        return f"{spell.name} takes the {style} skill, which {caster.label} does not have."
    if style == PRIEST:
        used = caster.spent.count(spell.name)
        if used >= _PRIESTS_USES:
            return f"{caster.label} has used {spell.name} twice today."
        return "A second use today costs 1 LUCK." if used and not stats.luck else ""
    needed = {WIZARDRY: total(cost_of(caster, spell, style)), MINOR: 1}.get(style, 0)
    if stats.magic >= needed:
        return ""
    cost = count(needed, "magic point")
    return f"{spell.name} takes {cost}, and {caster.label} has {stats.magic}."


def _hindrances(scene: Scene, caster: Combatant, style: str) -> Mods:
    """Spells land together, so a foe that another spell has just stopped still hinders this one."""
    closing = intents.closing(scene) if scene.clock.closing is None else scene.clock.closing
    archers = sum(whom == caster.id for _, whom in scene.clock.shots)
    in_melee = sum(whom == caster.id for _, whom in closing)
    times = 2 if style in (SORCERY, MINOR) and archers + in_melee >= 2 else 1
    return some(
        Mod("shot at", -times if archers else 0, "powers"),
        Mod("attacked in melee", -2 * times if in_melee else 0, "powers"),
    )


def cast(scene: Scene, step: Step, spell: Power, extra: Mods = ()) -> bool:
    """Make the casting test and pay for it, and say whether the spell goes off."""
    who = step.who
    caster, style = scene[who], style_of(scene[who].stats, spell)
    if style == PRIEST:
        if spell.name in caster.spent:
            derived.change_score(scene, who, "luck", -1)
        scene.put(scene[who]._replace(spent=(*caster.spent, spell.name)))
        return True
    target = unhindered(caster, style)
    target += _hindrances(scene, caster, style) + caster.modifiers("casting", scene.clock.round)
    target += extra
    detail = f"needs {total(target)} or less · {using.on_whom(scene, step)}"
    rolled = scene.roll(Ask(who, "casting test", "2d6", step.slot, detail=detail))
    passed = derived.passes(rolled.roll, total(target))
    failure = (
        Mod("a double 6", 2, "powers") if rolled.roll == MISHAP else Mod("a failure", 1, "powers"),
    )
    cost = Sum("cost", cost_of(caster, spell, style) if passed else failure)
    result = "passed" if passed else "mishap" if rolled.roll == MISHAP else "failed"
    sums = rolled, Sum("needs at most", target), *([cost] if cost.mods else [])
    event = Event("casting", who, result=result, sums=sums, thing=spell.name)
    _pay(scene, event, style, cost.total)
    statuses.end(scene, who, PREPARING)
    return passed


def _pay(scene: Scene, event: Event, style: str, cost: int) -> None:
    caster = scene[event.who].planning(boost=0)
    if style == SORCERY:
        scene.put(caster)
        scene.tell(event._replace(amount=cost, left=caster.health - cost, cause="STAMINA"))
        harm.harm(scene, caster.id, cost)
    else:
        stats = caster.stats._replace(magic=max(0, caster.stats.magic - cost))
        scene.put(caster._replace(stats=stats))
        scene.tell(event._replace(left=stats.magic, cause="magic points"))


def _sentence(event: Event) -> str:
    who, (rolled, target, *_) = event.names[0], event.sums
    verb = "passes the test for" if event.result == "passed" else "fails to cast"
    unit = event.cause.removesuffix("s") if event.left == 1 else event.cause
    left = f"leaving {number(event.left)} {unit}"
    told = f"{who} {verb} {event.thing}: {rolled.roll} against {target.total}, {left}."
    return f"{told} Roll on your book's mishap table." if event.result == "mishap" else told


def _brief(event: Event) -> Brief:
    verb = "casts" if event.result == "passed" else "fails to cast"
    mishap = ": roll on your book's mishap table" if event.result == "mishap" else ""
    left = f"{number(event.left)} {event.cause.replace('magic points', 'MP')} left"
    return Brief(f"{event.names[0]} {verb} {event.thing}{mishap}", left)


WORDING = Wording(
    _sentence, lambda e: "" if e.result == "passed" else f"{e.names[0]}'s spell fails.", _brief
)
