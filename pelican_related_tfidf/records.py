"""The plain data that passes between Pelican and the pipeline."""

from collections.abc import Callable
from typing import NamedTuple

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many steps are behind, and of how many."""


class Post(NamedTuple):
    path: str
    slug: str
    title: str
    html: str
    tags: tuple[str, ...]
    category: str
    timestamp: float
    published: bool
    language: str
    work: str  # the same for a post and its translations
    edition: str  # differs between them
    original: bool  # rather than one of the translations
    pins: tuple[str, ...]
    automatic: bool  # whether the best matches follow the pins
    excludes: tuple[str, ...]

    def translates(self, other: "Post") -> bool:
        # Slugs can collide within a language: "C++ 입문" and "C# 입문".
        return self.work == other.work and self.edition != other.edition


class Pick(NamedTuple):
    """An entry of a post's list."""

    post: int  # a position in the pipeline's posts
    score: float
    pinned: bool


class Problem(NamedTuple):
    """Something in a post that its author can mend."""

    path: str
    message: str
    missing: str | None = None  # the slug or path that no published post has


class SetupError(Exception):
    """A setting or an analyser is unusable; the message says how to mend it."""
