"""Posts of the same few days are often on the same matter."""

from collections.abc import Sequence

import numpy as np

from ...records import Post
from ...vectors.arrays import Floats
from ..candidates import Pairs
from . import Evidence

WEIGHT = 1.0
HALF_DAYS = 10  # the measure is halved by so many days apart,
HALF_POSTS = 10  # or by so many posts between: an import may give a hundred the same date


def dates(posts: Sequence[Post]) -> Evidence:
    days = np.array([post.timestamp for post in posts]) / 86400
    calendar = np.sort(days[[post.counted for post in posts]])
    before, through = (np.searchsorted(calendar, days, side) for side in ("left", "right"))
    is_dated = np.array([not post.is_page for post in posts])

    def measure(pairs: Pairs) -> Floats:
        one, other = pairs.posts, pairs.others
        span = np.maximum(through[one], through[other]) - np.minimum(before[one], before[other])
        distance = abs(days[one] - days[other]) / HALF_DAYS + np.maximum(span - 2, 0) / HALF_POSTS
        outside = 1 - span / max(len(calendar), 1)  # 0 if every post has one date
        measured: Floats = (is_dated[one] & is_dated[other]) * outside / (1 + distance)
        return measured

    return Evidence(WEIGHT, measure, "Written close together")
