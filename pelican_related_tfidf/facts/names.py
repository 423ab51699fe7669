"""Finds a post by its slug or its source path, however that was typed."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Sequence
from functools import cached_property

from ..records import Post
from .typos import is_typo, words_of


def decoded(path: str) -> str:
    """A file name as text. Under an ASCII locale its Hangul arrives as escaped bytes."""
    return path if path.isascii() else re.sub("[\udc80-\udcff]+", _unescape, path)


def _unescape(escaped: re.Match[str]) -> str:
    return escaped[0].encode(errors="surrogateescape").decode(errors="surrogateescape")


def canonical(name: str) -> str:
    """One form for a slug or path, however it was typed or stored."""
    name = unicodedata.normalize("NFKC", decoded(name)).removeprefix("{filename}")
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/")


def is_decomposed_twin(post: Post, files: Container[str]) -> bool:
    """Whether one of these files has the composed form of this post's decomposed name."""
    return post.file != post.path and post.path in files


class Directory:
    def __init__(self, posts: Sequence[Post]) -> None:
        self._posts = posts

    @cached_property
    def _named(self) -> dict[str, list[int]]:
        named = defaultdict(list)
        for index, post in enumerate(self._posts):
            for name in {canonical(post.path), canonical(post.slug)}:
                named[name].append(index)
        return dict(named)

    def all_named(self, name: str) -> list[int]:
        return self._named.get(canonical(name), [])

    def meant(self, name: str, language: str, *, drafts: bool = False) -> list[int]:
        """What a name may mean, preferring published, articles, this language, originals."""
        found = self.all_named(name)
        found = [n for n in found if self._posts[n].published] or (found if drafts else [])
        found = [n for n in found if not self._posts[n].is_page] or found
        in_language = [n for n in found if self._posts[n].language == language]
        found = in_language or [n for n in found if self._posts[n].original] or found
        # One file may be stored twice, with its Hangul composed and decomposed. Take the composed.
        files = {self._posts[n].file for n in found}
        return [n for n in found if not is_decomposed_twin(self._posts[n], files)]

    def corrected(self, name: str) -> str | None:
        """The slug or path that a name is a plain typo for, if there is just one.

        A name that is only like another is more likely a deleted post's.
        """
        if self.all_named(name):
            return None
        typed = words_of(canonical(name))
        found = {right for words, right in self._spellings if is_typo(typed, words)}
        # A Korean post's slug is romanised, so its title is the likelier thing to be typed.
        found = found or {
            post.slug or post.path
            for post in self._posts
            if post.published and canonical(post.title) == canonical(name)
        }
        return found.pop() if len(found) == 1 else None

    @cached_property
    def _spellings(self) -> list[tuple[list[str], str]]:
        """The words of each published post's names, and the name to give for them."""
        return [
            (words_of(canonical(typed)), right)
            for post in self._posts
            if post.published
            for typed, right in [
                (post.path, post.path),
                (post.slug, post.slug),
                (posixpath.splitext(post.path)[0], post.slug or post.path),
            ]
        ]

    def nearest(self, name: str, count: int, *, drafts: bool = False) -> list[str]:
        """The slugs, or for a path the paths, of the posts that a name is most like."""
        from difflib import get_close_matches

        is_path = re.search(r"/|\.[a-z]+$", name)
        names = {
            text: post.path if is_path else post.slug or post.path
            for post in self._posts
            if post.published or drafts
            for text in ([post.path] if is_path else [post.title, post.slug])
        }
        close = get_close_matches(canonical(name)[:200], names, count, cutoff=0)
        return list(dict.fromkeys(names[text] for text in close))
