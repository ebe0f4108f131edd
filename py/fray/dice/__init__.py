"""Dice expressions, sources of rolls, labelled modifiers and exact distributions."""
