"""Keeps what Pelican's readers made of each file, since rendering is most of a command's time.

Pelican's own cache would not notice changed settings, and fails on a damaged file.
"""

import hashlib
import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import pelican
from pelican.urlwrappers import Author, Category, Tag
from pelican.utils import SafeDatetime

from ..articles import cache_folder
from ..cache import Cache, digest
from ..settings import read_settings

_NAME = "rendered"
_TYPE = "\0type"
_WRAPPERS = {wrapper.__name__: wrapper for wrapper in (Author, Category, Tag)}
_INCLUDES_ANOTHER_FILE = re.compile(rb"include::|:file:|--8<--|\{!|\{% *(?:include|notebook)")


class RenderedFiles:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._cache = Cache(cache_folder(settings) if read_settings(settings).cache else None)
        relevant = {
            name: value
            for name, value in settings.items()
            if not name.startswith(("RELATED_", "OUTPUT_PATH"))
        }
        described = json.dumps(relevant, skipkeys=True, default=_describe)
        self._key = digest(pelican.__version__, described)
        self._saved: dict[str, list[str]] = json.loads(self._cache.load(_NAME, self._key) or "{}")
        self._used: dict[str, list[str]] = {}

    def serve(self, readers: Any) -> None:
        """Stand in for the cache of one of Pelican's `Readers`."""

        def revive(value: dict[str, str]) -> object:
            if value.get(_TYPE) == "datetime":
                return SafeDatetime.fromisoformat(value["value"])
            kind = _WRAPPERS.get(value.get(_TYPE, ""))
            return kind(value["value"], readers.settings) if kind else value

        def get(path: str, default: object) -> object:
            if (key := _file_key(readers, path)) not in self._saved:
                return default
            html, metadata = self._used[key] = self._saved[key]
            return html, json.loads(metadata, object_hook=revive)

        def put(path: str, result: tuple[str | None, dict[str, object]]) -> None:
            html, metadata = result
            if html is None or not (key := _file_key(readers, path)):
                return
            if not _INCLUDES_ANOTHER_FILE.search(Path(path).read_bytes()):
                with suppress(TypeError):  # a plugin's own kind of metadata
                    self._used[key] = [html, json.dumps(metadata, default=_flatten)]

        readers.get_cached_data, readers.cache_data = get, put

    def save(self) -> None:
        if self._used.keys() != self._saved.keys():
            self._cache.save(_NAME, self._key, json.dumps(self._used).encode())


def _file_key(readers: Any, path: str) -> str:
    if Path(path).suffix[1:] not in readers.readers:
        return ""  # an image, say
    content = hashlib.sha256(Path(path).read_bytes()).hexdigest()
    return digest(path, readers.settings["DEFAULT_LANG"], content)


def _flatten(value: object) -> dict[str, str]:
    if isinstance(value, datetime):
        return {_TYPE: "datetime", "value": value.isoformat()}
    if type(value) in _WRAPPERS.values():
        return {_TYPE: type(value).__name__, "value": str(value)}
    raise TypeError


def _describe(value: object) -> str:
    """A setting that is no plain data, such as a Markdown extension, less its memory address."""
    return re.sub(" at 0x\\w+", "", f"{type(value)} {getattr(value, 'config', '')}")
