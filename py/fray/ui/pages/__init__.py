"""One module for each address in the app. Each has a `page` function."""
