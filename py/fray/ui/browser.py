"""The one module that imports the browser."""

from pyscript import window


def start() -> None:
    window.fray.patch("<main><h1>Fray</h1></main>")
    window.fray.ready()
