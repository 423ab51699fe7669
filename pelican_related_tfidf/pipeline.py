"""Posts in, lists out: tokens → counts → vectors → candidates → scores → lists.

Each stage runs when it is first needed, and imports its modules then. So a site that has not
changed is answered from the cache, with neither numpy nor an analyser.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .analysis.store import TokenStore
from .cache import Cache, digest
from .ranking.overrides import NO_OVERRIDES, resolve
from .records import Explanation, Pick, Post, Problem, Progress
from .settings import Settings

if TYPE_CHECKING:
    from .model import Model


class Pipeline:
    def __init__(
        self,
        posts: Iterable[Post],
        settings: Settings,
        cache_folder: Path,
        progress: Progress,
        url_of: Callable[[Post], str],
        *,
        is_trial: bool = False,
    ) -> None:
        # This order breaks ties, and no other reaches the result.
        self.posts = sorted(posts, key=lambda post: (-post.timestamp, post.path, post.file))
        self.settings = settings
        self._progress, self._cache_folder = progress, cache_folder
        self._url_of = url_of
        self._explanations: list[Explanation] = []
        self._cache = Cache(cache_folder if settings.cache else None, read_only=is_trial)
        self._overrides, self._wrong_names = resolve(self.posts)
        self.store = TokenStore(self.posts, settings.analysis, self._cache)
        facts = [post._replace(html="") for post in self.posts]
        self._key = digest(self.store.key, json.dumps([settings, self.store.digests, facts]))

    @property
    def lists(self) -> list[list[int]]:
        """Each post's related posts, as indices into `posts`."""
        lists: list[list[int]] = self._result["lists"]
        return lists

    def picks(self, index: int) -> list[Pick]:
        pinned = self._overrides.get(index, NO_OVERRIDES).pinned
        scored = zip(self.lists[index], self._result["scores"][index], strict=True)
        return [Pick(other, score, other in pinned) for other, score in scored]

    @property
    def written_languages(self) -> list[str]:
        return list(self._result["languages"])

    @cached_property
    def problems(self) -> list[Problem]:
        unread = [
            Problem(self.posts[index].path, f"Left out of related posts: {reason}.")
            for index, reason in self._result["unread"]
        ]
        return self._wrong_names + unread

    def explanations(self, progress: Progress = lambda *_: None) -> list[Explanation]:
        if self.posts and not self._explanations:
            saved = self._remember(
                "terms", lambda: self.model.explainer.explain(self.lists, progress)
            )
            self._explanations = list(map(Explanation._make, saved))
        return self._explanations

    @property
    def idle_exclusions(self) -> list[str]:
        """The entries of RELATED_TFIDF_EXCLUDE that match no post."""
        return list(self._result["idle"])

    def trial(self, posts: Iterable[Post], settings: Settings, progress: Progress) -> "Pipeline":
        """A pipeline for changed posts or settings, which reads the cache and leaves it alone."""
        return Pipeline(posts, settings, self._cache_folder, progress, self._url_of, is_trial=True)

    @cached_property
    def model(self) -> "Model":
        tokens = self.store.tokens(self._progress)  # first, so that workers start early
        from .model import Model

        return Model(self.posts, tokens, self._overrides, self.settings, self._url_of)

    @cached_property
    def _result(self) -> Any:
        def compute() -> object:
            lists = [each.entries() for each in self.model.lists(self.settings.min_score)]
            return {
                "lists": [list(listed) for listed in lists],
                "scores": [list(listed.values()) for listed in lists],
                "languages": self.model.languages,
                "idle": [entry for entry, hits in self.model.rules.exclusions.items() if not hits],
                "unread": list(self.model.unread.items()),
            }

        return self._remember("lists", compute) if self.posts else defaultdict(list)

    def _remember(self, name: str, compute: Callable[[], object]) -> Any:
        if saved := self._cache.load(name, self._key):
            return json.loads(saved)
        result = compute()
        self._cache.save(name, self._key, json.dumps(result).encode())
        return result
