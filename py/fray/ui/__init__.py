"""Views, which turn state into HTML, and the handlers for taps on them."""
