"""Fray never prints a graph of its tasks, and the real module makes dataclasses at every start."""

__all__ = ()
