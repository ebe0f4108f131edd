"""The panels that open over a page."""
