"""Pairing attacks with damage that is printed in a field of its own."""

from collections import Counter

from fray.games.sw.model import MAX_BLOWS
from fray.games.sw.reading.attacks.damage import dice_in, plus
from fray.games.sw.reading.attacks.single import PLAIN_BLOW, cut
from fray.reading.remarks import Remarks
from fray.reading.text import phrases
from fray.reading.text.forms import MAX_PHRASE, Form, Found
from fray.reading.text.plurals import singular
from fray.reading.text.tokens import value

_NAMED = Form("""
    dice=((DICE [(~SIGN~FIGURE)+] | RANGE) [+ WORD] | petrif*/paraly*/poison/special)
    _ ['('] name=WORD+? [')' | BRACKETS] [rider=((+ WORD+)+ | + DICE ANY+)]
""")
_NAMED_FIRST = Form("name=(!or WORD)+ _ ['('] dice=([SIGN] FIGURE [(~SIGN~FIGURE)+]) [')']")
_NEXT_ATTACK = Form("',/' | _ and/&/+ _")
_LISTED = Form("',/' | _ and/& _")
_NEXT_DAMAGE = Form("""
    ; | '/' !r* | , !((poison*/paraly*/disease*/petrif* | WORD drain*) !gaze*/bite*/sting*)
""")
_POINTER = Form("'(' [special ,] see below ')'")
_OR = Form("[,] _ or _")
_EITHER = Form("^ times=NUMBER '([' one=WORD+ or other=WORD+ ')]' $")
_A_WHOLE_ATTACK = Form("[NUMBER [x]] WORD+ '(' DICE")
_OTHERWISE = Form("'(' or other=(!, BARE)+ [, BARE+] ')'")
_AN_AMOUNT = Form("DICE | (_ | !<'-+') FIGURE")
_BY = Form("^ by/as _")
_SEVERAL = Form("'(,' | _ or/and _ | (_ + _ | '/') >NUMBER")
_SAID_TWICE = Form("RANGE '(' dice=ROLL ')'")
_COUNT_AND_ANOTHER = Form("count=NUMBER (['('] [[,] or | to | ','] NUMBER [')'])+")
_BY_WEAPON = Form("[by/as] weapon [type] [bonus=SIGNED]")
_AND_NO_BLOW = Form("blows=... + ([1] other=gaze/hug/breath | _ other=WORD)")
_ONLY_A_RIDER = Form("special/poison/paralysis/disease/drain")
_IN_ANOTHER_FORM = Form("... form/shape")
_BLOWS_ADDED = Form(f"[NUMBER] WORD+ (+ [NUMBER] !{_ONLY_A_RIDER.source} WORD+)+")
_LAST_TERM = Form("blows=ANY+ + !(NUMBER $) effect=ANY+")
_DICE_ADDED = Form("+ (ROLL | RANGE) ($ | '(,' | if/when/hug/gaze/breath)")
_REPEATED = Form("""
    times=NUMBER TIMES dice=(ROLL | RANGE) | dice=(ROLL | RANGE) ['('] TIMES times=NUMBER [')']
""")
_COMMA_BEFORE_RIDER = Form(", [each] >(+ WORD)")
_ROUND = Form("('/' | per/a/each) round/rd")
_EACH_ROUND = Form(f"',/;' dice=ROLL {_ROUND.source} name=[(!or WORD)+]")
_AND_A_DRAIN = Form("(+ | , [1]) [WORD] drain $")
_HAS_ITS_OWN = Form("!<weapon '('")


def with_damage(attacks: str, damage: str, remarks: Remarks) -> str:
    """Write `2 claws, bite` and `1d3/1d3/1d6` as one field, with each attack's damage after it."""
    if max(len(attacks), len(damage)) > MAX_PHRASE:
        remarks.unread(f"Damage {damage}")
        return attacks
    if _OTHERWISE.search(attacks) or _POINTER.search(attacks):
        remarks.note(f"Attacks {attacks}")
        attacks = _POINTER.sub("", _OTHERWISE.sub(" or {other}", attacks)).strip()
    attacks = _COMMA_BEFORE_RIDER.sub(" ", attacks)
    damage = _COMMA_BEFORE_RIDER.sub(" ", _SAID_TWICE.sub("{dice}", damage))
    attacks = _AND_A_DRAIN.sub("", attacks).strip() if _ROUND.search(damage) else attacks
    if found := _EACH_ROUND.search(damage):
        is_apart = len(_attacks_in(attacks)) > 1 and found["name"].lower() in attacks.lower()
        rider = f"+ {found['dice']}/round {'' if is_apart else found['name']}".strip()
        damage = f"{found.before.strip()}{', 0' * is_apart} {rider}{damage[found.end :]}"
    listed = phrases.split(damage, _NEXT_DAMAGE)
    is_list = listed[1:] and all(map(dice_in, listed))
    if is_list and _BLOWS_ADDED.fullmatch(attacks) and not _adds_the_last(attacks, listed):
        attacks = attacks.replace("+", ",")
    if (found := _AND_NO_BLOW.fullmatch(attacks)) and (terms := _LAST_TERM.fullmatch(damage)):
        effect = terms["effect"].removesuffix(found["other"]).strip()
        if _ONLY_A_RIDER.fullmatch(found["other"]) and not effect:
            return with_damage(found["blows"], damage, remarks)
        if not effect.isdigit():
            blows = with_damage(found["blows"], terms["blows"], remarks)
            return f"{blows}, {found['other']} ({effect})"
    attacks = _EITHER.sub("{times} {one} or {times} {other}", attacks)
    routines, damages = phrases.split(attacks, _OR), phrases.split(damage, _OR)
    if len(routines) == len(damages) > 1 and not _names_another(routines, damages):
        pairs = zip(routines, damages, strict=True)
        return " or ".join(with_damage(*pair, remarks) for pair in pairs)
    if found := _COUNT_AND_ANOTHER.fullmatch(attacks):
        count = cut(damage).times if _A_WHOLE_ATTACK.match(damage) else ""
        remarks.took("The number of attacks", attacks, count or found["count"])
        attacks = count or found["count"]
    if attacks.isdigit() or not attacks:
        return _unnamed(attacks, damage, remarks).strip()
    if not _AN_AMOUNT.search(damage) and _BY.sub("", damage).strip().lower() in attacks.lower():
        return attacks
    if not _SEVERAL.search(attacks) and not _names_another([attacks], [damage]):
        return f"{attacks} ({damage})"
    return _paired(routines, damage, remarks) or attacks


def _adds_the_last(attacks: str, damages: list[str]) -> bool:
    """Say whether the last attack's dice follow a plus: `2 paws + hug` and `1d4/1d4 + 2d8`."""
    others = sum(map(_times, _attacks_in(attacks)[:-1]))
    return len(damages) <= others and bool(_DICE_ADDED.search(damages[-1]))


def in_order(names: list[str], damages: list[str]) -> list[str]:
    """Pair attacks with a damage for each attack or each blow, or give [] if they do not tally.

    >>> in_order(["2 claws", "bite"], ["1d3", "1d3", "1d6"])
    ['2 claw (1d3)', 'bite (1d6)']
    """
    if len(names) != len(damages):
        names = [blow for name in names for blow in _one_by_one(name)]
    pairs = zip(names, damages, strict=True) if len(names) == len(damages) else ()
    blows = Counter(f"{name} ({damage})".strip() for name, damage in pairs)
    return [f"{times} {blow}" if times > 1 else blow for blow, times in blows.items()]


def _one_by_one(attack: str) -> list[str]:
    times, name = min(_times(attack), MAX_BLOWS), cut(attack).name
    return [singular(name) if times > 1 else name] * times


def _unnamed(count: str, damage: str, remarks: Remarks) -> str:
    """Write out attacks that have only a number, so that all else is said with the damage."""
    if phrases.is_nothing(damage):
        return f"{count} (0)"
    if (weapon := _BY_WEAPON.fullmatch(damage)) and weapon["bonus"]:
        remarks.took("Damage", damage, dice := plus("1d6", weapon.number("bonus")))
        return f"{count} weapon ({dice})"
    if not _AN_AMOUNT.search(damage):
        return f"{count} {_BY.sub('', damage).strip()}"
    if named := _NAMED_FIRST.fullmatch(damage) or (damage[-1] == ")" and _NAMED.fullmatch(damage)):
        return f"{count} {named['name']} ({_dealt(named)})"
    routines = _by_routine(damage, _NEXT_DAMAGE)
    listed = [[blow for each in routine for blow in _blows(each)] for routine in routines]
    is_list = sum(map(len, listed)) > 1 and all(map(all, listed))
    number = min(value(count[:3]), MAX_BLOWS)
    if _A_WHOLE_ATTACK.match(damage):
        if damage[0].isalpha() and damage.count("(") == 1 and "," not in damage:
            return f"{count} {damage}"
        written = damage
    elif is_list and len(listed[0]) <= (number or MAX_BLOWS):
        if number and len(listed[0]) == 1 and number not in map(len, listed):
            listed[0] *= number
        kinds = (Counter(routine).items() for routine in listed)
        written = " or ".join(", ".join(f"{n} {blow}" for blow, n in each) for each in kinds)
    else:
        return f"{count} ({damage})"
    totals = [sum(map(_times, each)) for each in _by_routine(written, _LISTED)]
    if count and count not in map(str, totals):
        remarks.took("The number of attacks", count, f"the {totals[0]} listed with the damage")
    return written


def _by_routine(text: str, separator: Form) -> list[list[str]]:
    return [phrases.split(routine, separator) for routine in phrases.split(text, _OR)]


def _blows(damage: str) -> list[str]:
    """Give `(1d4)` four times for `1d4 (x4)`, and "" for what is no plain damage."""
    if (weapon := _BY_WEAPON.fullmatch(damage)) and not weapon["bonus"]:
        return ["weapon"]
    named = _NAMED.fullmatch(damage) or _NAMED_FIRST.fullmatch(damage)
    if named and PLAIN_BLOW.fullmatch(named["name"]):
        return [f"{singular(named['name'])} ({_dealt(named)})"]
    if found := _REPEATED.fullmatch(damage):
        return [f"({found['dice']})"] * min(found.number("times"), MAX_BLOWS) or [""]
    return [f"({damage})" if dice_in(damage) and "(" not in damage else ""]


def _times(attack: str) -> int:
    times = cut(attack).times
    return int(times) if times.isdigit() else 1


def _dealt(named: Found) -> str:
    """Give the `1d10 + poison` of `1d10 bite + poison`."""
    return f"{named['dice']} {named['rider']}".strip()


def _names_another(routines: list[str], damages: list[str]) -> bool:
    """Say whether the first damage is a list for more attacks than the first routine has."""
    return bool(_damage_by_name(_attacks_in(routines[0]), phrases.split(damages[0], _NEXT_DAMAGE)))


def _attacks_in(routine: str) -> list[str]:
    count, inside = phrases.bracketed(routine)
    names = phrases.split(inside if count.isdigit() else routine, _NEXT_ATTACK)
    names = [name for name in names if not _IN_ANOTHER_FORM.fullmatch(name)] or names
    is_of_one_kind = count.isdigit() and len(names) == 1 and not cut(names[0]).times
    return [f"{count} {names[0]}"] if is_of_one_kind else names


def _damage_by_name(names: list[str], damages: list[str]) -> dict[int, tuple[int, str]]:
    """Find the attacks that a damage names, as `2d4 bite` does: its place, and its dice."""
    found: dict[int, tuple[int, str]] = {}
    for place, damage in enumerate(damages):
        if not (named := _NAMED.fullmatch(damage) or _NAMED_FIRST.fullmatch(damage)):
            continue
        for n, name in enumerate(names):
            own, theirs = singular(cut(name).name.lower()), singular(named["name"].lower())
            is_alike = own.endswith(f" {theirs}") or theirs.endswith(f" {own}")
            if own == theirs or (is_alike and n not in found):
                found[n] = place, _dealt(named)
    return found


def _paired(routines: list[str], damage: str, remarks: Remarks) -> str:
    """Give each attack the damage that names it, and the others theirs in order."""
    groups = [_attacks_in(routine) for routine in routines]
    names = [name for group in groups for name in group]
    damages = [each for routine in _by_routine(damage, _NEXT_DAMAGE) for each in routine]
    named = _damage_by_name(names, damages)
    others = [each for n, each in enumerate(damages) if n not in {at for at, _ in named.values()}]
    unnamed = [name for n, name in enumerate(names) if n not in named]
    blows = [*map(_times, unnamed)]
    first = [] if named or _OR.search(damage) else in_order(groups[0], damages)
    if len(groups) > 1 and len(first) == len(groups[0]) < len(damages):
        return " or ".join(", ".join(group) for group in (first, *groups[1:]))
    if named and not others:
        others = [""] * len(unnamed)
    if len(others) != len(unnamed):
        for each in others:
            if not (dice_in(each) or phrases.is_nothing(each)):
                remarks.unread(f"Damage {each}")
        others = [each for each in others if dice_in(each)]
    if len(others) == sum(blows) != len(unnamed):
        left = iter(others)
        others = ["/".join(next(left) for _ in range(times)) for times in blows]
    elif len(others) == 1:
        others = ["" if cut(name).name.lower() == "special" else others[0] for name in unnamed]
    elif len(others) != len(unnamed):
        others = list(dict.fromkeys(others))
    if len(others) != len(unnamed) or any(map(_HAS_ITS_OWN.search, names)):
        remarks.unread(f"Damage {damage}")
        return ""
    rest = iter(others)
    dice = iter([named[n][1] if n in named else next(rest) for n in range(len(names))])
    paired = (", ".join(f"{name} ({next(dice)})" for name in group) for group in groups)
    return " or ".join(paired).replace(" ()", "")
