"""The analyses of a site's posts: from the cache where it has them, else newly made."""

import marshal
from collections.abc import Iterator, Sequence

from ..cache import Cache, code_version, digest
from ..records import Post, Progress, SetupError, Source
from . import analyzers
from .records import Analysis, Options, pack, unpack


def options_key(options: Options) -> str:
    """Changes with anything but the post that may change an analysis."""
    return digest(code_version(), analyzers.version(options.analyzer), repr(options))


def source_digest(source: Source) -> str:
    return digest(source.html, repr(source._replace(html="")))  # the HTML is too long for repr


class Store:
    def __init__(self, posts: Sequence[Post], options: Options, cache: Cache) -> None:
        self._posts, self._options, self._cache = posts, options, cache
        self.key = options_key(options)
        self.digests = [source_digest(post.source) for post in posts]
        self.analysed = 0

    def analyses(self, progress: Progress) -> list[Analysis]:
        """One for each post. Afterwards the cache has these and no others."""
        saved = self._cache.load("tokens", self.key)
        known: dict[str, bytes] = marshal.loads(saved) if saved else {}
        packed = {key: known[key] for key in self.digests if key in known}
        by_digest = dict(zip(self.digests, self._posts, strict=True))
        missing = {key: post for key, post in by_digest.items() if key not in known}
        self.analysed = len(missing)
        try:
            for done, (key, analysis) in enumerate(self._analyze(missing)):
                progress("Analysing posts", done, len(missing))
                packed[key] = analysis
        finally:  # even after a failure, the words of a post that is now locked must go
            if not known or packed.keys() != known.keys():
                self._cache.save("tokens", self.key, marshal.dumps(packed))
        return [unpack(packed[key]) for key in self.digests]

    def _analyze(self, missing: dict[str, Post]) -> Iterator[tuple[str, bytes]]:
        if not missing:
            return
        from .post import analyze
        from .tokenizer import Tokenizer

        tokenizer = Tokenizer(self._options)
        for key, post in missing.items():
            try:
                analysis = analyze(post.source, tokenizer)
            except Exception as error:  # a site's own analyser may raise anything
                message = (
                    f"The analyser {self._options.analyzer!r} failed on {post.path}: {error!r}"
                )
                raise SetupError(message) from error
            yield key, pack(analysis)
