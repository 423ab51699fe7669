"""Categories and tags as something to suggest or to grade by."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..facts.labels import is_date, label_key
from ..records import Post

Labels = Callable[[Post], list[str]]


def category(post: Post) -> list[str]:
    return [post.category] if post.category and not is_date(post.category, post.language) else []


def tags(post: Post) -> list[str]:
    return [tag for tag in post.tags if not is_date(tag, post.language)]


def are_discriminative(labels: Labels, posts: Sequence[Post]) -> bool:
    """Whether a fifth of the posts have a label that others share and that not nearly all have."""
    labelled = [set(map(label_key, labels(post))) for post in posts if post.in_corpus]
    counts = Counter(label for keys in labelled for label in keys)
    discriminative = {label for label, count in counts.items() if 1 < count <= 0.8 * len(labelled)}
    return 5 * sum(not keys.isdisjoint(discriminative) for keys in labelled) >= max(
        len(labelled), 1
    )
