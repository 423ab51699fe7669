"""Why a post is not on a list, in words."""

from collections.abc import Mapping

import numpy as np

from ..model import Model
from ..ranking.overrides import NO_OVERRIDES

FULL = "the list is full of better matches"


def why_not(model: Model, index: int, other: int, score: float, listed: Mapping[int, float]) -> str:
    """`listed` is the post's list, with its scores."""
    rules, settings = model.rules, model.rules.settings
    if objection := rules.objection(index, other, listed):
        return objection
    if not score:
        return "the posts share no term that counts"
    if score < settings.min_score:
        return f"the score is below the minimum score, {settings.min_score}"
    if not model.posts[index].automatic:
        return "the post's Related_posts sets its whole list; end that with '...'"
    if not settings.max_posts:
        return "RELATED_POSTS_MAX is 0"
    pinned = rules.overrides.get(index, NO_OVERRIDES).pinned
    picked = [value for post, value in listed.items() if post not in pinned]
    if model.series_of[other] >= 0 and score > min(picked, default=score):
        name = model.series[model.series_of[other]].name
        most = f"RELATED_TFIDF_SERIES_MAX is {settings.series_max}"
        return f"the list has its share of the series {name!r}, as {most}"
    return FULL


def rank(model: Model, index: int, other: int, listed: Mapping[int, float]) -> int:
    """The place that a post would have on a longer list."""
    everyone = np.arange(len(model.posts))
    rivals = model.scorer.pairs(np.full(len(everyone), index), everyone).in_order().others.tolist()
    better = rivals[: rivals.index(other)]
    return len(listed) + sum(not model.rules.objection(index, n, listed) for n in better) + 1


def why_empty(model: Model, index: int) -> str:
    settings = model.rules.settings
    if not model.posts[index].automatic:
        return "its Related_posts says so"
    if index in model.unread:
        return str(model.unread[index])
    if not settings.max_posts:
        return "RELATED_POSTS_MAX is 0"
    if not model.scorer.vectors[[index]].nnz:
        return "it has no terms, besides stop words and text that the site repeats"
    start, stop = np.searchsorted(model.nearest.posts, [index, index + 1])
    near = model.nearest.take(np.arange(start, stop))
    passing = near.others[near.scores >= settings.min_score].tolist()
    if not passing:
        return f"no published post reaches the minimum score, {settings.min_score}"
    which = "only" if len(passing) == 1 else "best"
    objection = model.rules.objection(index, passing[0], ())
    return f"its {which} match, {model.posts[passing[0]].path}, is left out because {objection}"
