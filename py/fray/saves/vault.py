"""Documents in localStorage, written so that no failure loses the last good save.

Each document is one key, and so changes in one write. The older part of a long log is kept in
pages named by their checksums. A page is written before the document that names it and removed
after the last one that did, so a tap writes the same amount in round 100 as in round 1.
"""

import zlib
from contextlib import suppress
from typing import Protocol

from fray.errors import FrayError
from fray.saves import documents, envelope
from fray.saves.documents import Saved

PAGE_LINES = 50
_LOST_LINE = '{"kind":"unreadable"}'


class StorageError(FrayError):
    """The browser would not read or write."""


class Storage(Protocol):
    """localStorage. Any call can raise `StorageError`."""

    def keys(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


class Vault:
    """One copy of Fray's corner of the storage. `scope` is the folder that it is served from."""

    def __init__(self, storage: Storage, scope: str) -> None:
        self._storage = storage
        self.prefix = f"fray:{scope}:"
        self._seen: dict[str, str | None] = {}
        self._pages: dict[str, list[tuple[tuple[str, ...], str]]] = {}

    def names(self, kind: str) -> list[str]:
        try:
            keys = self._storage.keys()
        except StorageError:
            return []
        start = f"{self.prefix}{kind}:"
        return sorted(key.removeprefix(self.prefix) for key in keys if key.startswith(start))

    def text(self, name: str) -> str | None:
        try:
            return self._storage.get(self.prefix + name)
        except StorageError:
            return self._seen.get(name)

    def put_text(self, name: str, text: str) -> None:
        self._storage.set(self.prefix + name, text)

    def remove(self, name: str) -> None:
        """Remove a document and its pages."""
        with suppress(StorageError):
            for key in (name, *self.names(f"log:{name}")):
                self._storage.remove(self.prefix + key)
        self._seen[name] = None
        self._pages.pop(name, None)

    def changed_elsewhere(self, name: str) -> bool:
        """Whether another tab has written this document since this one last read or wrote it."""
        return name in self._seen and self.text(name) != self._seen[name]

    def load(self, name: str) -> Saved | None:
        """The stored document, or None. One that cannot be used raises `FrayError`."""
        text = self._seen[name] = self.text(name)
        self._pages[name] = []
        if text is None:
            return None
        saved, pages = documents.read(documents.kind_of(name), envelope.load_json(text))
        log: list[str] = []
        for page in pages:
            stored = self.text(f"log:{name}:{page}") or ""
            whole = _checksum(stored) == page
            lines = tuple(stored[1:-1].split(",\n")) if whole else (_LOST_LINE,) * PAGE_LINES
            self._pages[name].append((lines, page))
            log += lines
        return saved._replace(record=saved.record._replace(log=(*log, *saved.record.log)))

    def save(self, name: str, saved: Saved) -> None:
        """Write a document, or raise `StorageError` and leave the stored one whole."""
        log, known = saved.record.log, self._pages.get(name, [])
        pages = []
        try:
            for n in range(len(log) // PAGE_LINES):
                lines = log[n * PAGE_LINES : (n + 1) * PAGE_LINES]
                unchanged = n < len(known) and known[n][0] == lines
                pages.append(known[n] if unchanged else self._write_page(name, lines))
            names = tuple(page for _, page in pages)
            text = documents.write(documents.kind_of(name), saved, names, len(pages) * PAGE_LINES)
            self.put_text(name, text)
        except StorageError:
            self._drop_pages(name, pages, keeping=known)
            raise
        self._seen[name], self._pages[name] = text, pages
        self._drop_pages(name, known, keeping=pages)

    def _write_page(self, name: str, lines: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
        text = "[" + ",\n".join(lines) + "]"
        self.put_text(f"log:{name}:{_checksum(text)}", text)
        return lines, _checksum(text)

    def _drop_pages(
        self,
        name: str,
        pages: list[tuple[tuple[str, ...], str]],
        keeping: list[tuple[tuple[str, ...], str]],
    ) -> None:
        with suppress(StorageError):
            for page in {page for _, page in pages} - {page for _, page in keeping}:
                self._storage.remove(f"{self.prefix}log:{name}:{page}")
