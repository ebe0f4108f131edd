"""`fray odds`: the exact odds of one action."""

import argparse
import json
import sys

from fray import games
from fray.fight import duel


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("odds", help="print the exact odds of one action")
    parser.add_argument("--game", choices=games.KEYS, type=str.lower, required=True)
    parser.add_argument("attacker", help="a combatant in Fray's one-line form")
    parser.add_argument("defender", help="a combatant in Fray's one-line form")
    parser.add_argument(
        "--action",
        default="attack",
        help="attack (the default) or trip; in AFF sunder-weapon, sunder-shield or sunder-armour; "
        "in S&W two-weapon, double-strike or backstab",
    )
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")
    parser.set_defaults(run=run)


def _report(message: str) -> None:
    print(f"fray: {message}", file=sys.stderr)


def run(args: argparse.Namespace) -> int:
    odds = duel.odds(args.game, args.attacker, args.defender, args.action, _report)
    if odds.left_out:
        _report(f"The odds leave out: {'; '.join(odds.left_out)}.")
    figures = duel.figures(odds)
    if args.json:
        print(json.dumps({name: str(value) for name, value in figures.items()}, indent=2))
        return 0
    for name, value in figures.items():
        rounded = f"{float(value):.2f}" if name.startswith("mean") else f"{float(value):.1%}"
        print(f"{name.replace('_', ' ').capitalize():<20}{rounded:>7}  ({value})")
    return 0
