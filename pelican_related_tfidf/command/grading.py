"""Measures lists of neighbours against the categories and tags of their posts."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..ranking.candidates import Search, cosines
from ..ranking.pools import language_pools
from ..records import Post
from ..vectors.arrays import offsets, ranks, unit_rows

_RANDOM_PICKS = 200_000  # enough to give chance to two decimals


class Grades(NamedTuple):
    """Each measure for each post that it applies to."""

    same_category: list[float]
    vote: list[float]
    tag_ndcg: list[float]

    def means(self) -> list[float | None]:
        return [fmean(values) if values else None for values in self]


class Grader:
    def __init__(self, posts: Sequence[Post], top: int, *, same_language: bool) -> None:
        self._posts, self._top = posts, top
        self._tags = _tag_vectors(posts)
        self._has_categories = len({post.category for post in posts} - {""}) > 1
        pools = language_pools(posts, same_language=same_language)
        self._pool = {index: pool for pool in pools if pool[1:] for index in pool}

        self._ideal = np.zeros(len(posts))
        for pool in map(np.array, pools):
            best = Search(self._tags, pool).nearest(
                pool, top, 0, lambda pairs: pairs.values * (pairs.posts != pairs.others)
            )
            np.add.at(self._ideal, best.posts, best.values / np.log2(ranks(best.posts) + 2))

    def grade(self, neighbours: Sequence[Sequence[int]], grades: Grades) -> None:
        """Add the marks for these lists, one for each post, to `grades`."""
        starts = offsets(np.array([len(listed) for listed in neighbours]))
        others = np.array([other for listed in neighbours for other in listed], int)
        everyone = np.arange(len(self._posts))
        gains = cosines(self._tags, np.repeat(everyone, np.diff(starts)), others)
        for index, pool in self._pool.items():
            category = self._posts[index].category
            if category and self._has_categories:
                votes = Counter(self._posts[other].category for other in neighbours[index])
                grades.same_category.append(votes[category] / min(self._top, len(pool) - 1))
                # A tie goes to the nearest neighbour's category, which was counted first.
                grades.vote.append(bool(votes) and votes.most_common(1)[0][0] == category)
            if self._ideal[index]:
                own = gains[starts[index] : starts[index + 1]].tolist()
                grades.tag_ndcg.append(_dcg(own) / self._ideal[index])

    def grade_chance(self, grades: Grades) -> None:
        rng = random.Random(0)

        def draw(index: int) -> list[int]:
            pool = self._pool.get(index, [])
            drawn = rng.sample(pool, min(self._top + 1, len(pool)))
            return [other for other in drawn if other != index][: self._top]

        for _ in range(min(_RANDOM_PICKS // (len(self._posts) * self._top) + 1, 500)):
            self.grade([draw(index) for index in range(len(self._posts))], grades)


def _dcg(gains: Sequence[float]) -> float:
    return sum(gain / math.log2(rank + 2) for rank, gain in enumerate(gains))


def _tag_vectors(posts: Sequence[Post]) -> csr_array:
    """Unit vectors of the tags, in which a rare tag weighs more."""
    tags = [{tag.casefold() for tag in post.tags} for post in posts]
    frequency = Counter(tag for own in tags for tag in own)
    column = {tag: index for index, tag in enumerate(sorted(frequency))}
    rows = [sorted(tag for tag in own if 1 < frequency[tag] < len(posts)) for own in tags]
    weights = np.log([len(posts) / frequency[tag] for row in rows for tag in row])
    columns = np.array([column[tag] for row in rows for tag in row], int)
    starts = offsets(np.array([len(row) for row in rows]))
    return unit_rows(csr_array((weights, columns, starts), (len(posts), len(column))))
