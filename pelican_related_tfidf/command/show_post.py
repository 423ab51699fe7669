"""`show`: one post's terms, list and suggested labels."""

from collections import Counter
from collections.abc import Callable, Iterable

from ..ranking.explanations import SHARED_TERMS
from ..records import Post
from .blog import Entry
from .printing import print_table, say

SUGGESTED_TAGS = 5


def print_post(entry: Entry) -> None:
    post, posts = entry.post, entry.pipeline.posts
    explainer = entry.pipeline.model.explainer
    say(post.title, "bold")
    say(post.path if post.published else f"{post.path} (not published)", "dim")
    terms = explainer.top_terms(entry.index)
    print_table(["Weight", "Term"], ([f"{weight:.3f}", word] for word, weight in terms))
    if not entry.picks:
        say()
        reason = "no post is close enough" if post.automatic else "its Related_posts says so"
        say(f"No related posts: {reason}.")
        return

    rows = [
        [
            f"{score:.3f}",
            posts[other].title + (" (pinned)" if pinned else ""),
            posts[other].slug,
            ", ".join(
                word for word, _ in explainer.shared_terms(entry.index, other)[:SHARED_TERMS]
            ),
        ]
        for other, score, pinned in entry.picks
    ]
    print_table(["Score", "Related post", "Slug", "Shared terms"], rows)
    say()
    say(f"Suggested category: {_suggest(entry, lambda other: [other.category], 1)}")
    say(f"Suggested tags: {_suggest(entry, lambda other: other.tags, SUGGESTED_TAGS)}")


def _suggest(entry: Entry, labels: Callable[[Post], Iterable[str]], count: int) -> str:
    """The labels of the related posts, each of which votes with its score."""
    votes: Counter[str] = Counter()
    for other, score, _ in entry.picks:
        for label in filter(None, labels(entry.pipeline.posts[other])):
            votes[label] += round(1000 * score)
    own = set(labels(entry.post))
    best = (label if label in own else f"{label} (new)" for label, _ in votes.most_common(count))
    return ", ".join(best) or "none"
