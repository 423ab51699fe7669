"""The analyses of a site's posts: from the cache, from a worker, or else made here."""

import marshal
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..cache import Cache, code_version, digest
from ..records import Post, Progress, SetupError, Source
from . import analyzers
from .records import Analysis, Options, pack, unpack

if TYPE_CHECKING:
    from .tokenizer import Tokenizer
    from .worker import Worker

WORTH_A_SLOW_START = 50  # posts. For fewer, a JVM that stays here serves --autoreload better


def source_digest(source: Source) -> str:
    return digest(source.html, repr(source._replace(html="")))  # the HTML is too long for repr


class Store:
    def __init__(self, options: Options, cache: Cache) -> None:
        self.options, self.cache = options, cache
        # Changes with anything but the post that may change an analysis.
        self.key = digest(code_version(), analyzers.version(options.analyzer), repr(options))
        self.analysed = 0  # how many posts the cache lacked
        self.worker: Worker | None = None

    def is_empty(self) -> bool:
        return not self.cache.has("tokens", self.key)

    def start_worker(self) -> None:
        from .worker import start_worker

        self.worker = self.worker or start_worker(self.options)

    def stop_worker(self) -> None:
        if self.worker:
            self.worker.stop()
            self.worker = None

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
            answers = self._answers(list(missing))
            meanwhile()
            unpacked = {key: unpack(analysis) for key, analysis in packed.items()}
            for done, (source, answer) in enumerate(answers):
                progress("Analysing posts", done, len(missing))
                key, path = missing[source]
                packed[key] = answer or self._analyze(source, path)
                unpacked[key] = unpack(packed[key])
        finally:
            self.stop_worker()
            # Even after a failure, the words of a post that is now locked must go.
            if not known or packed.keys() != known.keys():
                self.cache.save("tokens", self.key, marshal.dumps(packed))
        return [unpacked[key] for key in digests]

    def _answers(self, sources: list[Source]) -> Iterator[tuple[Source, bytes | None]]:
        """Each source, with its packed analysis if the worker has that by the time it is asked."""
        least = 1 if analyzers.starts_at_once(self.options.analyzer) else WORTH_A_SLOW_START
        if len(sources) >= least:
            self.start_worker()
        if not (worker := self.worker):
            return ((source, None) for source in sources)
        for source in sources:  # a plugin may have changed a post since it was read
            worker.hand(source)
        return ((source, worker.answer(source)) for source in worker.order_to_ask(sources))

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
