"""Finds the posts that an author names by slug or by source path."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..records import Post, Problem


class Overrides(NamedTuple):
    """A post's `Related_posts` and `Related_exclude`, as indices into the posts."""

    pinned: tuple[int, ...] = ()
    excluded: tuple[int, ...] = ()


NO_OVERRIDES = Overrides()


def decoded(path: str) -> str:
    """A file name as text. Under an ASCII locale its Hangul arrives as escaped bytes."""
    return path if path.isascii() else re.sub("[\udc80-\udcff]+", _unescape, path)


def _unescape(escaped: re.Match[str]) -> str:
    return escaped[0].encode(errors="surrogateescape").decode(errors="surrogateescape")


def canonical(name: str) -> str:
    """One form for a slug or path, however it was typed or stored."""
    name = unicodedata.normalize("NFKC", decoded(name)).removeprefix("{filename}")
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/")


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
        return in_language or [n for n in found if self._posts[n].original] or found

    def nearest(self, name: str, count: int, *, drafts: bool = False) -> list[str]:
        """The slugs, or for a path the paths, of the posts that a name is most like."""
        from difflib import get_close_matches

        is_path = re.search(r"/|\.[a-z]+$", name)
        # A Korean post's slug is romanised, so its title is the likelier thing to be typed.
        names = {
            text: post.path if is_path else post.slug
            for post in self._posts
            if post.published or drafts
            for text in ([post.path] if is_path else [post.title, post.slug])
        }
        close = get_close_matches(canonical(name)[:200], names, count, cutoff=0)
        return list(dict.fromkeys(names[text] for text in close))


def resolve(posts: Sequence[Post]) -> tuple[dict[int, Overrides], list[Problem]]:
    """The overrides of the posts that have any, and what is wrong with them."""
    directory = Directory(posts)
    overrides, problems = {}, []

    def missing(post: Post, key: str, name: str) -> Problem:
        fault = "is not published" if directory.all_named(name) else "is no post's slug or path"
        return Problem(post.path, f"{key}: {name!r} {fault}, so it is ignored.", name)

    for index, post in enumerate(posts):
        if post.offered is None:
            problems.append(Problem(post.path, "Related_offered must be true or false."))
        if not post.pins and not post.excludes:
            continue
        pinned, excluded = [], []
        for name in post.pins:
            found = directory.meant(name, post.language)
            if len(found) > 1:
                paths = ", ".join(sorted(posts[n].path for n in found))
                message = f"Related_posts: {name!r} is ambiguous, so it is ignored. Use one of: "
                problems.append(Problem(post.path, message + paths))
            elif not found:
                problems.append(missing(post, "Related_posts", name))
            # A series often has the same pins in every part, that part included.
            elif index not in directory.all_named(name) or post.is_page != posts[found[0]].is_page:
                pinned += found
        for name in post.excludes:
            excluded += directory.all_named(name)
            if not directory.all_named(name):
                problems.append(missing(post, "Related_exclude", name))
        overrides[index] = Overrides(tuple(dict.fromkeys(pinned)), tuple(excluded))
    return overrides, problems
