"""`diff`: the picks gained and lost between two sets of lists."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from ..records import SetupError
from .blog import Blog
from .printing import say


class Listed(NamedTuple):
    """A post and its list."""

    title: str
    slug: str
    language: str
    published: bool
    picks: list[str]  # their paths


Lists = dict[str, Listed]
"""By source path."""


def lists_of(blog: Blog) -> Lists:
    lists = {}
    for entry in blog.entries:
        post, picks = entry.post, [entry.pipeline.posts[pick.post].path for pick in entry.picks]
        lists[post.path] = Listed(post.title, post.slug, post.language, post.published, picks)
    return lists


def read_export(data: bytes, name: str) -> tuple[Lists, bool]:
    """Its lists, and whether it covers pages, as the earliest exports do not."""
    try:
        export = json.loads(data)
        described = [*export["posts"], *export.get("pages", [])]
        return {_path(post): _listed(post) for post in described}, "pages" in export
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        fault = "it is not JSON" if isinstance(error, ValueError) else "it has other keys or values"
        remedy = "Make one with: pelican-related-tfidf export > related.json"
        raise SetupError(f"{name} is not an export: {fault}. {remedy}") from error


def _path(described: Any) -> str:
    return unicodedata.normalize("NFC", described["path"])


def _listed(post: Any) -> Listed:
    title, slug, language = (str(post[key]) for key in ("title", "slug", "language"))
    return Listed(title, slug, language, bool(post["published"]), list(map(_path, post["related"])))


def print_since(export: Lists, covers_pages: bool, blog: Blog) -> None:
    now = lists_of(blog)
    pages = {entry.post.path for entry in blog.entries if entry.post.is_page}
    unknown = {} if covers_pages else {path: now[path] for path in pages}
    print_changes(unknown | _after_moves(export, now), now)


_Identity = Callable[[str, Listed], Hashable]
# The surest first. The path comes last, since renumbering gives one post's path to another.
_IDENTITIES: list[_Identity] = [
    lambda _, post: (post.slug, post.language, post.title),
    lambda path, post: (post.slug or path, post.language),
    lambda path, _: path,
]


def _after_moves(old: Lists, now: Lists) -> Lists:
    """The old lists under today's paths: a file that moved and kept its slug is the same post."""
    unmatched_old, unmatched_now = dict(old), dict(now)
    moved = {}
    for identity in _IDENTITIES:
        before, after = _unique(unmatched_old, identity), _unique(unmatched_now, identity)
        for key in before.keys() & after.keys():
            moved[before[key]] = after[key]
            del unmatched_old[before[key]], unmatched_now[after[key]]
    # A deleted post must not pass for the one that has its path now.
    moved |= {path: f"{path} (deleted)" for path in unmatched_old if path in now}
    return {
        moved.get(path, path): post._replace(picks=[moved.get(pick, pick) for pick in post.picks])
        for path, post in old.items()
    }


def _unique(lists: Lists, identity: _Identity) -> dict[Hashable, str]:
    """The path for each identity that only one post has."""
    keys = {path: identity(path, post) for path, post in lists.items()}
    counts = Counter(keys.values())
    return {key: path for path, key in keys.items() if counts[key] == 1}


def print_changes(old: Lists, new: Lists) -> None:
    """The counts, and then each published post whose picks differ."""
    known = old | new
    before, after = (
        {path: p.picks for path, p in side.items() if p.published} for side in (old, new)
    )
    gained = {path: [p for p in after[path] if p not in before.get(path, ())] for path in after}
    lost = {path: [p for p in before.get(path, ()) if p not in after[path]] for path in after}
    kept = [path for path in after if path in before]
    changed = [path for path in kept if gained[path] or lost[path]]
    reordered = sum(before[path] != after[path] for path in kept) - len(changed)
    added, removed = sorted(after.keys() - before.keys()), sorted(before.keys() - after.keys())

    gains, losses = (sum(len(picks[path]) for path in changed) for picks in (gained, lost))
    counts = [f"Lists changed: {len(changed)} of {len(kept)}."]
    counts += [f"Picks gained: {gains}; lost: {losses}."] if changed else []
    others = {"Only reordered": reordered, "New posts": len(added), "Posts gone": len(removed)}
    say(" ".join(counts + [f"{what}: {count}." for what, count in others.items() if count]))

    def name(path: str) -> str:
        return f"{known[path].title} ({known[path].slug or path})" if path in known else path

    for paths, note in ((added, ", new"), (removed, ", gone"), (changed, "")):
        for path in paths:
            say()
            say(name(path) + note, "bold")
            for pick in gained.get(path, ()):
                say(f"  + {name(pick)}", "green")
            for pick in lost.get(path, ()):
                say(f"  - {name(pick)}", "red")
