"""A section of a rulebook, folded away under its heading."""

import htpy as h
from htpy import Node

from fray.engine.rulebook import Passage, Section
from fray.ui.runtime import App
from fray.ui.widgets import forms, kit


def section(app: App, found: Section, heading: str) -> Node:
    return [forms.disclosure(app, heading), forms.is_open(app, heading) and text(found)]


def text(found: Section) -> Node:
    tables = [kit.table(*table) for table in found.tables]
    return h.div(".prose")[[_passage(passage) for passage in found.passages], tables]


def _passage(passage: Passage) -> Node:
    marks = filter(None, (passage.mark, passage.setting and "setting"))
    return h.p[passage.text, [(" ", h.span(".mark")[mark]) for mark in marks]]
