"""The tokens of a site's posts: from the cache where it has them, else newly read."""

from collections.abc import Sequence

from . import analyzers
from .cache import Cache, code_version, digest
from .records import Post, Progress
from .settings import Settings
from .tokens import Recipe, Source, Tokens


class Analysis:
    def __init__(self, posts: Sequence[Post], settings: Settings, cache: Cache) -> None:
        synonyms = (word for group in settings.synonyms for word in group)
        listed = tuple(sorted({*settings.stopwords, *synonyms}))
        self._recipe = Recipe(settings.analyzer, listed, settings.words)
        self._posts, self._cache = posts, cache
        self.key = digest(code_version(), analyzers.version(settings.analyzer), repr(self._recipe))
        self.digests = [digest(post.title, post.html, *post.tags) for post in posts]
        self.analysed = 0

    def tokens(self, progress: Progress) -> Tokens:
        # A file for each analyser, so that trying another does not cost the site its cache.
        analyzer = self._recipe.analyzer
        name = f"tokens-{analyzer if analyzer in analyzers.BUILT_IN else 'custom'}"
        saved = self._cache.load(name, self.key)
        parts = [Tokens.from_bytes(saved)] if saved else []
        if parts and parts[0].digests == self.digests:
            return parts[0]

        known = set(parts[0].digests if parts else ())
        new = {
            key: Source(key, post.path, post.title, post.tags, post.html)
            for key, post in zip(self.digests, self._posts, strict=True)
            if key not in known
        }
        if new:
            from .workers import read_all

            parts += read_all(list(new.values()), self._recipe, progress)
            self.analysed = len(new)
        from .corpus import gather

        tokens = gather(parts, self.digests)
        del parts, saved  # hundreds of megabytes on a huge site
        self._cache.save(name, self.key, tokens.to_bytes())
        return tokens
