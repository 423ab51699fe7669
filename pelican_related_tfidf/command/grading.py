"""Measures lists of neighbours against the categories, tags and links of their posts."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..facts.labels import label_key
from ..facts.links import linked_pairs
from ..model import Model
from ..ranking.evidence.label_similarity import idf_vectors
from ..vectors.matrices import dot_products, ranked_rows, unit_rows
from ..vectors.search import Search
from .usable_labels import are_discriminative, category, tags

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
        posts, self._top = model.facts.posts, top
        in_corpus = [post.in_corpus for post in posts]
        pools = [[n for n in pool.posts if in_corpus[n]] for pool in model.shortlists.pools]
        self._pool = {index: pool for pool in pools if len(pool) > 1 for index in pool}

        has_categories, has_tags = (
            are_discriminative(category, posts),
            are_discriminative(tags, posts),
        )
        self._categories = ["".join(category(post)) if has_categories else "" for post in posts]
        post_tags = [set(map(label_key, tags(post) if has_tags else ())) for post in posts]
        self._tags = unit_rows(idf_vectors(post_tags, in_corpus))
        self._ideal = {}
        for pool in filter(None, pools):
            best = Search(self._tags, pool).nearest(pool, top)
            for index, matches in zip(pool, ranked_rows(best), strict=True):
                self._ideal[index] = _dcg([gain for _, gain in matches])

        links = (link for link in model.facts.links if in_corpus[link.post])
        self._linked = defaultdict(set)
        for post, other in linked_pairs(links, _MOST_LINKS):
            if self._pool.get(post) is self._pool.get(other):
                self._linked[post].add(other)

    def grade(self, neighbours: Sequence[Sequence[int]], grades: Grades) -> None:
        """Add the marks for these lists, one for each post, to `grades`."""
        posts = np.repeat(np.arange(len(neighbours)), [len(listed) for listed in neighbours])
        others = np.array([other for listed in neighbours for other in listed], int)
        all_gains = iter(dot_products(self._tags, posts, others).tolist())
        gains = [list(islice(all_gains, len(listed))) for listed in neighbours]
        for index, pool in self._pool.items():
            if post_category := self._categories[index]:
                votes = Counter(self._categories[other] for other in neighbours[index])
                grades.same_category.append(votes[post_category] / min(self._top, len(pool) - 1))
                # A tie goes to the nearest neighbour's category, which was counted first.
                grades.vote.append(bool(votes) and votes.most_common(1)[0][0] == post_category)
            if self._ideal[index]:
                grades.tag_ndcg.append(_dcg(gains[index]) / self._ideal[index])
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


def _dcg(gains: list[float]) -> float:
    """Discounted cumulative gain: a neighbour counts less the later it comes."""
    return sum(gain / math.log2(place + 1) for place, gain in enumerate(gains, 1))
