"""`related_posts`, `related_matches` and `top_terms`.

They are looked up in one object for the whole site. Were each list kept on its article, `pickle`
and `deepcopy` would follow them from article to article until the stack ran out.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from pelican.contents import Content

from ..pipeline import Pipeline
from ..records import Explanation
from .internals import add_attribute
from .long_work import long_work

_LISTS = ("related_posts", "related_matches")
_NAMES = (*_LISTS, "top_terms")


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
        self.picks = pipeline.result.lists
        self.languages = [
            language if post.is_unmarked and language != post.language else ""
            for post, language in zip(pipeline.posts, pipeline.result.languages, strict=True)
        ]
        self.related_posts = [[contents[pick.post] for pick in picks] for picks in self.picks]
        self.reads = 0  # of any list

    @cached_property
    def top_terms(self) -> list[list[str]]:
        with long_work() as progress:
            return [each.top_terms for each in self._pipeline.explanations(progress)]

    @cached_property
    def related_matches(self) -> list[list[Match]]:
        with long_work() as progress:
            explanations = self._pipeline.explanations(progress)
            return [self._matches(index, each) for index, each in enumerate(explanations)]

    @cached_property
    def card_terms(self) -> list[dict[Content, list[str]]]:
        with long_work():
            lists = zip(self.picks, self._pipeline.keyphrases(), strict=True)
            return [
                {self._contents[pick.post]: terms for pick, terms in zip(*each, strict=True)}
                for each in lists
            ]

    def filled(self, index: int) -> list[Content]:
        return [self._contents[pick.post] for pick in self.picks[index] if pick.filled]

    def _matches(self, index: int, explanation: Explanation) -> list[Match]:
        picks = zip(self.picks[index], explanation.shared_terms, strict=True)
        return [
            Match(self._contents[other], score, terms, pinned, filled)
            for (other, score, pinned, filled), terms in picks
        ]

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in (*_NAMES, "languages", "reads")}


_latest: WeakValueDictionary[str, _Results] = WeakValueDictionary()  # by output folder


def install() -> None:
    for name in _NAMES:

        def get(content: Content, name: str = name) -> object:
            results, index = content._related_tfidf
            results.reads += name in _LISTS
            return getattr(results, name)[index]

        add_attribute(name, get)


def release_earlier_build(output: str) -> None:
    """Pelican keeps every article of every build alive, and so would keep all our work for it."""
    if results := _latest.pop(output, None):
        vars(results).clear()


def attach(contents: Sequence[Content], pipeline: Pipeline, output: str) -> None:
    results = _latest[output] = _Results(contents, pipeline)
    for index, content in enumerate(contents):
        vars(content).pop("related_posts", None)  # the metadata of that name
        content._related_tfidf = results, index


def attach_nothing(contents: Sequence[Content]) -> None:
    for content in contents:
        vars(content).update({name: [] for name in _NAMES})


def _results(content: Content) -> tuple[_Results | None, int]:
    return getattr(content, "_related_tfidf", (None, 0))


def true_language(content: Content) -> str:
    """As declared; but on a site that never set DEFAULT_LANG, that of most of its posts."""
    results, index = _results(content)
    return (results and results.languages[index]) or str(content.lang)


def card_terms(content: Content) -> dict[Content, list[str]]:
    results, index = _results(content)
    return results.card_terms[index] if results else {}


def filled_picks(content: Content) -> list[Content]:
    results, index = _results(content)
    return results.filled(index) if results else []


def reads(content: Content) -> int:
    """How often templates and plugins have read a list in this content's build."""
    results, _ = _results(content)
    return results.reads if results else 0


def has_a_list(content: Content) -> bool:
    """This is not counted as a read. Another plugin may have replaced our list."""
    results, index = _results(content)
    return bool(results and vars(content).get("related_posts", results.related_posts[index]))


@contextmanager
def lists_hidden(content: Content) -> Iterator[None]:
    """While this lasts, a theme finds no list to show."""
    replaced = {name: vars(content)[name] for name in _LISTS if name in vars(content)}
    vars(content).update({name: [] for name in _LISTS})
    try:
        yield
    finally:
        for name in _LISTS:
            del vars(content)[name]
        vars(content).update(replaced)
