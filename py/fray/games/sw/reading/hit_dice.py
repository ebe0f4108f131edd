"""Hit dice as books print them: `4+1`, `1-1`, `1d6 hp`, `10 (45 hp)`, `6-8`."""

from contextlib import suppress

from fray.dice.expression import parse
from fray.engine.combatant import MAX_HEALTH
from fray.errors import FrayError, require
from fray.games.sw.model import HitDice
from fray.games.sw.reading.attacks.damage import DICE
from fray.reading.remarks import Remarks, shown
from fray.reading.text.forms import Form
from fray.reading.text.lines import tidy
from fray.reading.text.numbers import dice_of
from fray.reading.text.tokens import tokenize, value

_AVERAGE_DIE = 4.5
_HP = "(hps? | [hit] points?)"
_DICE_AND_POINTS = Form(f"dice=... [,] '(' [hp] points={DICE} [{_HP}] [each] ')'")
_POINTS_FIRST = Form(f"^ points={DICE} {_HP} '(' dice=(NUMBER [SIGN NUMBER]) hd ')' $")
_AND_THEIR_SIZE = Form("^ !1 dice=NUMBER2 '(' sides=SIDES ')'")
_HALF = Form("1 '/' 2 | ½ | [0] . 5")
_WHOLE = Form(f"(dice=NUMBER | dice=DICE) [hd] [sign=(+ - | SIGN) plus=NUMBER [{_HP}]]")
_PLUS_DICE = Form(f"dice=NUMBER3 + plus=DICE [{_HP}]")
_POINTS = Form(f"points={DICE} [{_HP}]")
_RANGE_OF_POINTS = Form(f"points=RANGE {_HP}")
FIGHTS_AS = Form("attacks?/fights? [WORD*4] as [an?] dice=NUMBER2 [-] (hd | hit [-] dice/die)")
_FIRST_VALUE = Form("... >('(,/*' | _ or/to _ | <NUMBER _ !h* WORD)")


def read_hit_dice(text: str) -> HitDice:
    """Read hit dice that need no guess, or raise FrayError with the reason."""
    hit_dice = _exact(tidy(text).lower())
    if hit_dice is None:
        raise FrayError(f"{shown(text)} is not hit dice such as 4, 4+1, 1-1 or 1d6 hp.")
    hit_dice.validate()
    return hit_dice


def guess_hit_dice(text: str, remarks: Remarks) -> HitDice:
    """Read a block's HD field as well as possible, and warn unless the reading is certain."""
    try:
        hit_dice = read_hit_dice(text)
    except FrayError:
        hit_dice = _first(text, remarks)
        if hit_dice.hit_points and (like := FIGHTS_AS.search(text)):
            hit_dice = hit_dice._replace(dice=like.number("dice"))
        remarks.took("HD", text, hit_dice)
    else:
        only_points = _POINTS.fullmatch(text.lower()) and not _PLUS_DICE.fullmatch(text.lower())
        if only_points and hit_dice.dice and hit_dice.hit_points:
            remarks.warn(f"HD is given as {shown(text)}: counted it as {hit_dice.dice} HD.")
    return hit_dice


def _first(text: str, remarks: Remarks) -> HitDice:
    """Read the first of several hit dice values, or take 1 HD if there is no number at all."""
    if first := _FIRST_VALUE.match(text):
        with suppress(FrayError):
            return read_hit_dice(first.text)
    figures = (token.text for token in tokenize(text) if token.kind in ("number", "dice"))
    number = next(figures, "1").lower().strip("d").partition("d")[0]
    return HitDice(remarks.within("HD", value(number[:9]), 1, 100))


def dice_for(hit_points: float) -> int:
    """Estimate the hit dice that would give this many hit points."""
    return 0 if hit_points < _AVERAGE_DIE else min(100, round(hit_points / _AVERAGE_DIE))


def is_rolled(hit_dice: HitDice) -> bool:
    return bool(parse(hit_dice.rolled).sides)


def average(hit_dice: HitDice) -> int:
    dice = parse(hit_dice.rolled)
    return max(1, min(MAX_HEALTH, (dice.lowest + dice.highest) // 2))


def _exact(text: str) -> HitDice | None:
    require(len(text) <= 120, "That is too long for hit dice.")
    text = _AND_THEIR_SIZE.sub("{dice} ({dice}{sides})", text)
    text = _POINTS_FIRST.sub("{dice} ({points})", text)
    if found := _DICE_AND_POINTS.fullmatch(text):
        dice = HitDice(0) if _HALF.fullmatch(found["dice"]) else _whole(found["dice"])
        return dice and dice._replace(hit_points=_from_points(found["points"]).hit_points)
    if _HALF.fullmatch(text):
        return HitDice(0, 0, "1d4")
    if found := _PLUS_DICE.fullmatch(text):
        return HitDice(found.number("dice"), 0, str(parse(f"{found['dice']}d8+{found['plus']}")))
    if found := _RANGE_OF_POINTS.fullmatch(text):
        return _from_points(points) if (points := dice_of(found["points"])) else None
    found = _POINTS.fullmatch(text)
    return _whole(text) or (_from_points(found["points"]) if found else None)


def _whole(text: str) -> HitDice | None:
    """Read so many d8s. `6-8` is a range, and `2-1` is two dice less one."""
    found = _WHOLE.fullmatch(text)
    count = found["dice"].removesuffix("d8") if found else ""
    if not (found and count.isdigit()):
        return None
    dice, sign, plus = int(count), found["sign"], found.number("plus")
    require(sign != "-" or plus <= dice, f"{shown(text)} is a range: choose one number.")
    return HitDice(dice, -plus if "-" in sign else plus)


def _from_points(text: str) -> HitDice:
    points = parse(text)
    require(points.highest >= 0, f"{shown(text)} comes to less than no hit points.")
    if len(points.sides) > 1:
        return HitDice(len(points.sides), 0, str(points))
    dice = dice_for((points.lowest + points.highest) / 2) if points.highest > 8 else 0
    return HitDice(dice, 0, str(points))


def write_hit_dice(hit_dice: HitDice) -> str:
    dice, plus, hit_points = hit_dice
    if hit_points and not (dice or plus) and _from_points(hit_points).dice == 0:
        return f"{hit_points} hp"
    whole = f"{dice}{'+' if plus < -dice else ''}{plus:+}" if plus else str(dice)
    return f"{whole} ({hit_points} hp)" if hit_points else whole
