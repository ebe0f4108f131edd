"""Backups made, checked and restored in one go, where the app works a slice at a time."""

from fray.sharing import backup


def finished(job):
    while True:
        try:
            next(job)
        except StopIteration as stop:
            return stop.value


def export(workspace):
    return backup.exported(workspace).text


def read(data):
    return finished(backup.checking(data))


def restore(workspace, checked, way="merge"):
    """Give how many finished fights found no room."""
    plan = finished(backup.planning(workspace, checked))
    return finished(backup.carrying_out(workspace, plan, way))
