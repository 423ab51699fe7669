"""The analyses of a site's posts: from the cache, from a worker, or else made here."""

import marshal
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..cache import Cache, code_version, digest
from ..records import Post, Progress, SetupError, Source
from . import analyzers
from .records import Analysis, Options, pack, unpack
from .worker import Worker

if TYPE_CHECKING:
    from .tokenizer import Tokenizer


def source_digest(source: Source) -> str:
    return digest(source.html, repr(source._replace(html="")))  # the HTML is too long for repr


class Store:
    def __init__(self, options: Options, cache: Cache) -> None:
        self.options, self.cache = options, cache
        # Changes with anything but the post that may change an analysis.
        self.key = digest(code_version(), analyzers.version(options.analyzer), repr(options))
        self.analysed = 0  # how many posts the cache lacked
        self.worker = Worker(options)

    def is_empty(self) -> bool:
        return not self.cache.has("tokens", self.key)

    def analyses(
        self,
        posts: Sequence[Post],
        digests: Sequence[str],
        progress: Progress,
        meanwhile: Callable[[], object],
    ) -> list[Analysis]:
        """One for each post, given its source's digest. Afterwards the cache has no others.

        `meanwhile` is other work, which is done while a worker gets going.
        """
        saved = self.cache.load("tokens", self.key)
        known: dict[str, bytes] = marshal.loads(saved) if saved else {}
        packed = {key: known[key] for key in digests if key in known}
        missing = {
            post.source: (key, post.path)
            for post, key in zip(posts, digests, strict=True)
            if key not in known
        }
        self.analysed = len(missing)
        try:
            results = self.worker.results(list(missing))
            meanwhile()
            unpacked = {key: unpack(analysis) for key, analysis in packed.items()}
            for done, (source, result) in enumerate(results):
                progress("Analysing posts", done, len(missing))
                key, path = missing[source]
                packed[key] = result or self._analyze(source, path)
                unpacked[key] = unpack(packed[key])
        finally:
            self.worker.stop()
            # Even after a failure, the words of a post that is now locked must go.
            if not known or packed.keys() != known.keys():
                self.cache.save("tokens", self.key, marshal.dumps(packed))
        return [unpacked[key] for key in digests]

    def _analyze(self, source: Source, path: str) -> bytes:
        from .post import analyze

        tokenizer = self._tokenizer
        try:
            return pack(analyze(source, tokenizer))
        except Exception as error:  # a site's own analyser may raise anything
            message = f"The analyser {self.options.analyzer!r} failed on {path}: {error!r}"
            raise SetupError(message) from error

    @cached_property
    def _tokenizer(self) -> "Tokenizer":
        from .tokenizer import Tokenizer

        return Tokenizer(self.options)
