"""Posts in, lists out: tokens → counts → vectors → neighbours → lists.

Each stage runs when it is first needed, and imports its modules then. So a site that has not
changed is answered from the cache, with neither numpy nor an analyser.
"""

import json
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .analysis import Analysis
from .cache import Cache, digest
from .names import NO_WISHES, resolve
from .records import Pick, Post, Problem, Progress
from .settings import Settings

if TYPE_CHECKING:
    from .counting import Counter
    from .explaining import Explainer
    from .lists import Rules
    from .weighting import Vectors

TOP_TERMS = 10
SHARED_TERMS = 5


class Explanation(NamedTuple):
    top_terms: list[str]
    shared_terms: list[list[str]]  # for each pick


class _Model(NamedTuple):
    counter: "Counter"
    vectors: "Vectors"
    unread: dict[int, str]  # posts past a limit, and which


class Pipeline:
    def __init__(
        self, posts: Iterable[Post], settings: Settings, cache_folder: Path, progress: Progress
    ) -> None:
        # This order breaks ties, and no other reaches the result.
        self.posts = sorted(posts, key=lambda post: (-post.timestamp, post.path))
        self.settings = settings
        self._progress, self._cache_folder = progress, cache_folder
        self._explanations: list[Explanation] = []
        self._cache = Cache(cache_folder if settings.cache else None)
        self._wishes, self._wrong_names = resolve(self.posts)
        self.analysis = Analysis(self.posts, settings, self._cache)
        facts = [
            (p.path, p.category, p.published, p.language, p.work, p.edition, p.automatic)
            for p in self.posts
        ]
        self._result_key = digest(
            self.analysis.key,
            repr(settings),
            json.dumps([self.analysis.digests, facts, self._wishes]),
        )

    @property
    def lists(self) -> list[list[int]]:
        """Each post's related posts, as positions in `posts`."""
        lists: list[list[int]] = self._result["lists"]
        return lists

    def picks(self, number: int) -> list[Pick]:
        pinned = self._wishes.get(number, NO_WISHES).pinned
        scored = zip(self.lists[number], self._result["scores"][number], strict=True)
        return [Pick(other, score, other in pinned) for other, score in scored]

    @cached_property
    def problems(self) -> list[Problem]:
        unread = [
            Problem(self.posts[number].path, f"Left out of related posts: {reason}.")
            for number, reason in self._result["unread"]
        ]
        return self._wrong_names + unread

    def explanations(self, progress: Progress = lambda *_: None) -> list[Explanation]:
        def explain(number: int) -> Explanation:
            progress("Explaining lists", number, len(self.posts))
            explainer = self.explainer(number)
            shared = (explainer.shared_terms(other) for other in self.lists[number])
            return Explanation(
                [word for word, _ in explainer.top_terms()[:TOP_TERMS]],
                [[word for word, _ in terms[:SHARED_TERMS]] for terms in shared],
            )

        if not self._explanations:
            saved = self._remember("terms", lambda: list(map(explain, range(len(self.posts)))))
            self._explanations = list(map(Explanation._make, saved))
        return self._explanations

    def unpinned_lists(self, settings: Settings, progress: Progress) -> list[dict[int, float]]:
        """The lists under other settings and with no say from authors. They are not cached."""
        posts = (post._replace(pins=(), automatic=True, excludes=()) for post in self.posts)
        trial = Pipeline(posts, settings, self._cache_folder, progress)
        return trial.rules.choose(trial.vectors.shared) if self.posts else []

    def explainer(self, number: int) -> "Explainer":
        from .explaining import Explainer

        return Explainer(self._model.counter, self.vectors, number)

    @property
    def vectors(self) -> "Vectors":
        return self._model.vectors

    @cached_property
    def rules(self) -> "Rules":
        unread = self._model.unread  # first, so that workers start before numpy is imported
        from .lists import Rules

        return Rules(self.posts, self._wishes, unread, self.settings)

    @cached_property
    def _result(self) -> Any:
        def compute() -> object:
            lists = self.rules.choose(self.vectors.shared)
            return {
                "lists": [list(listed) for listed in lists],
                "scores": [list(listed.values()) for listed in lists],
                "unread": list(self._model.unread.items()),
            }

        return self._remember("lists", compute) if self.posts else {"lists": [], "unread": []}

    def _remember(self, name: str, compute: Callable[[], object]) -> Any:
        if saved := self._cache.load(name, self._result_key):
            return json.loads(saved)
        result = compute()
        self._cache.save(name, self._result_key, json.dumps(result).encode())
        return result

    @cached_property
    def _model(self) -> _Model:
        tokens = self.analysis.tokens(self._progress)
        import numpy as np

        from .corpus import Corpus
        from .counting import Counter
        from .weighting import weigh

        refusals = map(tokens.refusals.get, tokens.digests)
        unread = {number: reason for number, reason in enumerate(refusals) if reason}
        published = np.array([post.published for post in self.posts])
        counter = Counter(Corpus.of(tokens), published, self.settings)
        del tokens  # the counter has its own copy
        return _Model(counter, weigh(counter, published, self.settings.weighting), unread)
