"""Figures and small charts. Each chart has its numbers in words too."""

from collections.abc import Mapping
from typing import SupportsFloat

import htpy as h
from htpy import Node

from fray.ui.widgets import kit

MAX_BARS = 12
_WIDTH, _HEIGHT, _BASE = 320, 84, 68


def percent(chance: SupportsFloat) -> str:
    """Give a rounded percentage, which is never 0% or 100% unless it is certain."""
    value = float(chance)
    if 0 < value < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def figures(values: Mapping[str, Node]) -> Node:
    return h.dl(".figures")[[h.div[h.dt[name], h.dd[value]] for name, value in values.items()]]


def _binned(counts: Mapping[int, int]) -> dict[str, float]:
    """Give each outcome's share of the whole, in ranges if there are many. A 0 stands alone."""
    whole = sum(counts.values())
    rest = {outcome: count for outcome, count in counts.items() if outcome and count}
    bins = {"0": counts[0] / whole} if counts.get(0) else {}
    if rest:
        low, high = min(rest), max(rest)
        width = (high - low) // MAX_BARS + 1
        for start in range(low, high + 1, width):
            span = f"{start}+" if width > 9 else f"{start}–{start + width - 1}"
            label = str(start) if width == 1 else span
            bins[label] = sum(rest.get(n, 0) for n in range(start, start + width)) / whole
    return bins


def histogram(counts: Mapping[int, int], caption: str) -> Node:
    bins = _binned(counts)
    step, tallest = _WIDTH / max(len(bins), 6), max(bins.values())
    marks: list[Node] = []
    for n, (label, share) in enumerate(bins.items()):
        height, middle = share / tallest * (_BASE - 14), f"{(n + 0.5) * step:.1f}"
        place = {"x": f"{n * step + 1.5:.1f}", "y": f"{_BASE - height:.1f}"}
        size = {"width": f"{step - 3:.1f}", "height": f"{height:.1f}"}
        marks.append(h.rect(place | size, rx=2, class_=label == "0" and "none"))
        marks.append(h.text(x=middle, y=_BASE + 12)[label])
        if step > 24 and share:
            marks.append(h.text(x=middle, y=f"{_BASE - height - 3:.1f}")[percent(share)])
    said = "; ".join(f"{label}: {percent(share)}" for label, share in bins.items())
    picture = h.svg({"viewBox": f"0 0 {_WIDTH} {_HEIGHT}"}, role="img", aria_label=said)[marks]
    return h.figure(".chart")[picture, h.figcaption[caption]]


def meter(share: SupportsFloat) -> Node:
    return h.progress(".meter.low", max=1000, value=round(float(share) * 1000), aria_hidden="true")


def bars(shares: list[tuple[str, float]]) -> Node:
    rows = ([h.span[name], meter(share), h.b[percent(share)]] for name, share in shares)
    return kit.bullets("bars", rows)
