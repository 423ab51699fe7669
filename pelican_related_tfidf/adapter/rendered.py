"""Keeps the command's Markdown conversions, which are most of its time.

Readers and plugins always run. Only Python-Markdown's own work is kept, by the very text that it
was given, and only with its own extensions: nothing else is known to depend on that text alone.
"""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from typing import Any

from markdown import Markdown
from pelican.contents import Article, Content, Page

from ..cache import Cache, digest
from ..facts.names import decoded
from ..pipeline import Pipeline
from .internals import markdown_class, watching_reads

_RESULTS = ("Meta", "toc", "toc_tokens")  # what those extensions leave on the converter


class Conversions:
    """There is a file for each post, which a build deletes when that post changes or goes."""

    def __init__(self, cache: Cache) -> None:
        self._cache, self._key = cache, digest(sys.version, *_installed())
        names = (name for name in cache.names() if name.startswith("rendered-"))
        self._saved = {name: json.loads(cache.load(name, self._key) or "{}") for name in names}
        self._by_file: dict[str, dict[str, str]] = defaultdict(dict)

    @contextmanager
    def reused(self) -> Iterator[None]:
        """While this lasts, Pelican's reader converts only text that is new."""
        known = {
            key: result
            for conversions in self._saved.values()
            for key, result in conversions.items()
        }
        used: dict[str, str] = {}  # for the file that is being read

        class Remembering(Markdown):
            def __init__(self, **options: Any) -> None:
                super().__init__(**options)
                self._state = _describe(options)

            def convert(self, source: str) -> str:
                if not self._state:
                    return super().convert(source)
                # A summary is converted after its post, whose abbreviations may still apply.
                self._state = key = digest(self._state, source)
                if key not in known:
                    html = super().convert(source)
                    results = {name: vars(self)[name] for name in _RESULTS if name in vars(self)}
                    known[key] = json.dumps([html, results])
                html, results = json.loads(used.setdefault(key, known[key]))
                vars(self).update(results)
                return str(html)

        def after(content: Content) -> None:
            if isinstance(content, Article | Page):
                self._by_file[decoded(content.relative_source_path)] |= used

        with markdown_class(Remembering), watching_reads(used.clear, after):
            yield

    def save(self, pipeline: Pipeline) -> None:
        """Those of its posts, unless one is locked or hides text. So none of a skipped file."""
        from ..text.parsing import may_hide_text

        locked = {post.file for post in pipeline.posts if post.is_locked}
        for post, name in zip(pipeline.posts, pipeline.rendered_names(), strict=True):
            conversions = self._by_file.get(post.file)
            is_new = (
                conversions and conversions != self._saved.get(name) and post.file not in locked
            )
            if is_new and not may_hide_text(post.source.html):
                self._cache.save(name, self._key, json.dumps(conversions).encode())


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
