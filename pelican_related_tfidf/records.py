"""The plain data that passes between Pelican and the pipeline."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many steps are behind, and of how many."""


class Fields(NamedTuple, Generic[T]):
    """A value for each part of a post: its text, say, or its weight."""

    title: T
    summary: T
    headings: T
    body: T
    tags: T
    code: T


class Source(NamedTuple):
    """All that a post's terms depend on. Of a locked post, only the title and tags are here."""

    title: str
    summaries: tuple[str, ...]  # HTML
    html: str
    tags: tuple[str, ...]  # and keywords
    language: str  # as declared


class Post(NamedTuple):
    """An article or a page. The pipeline has them newest first, so a higher index is older."""

    source: Source
    path: str  # with its Hangul composed
    file: str  # the path as it is stored
    slug: str
    tags: tuple[str, ...]  # to suggest and to grade by; scores use `source.tags`
    category: str
    categories: tuple[str, ...]  # all of them, if a plugin allows several or nests them
    series: str
    series_index: str
    timestamp: float  # 0 if it has no date of its own
    url_key: str  # changes whenever its URL does, which is slow to work out
    is_page: bool
    is_locked: bool
    published: bool
    in_corpus: bool  # see `is_in_corpus`
    offered: bool | None  # Related_offered, true by default; None for a value that is neither
    language: str  # as declared; `Facts.posts` has the true one
    declares_language: bool  # rather than the site's default
    translation_group: str  # the same for a post and its translations
    translation: str  # differs between them
    original: bool  # rather than one of the translations
    pins: tuple[str, ...]  # the names in Related_posts
    automatic: bool  # whether the best matches follow them: it has no such line, or one with "..."
    excludes: tuple[str, ...]  # the names in Related_exclude

    @property
    def title(self) -> str:
        return self.source.title

    @property
    def is_unmarked(self) -> bool:
        """Whether its language may be only Pelican's default, on a site that never set one."""
        return self.language == "en" and not self.declares_language

    def translates(self, other: "Post") -> bool:
        # Slugs can collide within a language: "C++ 입문" and "C# 입문".
        return (
            self.translation_group == other.translation_group
            and self.translation != other.translation
        )


def is_in_corpus(*, published: bool, is_page: bool, offer_pages: bool) -> bool:
    """Whether a post is in the corpus: it can be offered, and contributes to IDF."""
    return published and (offer_pages or not is_page)


class Pick(NamedTuple):
    """An entry of a post's list."""

    post: int  # an index into the pipeline's posts
    score: float
    pinned: bool = False
    filled: bool = False  # it is there only for RELATED_TFIDF_MIN_POSTS

    def rank(self) -> tuple[float, int]:
        """Sorts the best first, and of equal ones the newest."""
        return -self.score, self.post


class Explanation(NamedTuple):
    top_terms: list[str]
    shared_terms: list[list[str]]  # for each pick


class Problem(NamedTuple):
    """Something in a post that its author can mend."""

    path: str
    message: str
    key: str | None = None  # of the metadata, if the message is about a name in its list
    missing: str | None = None  # the slug or path that no published post has


class SetupError(Exception):
    """A setting or an analyser is unusable; the message says how to mend it."""
