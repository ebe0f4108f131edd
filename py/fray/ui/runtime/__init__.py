"""What runs the views: the app, its commands and background work. These names are for views."""

from fray.ui.runtime.app import App
from fray.ui.runtime.commands import Command, do, opens, swaps
from fray.ui.runtime.views import Page, Panel

__all__ = ["App", "Command", "Page", "Panel", "do", "opens", "swaps"]
