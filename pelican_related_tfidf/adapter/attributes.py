"""`related_posts`, `related_matches` and `top_terms`.

They are looked up in one object for the whole site. Were each list kept on its article, `pickle`
and `deepcopy` would follow them from article to article until the stack ran out.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pelican.contents import Content

from ..pipeline import Pipeline
from ..records import Explanation
from .internals import add_attribute
from .working import working

_NAMES = ("related_posts", "related_matches", "top_terms")


class Match(NamedTuple):
    post: Content
    score: float
    terms: list[str]
    pinned: bool
    filled: bool


class _Results:
    """Each attribute for all posts. Most themes never read terms, so they wait to be asked for."""

    def __init__(self, contents: Sequence[Content], pipeline: Pipeline) -> None:
        self._contents, self._pipeline = contents, pipeline
        self.languages = pipeline.result.languages
        self.related_posts = [
            [contents[pick.post] for pick in picks] for picks in pipeline.result.lists
        ]

    @cached_property
    def top_terms(self) -> list[list[str]]:
        with working() as progress:
            return [each.top_terms for each in self._pipeline.explanations(progress)]

    @cached_property
    def related_matches(self) -> list[list[Match]]:
        with working() as progress:
            explanations = self._pipeline.explanations(progress)
            return [self._matches(index, each) for index, each in enumerate(explanations)]

    def _matches(self, index: int, explanation: Explanation) -> list[Match]:
        picks = zip(self._pipeline.result.lists[index], explanation.shared_terms, strict=True)
        return [
            Match(self._contents[other], score, terms, pinned, filled)
            for (other, score, pinned, filled), terms in picks
        ]

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in (*_NAMES, "languages")}


def install() -> None:
    for name in _NAMES:

        def get(content: Content, name: str = name) -> object:
            results, index = content._related_tfidf
            return getattr(results, name)[index]

        add_attribute(name, get)


def true_language(content: Content) -> str:
    """On a site that never set DEFAULT_LANG, that of most of its posts."""
    results, index = getattr(content, "_related_tfidf", (None, 0))
    return str(results.languages[index]) if results else ""


def attach(contents: Sequence[Content], pipeline: Pipeline) -> None:
    results = _Results(contents, pipeline)
    for index, content in enumerate(contents):
        vars(content).pop("related_posts", None)  # the metadata of that name
        content._related_tfidf = results, index


def attach_nothing(contents: Sequence[Content]) -> None:
    for content in contents:
        vars(content).update({name: [] for name in _NAMES})
