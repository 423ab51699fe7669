"""The tokens of a site's posts: from the cache where it has them, else newly made."""

from collections.abc import Sequence

from ..cache import Cache, code_version, digest
from ..records import Post, Progress
from . import analyzers
from .tokens import Options, Source, Tokens


class TokenStore:
    def __init__(self, posts: Sequence[Post], options: Options, cache: Cache) -> None:
        self._posts, self._options, self._cache = posts, options, cache
        self.key = digest(code_version(), analyzers.version(options.analyzer), repr(options))
        self.digests = [
            digest(post.language, post.title, post.summary, post.html, *post.tags, *post.keywords)
            for post in posts
        ]
        self.analysed = 0

    def tokens(self, progress: Progress) -> Tokens:
        saved = self._cache.load("tokens", self.key)
        parts = [Tokens.from_bytes(saved)] if saved else []
        if parts and parts[0].digests == self.digests:
            return parts[0]

        known = set(parts[0].digests if parts else ())
        new = {
            key: Source(
                key,
                post.path,
                post.title,
                post.summary,
                post.tags + post.keywords,
                post.html,
                post.language,
            )
            for key, post in zip(self.digests, self._posts, strict=True)
            if key not in known
        }
        if new:
            from .parallel import tokenize_all

            parts += tokenize_all(list(new.values()), self._options, progress)
            self.analysed = len(new)
        from .merging import merge

        tokens = merge(parts, self.digests)
        del parts, saved  # hundreds of megabytes on a huge site
        # No file may keep the words of a post that is now locked, and so has no HTML.
        self._cache.discard("tokens", "lists", "terms")
        if not all(source.html for source in new.values()):
            self._cache.discard("rendered")
        self._cache.save("tokens", self.key, tokens.to_bytes())
        return tokens
