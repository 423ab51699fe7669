"""`explain`: the score of two posts, and the verdict on it."""

import numpy as np

from .blog import Entry
from .printing import print_table, say

SHOWN_TERMS = 20


def print_pair(entry: Entry, target: Entry) -> None:
    pipeline = entry.pipeline
    say(f"{entry.post.title} -> {target.post.title}", "bold")
    if target == entry:
        say("Not listed: it is the same post.")
        return
    paths = [post.path for post in pipeline.posts]
    if target.post.path not in paths:
        say("Not listed: it is in another language's subsite.")
        return
    other = paths.index(target.post.path)
    scores = pipeline.model.scorer.scores(
        np.full(len(paths), entry.index), np.arange(len(paths))
    ).tolist()
    say(f"Score {scores[other]:.3f}. {_verdict(entry, other, scores)}")

    shares = pipeline.model.explainer.shared_terms(entry.index, other)
    if rest := shares[SHOWN_TERMS:]:
        shares[SHOWN_TERMS:] = [(f"({len(rest)} more)", sum(share for _, share in rest))]
    if scores[other]:
        rows = ([f"{share:.3f}", f"{share / scores[other]:.0%}", word] for word, share in shares)
        print_table(["Share", "Of score", "Term"], rows)


def _verdict(entry: Entry, other: int, scores: list[float]) -> str:
    rules, settings = entry.pipeline.model.rules, entry.pipeline.settings
    listed = entry.pipeline.lists[entry.index]
    for rank, (post, _, pinned) in enumerate(entry.picks, 1):
        if post == other:
            return f"Listed at rank {rank}{', as a pin' if pinned else ''}."
    if objection := rules.objection(entry.index, other, listed):
        return f"Not listed: {objection}."
    if not entry.post.automatic:
        return "Not listed: the post's Related_posts sets its whole list; end that with '...'."
    if not scores[other]:
        return "Not listed: the posts share no term that counts."
    if scores[other] < settings.min_score:
        return f"Not listed: the score is below the minimum score, {settings.min_score}."
    ahead = sum(
        (-score, rival) < (-scores[other], other)
        and not rules.objection(entry.index, rival, listed)
        for rival, score in enumerate(scores)
    )
    above = sum(pinned or score >= scores[other] for _, score, pinned in entry.picks)
    rank = above + ahead + 1
    return f"Not listed: its rank is {rank}, and RELATED_POSTS_MAX is {settings.max_posts}."
