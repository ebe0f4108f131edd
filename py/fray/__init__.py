"""Fray, a combat companion for Advanced Fighting Fantasy 2 and Swords & Wizardry."""
