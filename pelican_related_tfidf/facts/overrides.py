"""The posts that each post pins or excludes in its metadata."""

from collections.abc import Sequence
from typing import NamedTuple

from ..records import Post, Problem
from .names import Directory

PINS_KEY = "Related_posts"


class Overrides(NamedTuple):
    """A post's `Related_posts` and `Related_exclude`, as indices into the posts."""

    pinned: tuple[int, ...] = ()
    excluded: tuple[int, ...] = ()


def resolve(posts: Sequence[Post]) -> tuple[dict[int, Overrides], list[Problem]]:
    """The overrides of the posts that have any, and what is wrong with them."""
    directory = Directory(posts)
    overrides, problems = {}, []

    def missing(post: Post, key: str, name: str) -> Problem:
        fault = "is not published" if directory.all_named(name) else "is no post's slug or path"
        return Problem(post.path, f"{name!r} {fault}, so it is ignored.", key, name)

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
                message = f"{name!r} is ambiguous, so it is ignored. Use one of: {paths}"
                problems.append(Problem(post.path, message, PINS_KEY))
            elif not found:
                problems.append(missing(post, PINS_KEY, name))
            # A series often has the same pins in every part, that part included.
            elif not _is_itself(index, found[0], directory.all_named(name), posts):
                pinned += found
        for name in post.excludes:
            excluded += directory.all_named(name)
            if not directory.all_named(name):
                problems.append(missing(post, "Related_exclude", name))
        overrides[index] = Overrides(tuple(dict.fromkeys(pinned)), tuple(excluded))
    return overrides, problems


def _is_itself(index: int, meant: int, named: list[int], posts: Sequence[Post]) -> bool:
    """Whether a pin names its own post. A page may well pin the article that has its slug."""
    return index in named and posts[index].is_page == posts[meant].is_page
