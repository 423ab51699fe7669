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


FIELD: Fields[int] = Fields._make(range(len(Fields._fields)))
"""The number of each field."""


class Post(NamedTuple):
    path: str  # with its Hangul composed
    file: str  # the path as it is stored
    slug: str
    title: str
    summary: str  # HTML
    html: str
    tags: tuple[str, ...]
    keywords: tuple[str, ...]
    category: str
    series: str
    series_index: str
    timestamp: float
    url_key: str  # changes whenever its URL does, which is slow to work out
    is_page: bool
    published: bool
    counted: bool  # whether it has a say in other posts' lists
    offered: bool | None  # by its metadata; None if that is neither true nor false
    language: str  # as declared
    has_own_language: bool  # rather than the site's default
    translation_group: str  # the same for a post and its translations
    translation: str  # differs between them
    original: bool  # rather than one of the translations
    pins: tuple[str, ...]
    automatic: bool  # whether the best matches follow the pins
    excludes: tuple[str, ...]

    def translates(self, other: "Post") -> bool:
        # Slugs can collide within a language: "C++ 입문" and "C# 입문".
        return (
            self.translation_group == other.translation_group
            and self.translation != other.translation
        )


class Pick(NamedTuple):
    """An entry of a post's list."""

    post: int  # an index into the pipeline's posts
    score: float
    pinned: bool


class Explanation(NamedTuple):
    top_terms: list[str]
    shared_terms: list[list[str]]  # for each pick


class Problem(NamedTuple):
    """Something in a post that its author can mend."""

    path: str
    message: str
    missing: str | None = None  # the slug or path that no published post has


class SetupError(Exception):
    """A setting or an analyser is unusable; the message says how to mend it."""
