"""`show`: one post's terms, list and suggested labels."""

from collections import Counter

from ..ranking.explanations import SHARED_TERMS
from .blog import Entry
from .printing import print_table, say
from .reasons import nearest_matches, why_empty
from .usable_labels import Labels, are_discriminative, category, tags

SUGGESTED_TAGS = 5


def print_post(entry: Entry) -> None:
    post, posts = entry.post, entry.pipeline.posts
    model = entry.pipeline.model
    say(post.title, "bold")
    say(post.path if post.published else f"{post.path} (not published)", "dim")
    terms = model.explainer.top_words(entry.index)
    print_table(["Weight", "Term"], ([f"{weight:.3f}", word] for word, weight in terms))
    if not entry.picks:
        say()
        nearest = nearest_matches(model, [entry.index])[entry.index]
        say(f"No related posts: {why_empty(model, entry.index, nearest)}.")
        return

    shared = model.explainer.shared_words
    rows = [
        [
            f"{pick.score:.3f}",
            posts[pick.post].title + " (pinned)" * pick.pinned + " (filled)" * pick.filled,
            posts[pick.post].slug,
            ", ".join(word.text for word in shared(entry.index, pick.post)[:SHARED_TERMS]),
        ]
        for pick in entry.picks
    ]
    print_table(["Score", "Related post", "Slug", "Shared terms"], rows)
    say()
    say(f"Suggested category: {_suggest(entry, category, 1)}")
    say(f"Suggested tags: {_suggest(entry, tags, SUGGESTED_TAGS)}")


def _suggest(entry: Entry, labels: Labels, count: int) -> str:
    """The labels of the related posts, each of which votes with its score."""
    if not are_discriminative(labels, entry.pipeline.posts):
        return "none, since the site's are too few, too uniform or only dates"
    votes: Counter[str] = Counter()
    for pick in entry.picks:
        for label in () if pick.filled else labels(entry.pipeline.posts[pick.post]):
            votes[label] += round(1000 * pick.score)
    votes = +votes  # a pin with a score of 0 has no say
    present = set(labels(entry.post))
    best = (
        label if label in present else f"{label} (new)" for label, _ in votes.most_common(count)
    )
    return ", ".join(best) or "none"
