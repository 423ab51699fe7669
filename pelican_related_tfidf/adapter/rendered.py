"""Keeps the command's Markdown conversions, which are most of its time.

Readers and plugins always run. Only Python-Markdown's own work is kept, by the very text that it
was given, and only with its own extensions: nothing else is known to depend on that text alone.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from typing import Any

from markdown import Markdown
from pelican import signals
from pelican.contents import Content

from ..cache import Cache, digest
from .internals import markdown_class
from .posts import is_locked

_RESULTS = ("Meta", "toc", "toc_tokens")  # what those extensions leave on the converter


@contextmanager
def remembered_markdown(cache: Cache) -> Iterator[None]:
    packages = digest(sys.version, *_installed())
    saved = json.loads(cache.load("rendered", packages) or "{}")
    converted: dict[str, str] = {}  # since the last article or page was made
    by_content: list[tuple[Content, dict[str, str]]] = []

    class Remembering(Markdown):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options)
            self._state = _describe(options)

        def convert(self, source: str) -> str:
            if not self._state:
                return super().convert(source)
            # A summary is converted after its post, whose abbreviations may still apply.
            self._state = key = digest(self._state, source)
            if key not in saved:
                html = super().convert(source)
                results = {name: vars(self)[name] for name in _RESULTS if name in vars(self)}
                saved[key] = json.dumps([html, results])
            html, results = json.loads(converted.setdefault(key, saved[key]))
            vars(self).update(results)
            return str(html)

    def claim(content: Content) -> None:
        by_content.append((content, converted.copy()))
        converted.clear()

    with markdown_class(Remembering), signals.content_object_init.connected_to(claim):
        yield
    public = (own for content, own in by_content if not is_locked(content))
    kept = {key: result for own in public for key, result in own.items()}
    cache.save("rendered", packages, json.dumps(kept).encode())


def _describe(options: Mapping[str, Any]) -> str:
    """The options as text, or nothing if they name any code but Markdown's own."""
    with suppress(TypeError, ImportError):
        described = json.dumps(options, sort_keys=True)
        names = (name.removeprefix("markdown.extensions.") for name in options["extensions"])
        configs = options.get("extension_configs", {})
        is_stock = all(find_spec(f"markdown.extensions.{name}") for name in names)
        if is_stock and "pygments_formatter" not in str(configs):
            return described
    return ""


def _installed() -> Iterator[str]:
    """The packages and their versions: any of them may bring Pygments a lexer."""
    for folder in filter(os.path.isdir, sys.path):
        yield from sorted(name for name in os.listdir(folder) if name.endswith(".dist-info"))
