"""Printed damage: `1d6+1`, `1hp`, `2-8`, `1d6 + poison`."""

from fray.dice.expression import MAX_PLUS, parse
from fray.games.sw.reading.traits import ATTRIBUTES
from fray.reading.text.forms import Form, Found
from fray.reading.text.numbers import dice_of, parsed

DICE = "((DICE | NUMBER) [((+ - | SIGN) (DICE | NUMBER))*9])"
"""The form of any sum of dice and numbers."""

_RANGE = Form("RANGE")
_DAMAGE = Form(f"""
    [deals/for] dice={DICE} [hp/pts? | hit points? | points? !(of !damage)] [[of] damage/dmg] [each]
""")
_RIDER = Form("+/&/plus/and !bonus* WORD [(!FIGURE ANY)+]")
_OF_RIDER = Form(
    "own=([...] DICE [~SIGN~NUMBER] | 0) (+ rolled=DICE | _ + _ points=NUMBER | + NUMBER)"
)
_OF_A_SCORE = Form(f"[points? of | to] score=({ATTRIBUTES}) [damage/drain/loss/points?]")
_MEASURE = Form("""% | percent | [-] in [-] NUMBER | "'" | '’' | [-] ft/foot/feet""")
"""What makes the number before it a chance or a distance, and so no damage at all."""

_UNIT = Form("""
    str*/dex*/con*/level*/point*/rounds?/turns?/per/every | '/' WORD | an? round/turn
    | fire/cold/acid/lightning/electric* !([-] iron)
""")


def read_damage(text: str) -> tuple[str, str]:
    """Give the dice at the start of some text, which are empty if it has none, and the rest."""
    if text.lower() == "no damage":
        return "0", ""
    if (span := _RANGE.match(text)) and (dice := dice_of(span.text)):
        text = dice + text[span.end :]
    found = _DAMAGE.match(text)
    if found is None:
        return "", text
    dice, rest = found["dice"], found.rest
    shared = _OF_RIDER.fullmatch(dice)
    if shared and _is_the_riders(shared, rest):
        dice, rest = shared["own"], text.partition(shared["own"])[2].strip()
    elif dice.isdigit() and _MEASURE.match(rest):
        return "", text
    roll = parsed(dice)
    if roll and (score := _OF_A_SCORE.fullmatch(rest)):
        return "0", f"+ drains {roll} {score['score']}"
    return (str(roll), rest) if roll and roll.highest >= 0 else ("", text)


def dice_in(text: str) -> str:
    return read_damage(text)[0]


def _is_the_riders(shared: Found, rest: str) -> bool:
    """Say whether the last term of a sum goes with the words after it, as in `1d6 + 10% rot`."""
    if shared["rolled"]:
        return (rest[:1].isalpha() or rest[:1] == "/") and not _RIDER.fullmatch(rest)
    return bool(_MEASURE.match(rest) or (shared["points"] and _UNIT.match(rest)))


def plus(dice: str, bonus: int) -> str:
    """Add a bonus to some dice, or return "0" if the result is out of range."""
    roll = parse(dice)
    changed = roll._replace(plus=roll.plus + bonus)
    return str(changed) if changed.highest >= 0 and abs(changed.plus) <= MAX_PLUS else "0"


def without_bonus(dice: str, magic: int) -> str:
    """Take a weapon's magic out of its printed damage, unless that plainly leaves it out."""
    roll = parse(dice)
    return dice if magic > 0 and roll.sides and not roll.plus else plus(dice, -magic)
