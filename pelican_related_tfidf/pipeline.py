"""Posts in, lists out, by way of the cache: analyses → model → result.

Each step runs when it is first needed, and imports its modules then. So a site that has not
changed is answered from the cache, with neither numpy nor an analyser.
"""

import json
import os
from collections.abc import Callable, Iterable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from .analysis.records import Analysis
from .analysis.store import Store, source_digest
from .cache import digest
from .records import Explanation, Pick, Post, Problem, Progress
from .settings import Settings

if TYPE_CHECKING:
    from .model import Model


class Result(NamedTuple):
    """All that a build needs, unless its theme shows terms."""

    lists: list[list[Pick]]  # for each post
    languages: list[str]  # that each post counts as
    problems: list[Problem]
    idle_exclusions: list[str]  # the entries of RELATED_TFIDF_EXCLUDE that match no post


class Pipeline:
    def __init__(
        self,
        posts: Iterable[Post],
        settings: Settings,
        store: Store,
        progress: Progress,
        url_of: Callable[[Post], str],
    ) -> None:
        # This order breaks ties, and no other reaches the result.
        self.posts = sorted(posts, key=lambda post: (-post.timestamp, post.path, post.file))
        self.settings, self.store = settings, store
        self._cache, self._progress, self._url_of = store.cache, progress, url_of
        self._explanations: list[Explanation] = []
        self._digests = [source_digest(post.source) for post in self.posts]
        besides_source = [[part for part in post if part is not post.source] for post in self.posts]
        inputs = json.dumps([settings, self._digests, besides_source])
        self._key = digest(self.store.key, inputs)

    @cached_property
    def result(self) -> Result:
        lists, languages, problems, idle = self._remember("lists", self._compute)
        picks = [list(map(Pick._make, listed)) for listed in lists]
        return Result(picks, languages, list(map(Problem._make, problems)), idle)

    def explanations(self, progress: Progress = lambda *_: None) -> list[Explanation]:
        if self.posts and not self._explanations:
            lists = self._listed_posts()
            saved = self._remember("terms", lambda: self.model.explainer.explain(lists, progress))
            self._explanations = list(map(Explanation._make, saved))
        return self._explanations

    def keyphrases(self) -> list[list[list[str]]]:
        """For each post and each of its picks, the terms on the card."""
        lists = self._listed_posts()
        found = self._remember("terms-cards", lambda: self.model.explainer.keyphrases(lists))
        return list(found)

    def _listed_posts(self) -> list[list[int]]:
        return [[pick.post for pick in picks] for picks in self.result.lists]

    @cached_property
    def analyses(self) -> list[Analysis]:
        return self.store.analyses(
            self.posts,
            self._digests,
            self._progress,
            meanwhile=_import_model,
        )

    @cached_property
    def model(self) -> "Model":
        analyses = self.analyses  # first, so that a worker runs during the import
        from .model import build_model

        return build_model(self.posts, analyses, self.settings, self._url_of)

    def trial(self, posts: Iterable[Post], settings: Settings, progress: Progress) -> "Pipeline":
        """A pipeline for changed posts or settings, which reads the cache and leaves it alone."""
        store = Store(settings.analysis, self._cache._replace(read_only=True))
        return Pipeline(posts, settings, store, progress, self._url_of)

    def rendered_names(self) -> list[str]:
        """For each post, the cache file in which the command may keep its converted Markdown."""
        return [
            "rendered-" + digest(post.file, source, str(post.is_locked))
            for post, source in zip(self.posts, self._digests, strict=True)
        ]

    def _compute(self) -> Result:
        self._forget_old_text()
        if not self.posts:
            return Result([], [], [], [])
        facts = self.model.facts
        return Result(
            lists=self.model.lists,
            languages=[post.language for post in facts.posts],
            problems=facts.problems,
            idle_exclusions=[entry for entry, posts in facts.exclusions.items() if not posts],
        )

    def _forget_old_text(self) -> None:
        """Something has changed, and no file may keep the words of a post that is gone or locked.

        The store prunes "tokens" whenever there are posts to analyse, and a build "thumbnails".
        """
        kept = {"tokens", "thumbnails"}
        if any(name.startswith("rendered-") for name in self._cache.names()):
            kept.update(self.rendered_names())
        self._cache.keep_only(kept if self.posts else ())

    def _remember(self, name: str, compute: Callable[[], object]) -> Any:
        """What `compute` gives, or else its JSON from the cache."""
        if saved := self._cache.load(name, self._key):
            return json.loads(saved)
        result = compute()
        self._cache.save(name, self._key, json.dumps(result).encode())
        return result


def _import_model() -> None:
    """Import the model and SciPy, without letting OpenBLAS spin on every core as it loads.

    That would starve the worker, which adds up to 15% to the wait after an edit.
    """
    name = "OPENBLAS_THREAD_TIMEOUT"
    is_ours = name not in os.environ
    os.environ.setdefault(name, "4")  # the shortest spin
    try:
        import_module(".model", __package__)
    finally:
        if is_ours:
            del os.environ[name]
