"""The posts that RELATED_TFIDF_EXCLUDE names."""

import re
from collections.abc import Callable, Sequence
from fnmatch import translate
from glob import escape

from ..records import Post
from .labels import label_key
from .names import canonical


def excluded(posts: Sequence[Post], entries: Sequence[str], folder: str) -> dict[str, list[int]]:
    """The posts for each entry. A path may start with `folder`, the content's, by a slip."""
    tests = {entry: _test(entry, folder) for entry in entries}
    return {
        entry: [index for index, post in enumerate(posts) if test(post)]
        for entry, test in tests.items()
    }


def _test(entry: str, folder: str) -> Callable[[Post], object]:
    kind, colon, name = entry.replace("：", ":").partition(":")
    kind, name = label_key(kind), label_key(name.strip())
    if colon and kind == "tag":
        return lambda post: name in map(label_key, post.source.tags)
    if colon and kind == "category":
        return lambda post: name in map(label_key, post.categories)
    # A folder's name stands for all that it holds, and "[Python]" may be meant literally.
    paths = {canonical(entry), canonical(entry).removeprefix(f"{folder}/")}
    globs = [
        glob + below for path in paths for glob in (path, escape(path)) for below in ("", "/*")
    ]
    matches = re.compile("|".join(map(translate, globs))).match
    return lambda post: matches(canonical(post.path))
