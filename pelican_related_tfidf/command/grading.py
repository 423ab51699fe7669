"""Measures lists of neighbours against the categories, tags and links of their posts."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..model import Model
from ..ranking.candidates import Pairs, cosines, nearest
from ..ranking.evidence.labels import idf_vectors
from ..vectors.arrays import Floats, Ints, ranks, unit_rows
from .labels import are_telling, category, tags

_RANDOM_PICKS = 200_000  # enough to give chance to two decimals
_MOST_LINKS = 15  # a post with more is a table of contents


class Grades(NamedTuple):
    """Each measure for each post that it applies to."""

    same_category: list[float]
    vote: list[float]
    tag_ndcg: list[float]
    links_found: list[float]

    def means(self) -> list[float | None]:
        return [fmean(values) if values else None for values in self]


class Grader:
    def __init__(self, model: Model, top: int) -> None:
        posts, counted, self._top = model.posts, model.counted, top
        pools = [pool[counted[pool]] for pool in model.pools]
        self._pool = {n: pool for pool in (p.tolist() for p in pools) if pool[1:] for n in pool}

        has_categories, has_tags = are_telling(category, posts), are_telling(tags, posts)
        self._categories = ["".join(category(post)) if has_categories else "" for post in posts]
        own_tags = [set(map(str.casefold, tags(post) if has_tags else ())) for post in posts]
        self._tags = unit_rows(idf_vectors(own_tags, counted.tolist()))
        best = Pairs.join(nearest(self._tags, pool, pool, depth=top) for pool in pools).in_order()
        self._ideal = self._dcg(best.posts, best.scores)

        links = {(post, other) for post, other, _ in model.links if counted[post]}
        outgoing = Counter(post for post, _ in links)
        self._linked = defaultdict(set)
        for post, other in links:
            if outgoing[post] <= _MOST_LINKS and self._pool.get(post) is self._pool.get(other):
                self._linked[post].add(other)
                self._linked[other].add(post)

    def grade(self, neighbours: Sequence[Sequence[int]], grades: Grades) -> None:
        """Add the marks for these lists, one for each post, to `grades`."""
        posts = np.repeat(np.arange(len(neighbours)), [len(listed) for listed in neighbours])
        others = np.array([other for listed in neighbours for other in listed], int)
        gained = self._dcg(posts, cosines(self._tags, posts, others))
        for index, pool in self._pool.items():
            if own := self._categories[index]:
                votes = Counter(self._categories[other] for other in neighbours[index])
                grades.same_category.append(votes[own] / min(self._top, len(pool) - 1))
                # A tie goes to the nearest neighbour's category, which was counted first.
                grades.vote.append(bool(votes) and votes.most_common(1)[0][0] == own)
            if self._ideal[index]:
                grades.tag_ndcg.append(gained[index] / self._ideal[index])
            if linked := self._linked.get(index):
                found = linked.intersection(neighbours[index])
                grades.links_found.append(len(found) / min(len(linked), self._top))

    def grade_chance(self, grades: Grades) -> None:
        rng, size = random.Random(0), len(self._categories)

        def draw(index: int) -> list[int]:
            pool = self._pool.get(index, [])
            drawn = rng.sample(pool, min(self._top + 1, len(pool)))
            return [other for other in drawn if other != index][: self._top]

        for _ in range(min(_RANDOM_PICKS // (size * self._top) + 1, 500)):
            self.grade(list(map(draw, range(size))), grades)

    def _dcg(self, posts: Ints, gains: Floats) -> Floats:
        """For each post, from the gains of its neighbours in order."""
        discounted = gains / np.log2(ranks(posts) + 2)
        return np.bincount(posts, discounted, len(self._categories)).astype(float)
