"""The score of a pair: its cosine, adjusted by the evidence.

score = cosine + min(cosine, FULL_EFFECT) × (1 − cosine) × Σ weight × measure
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..vectors.matrices import (
    Floats,
    Ints,
    by_entry,
    dot_products,
    ranked_rows,
    where,
    with_data,
)
from ..vectors.search import DECIMALS
from .evidence import Evidence

FULL_EFFECT = 0.1  # below this cosine, evidence counts less and less

Match = tuple[int, float]
"""Another post, and the score with it."""


class Scorer(NamedTuple):
    vectors: csr_array
    evidence: list[Evidence]

    def ranked(
        self, posts: Sequence[int], cosines: csr_array, minimum: float = 0
    ) -> Iterator[Iterable[Match]]:
        """For each of `posts`, the matches in its row of `cosines`, the best first."""
        scores = self._scores(by_entry(cosines, np.array(posts)), cosines.indices, cosines.data)
        return ranked_rows(where(with_data(cosines, scores), scores >= minimum))

    def least_cosine(self, score: float) -> float:
        """With a lower cosine, no evidence can make this score."""
        return score / (1 + sum(each.weight for each in self.evidence))

    def score_pairs(self, pairs: Sequence[tuple[int, int]]) -> list[float]:
        posts, others = np.array(pairs, int).reshape(-1, 2).T
        cosines = dot_products(self.vectors, posts, others).round(DECIMALS)
        scores: list[float] = self._scores(posts, others, cosines).tolist()
        return scores

    def adjustments(self, post: int, other: int) -> list[tuple[str, float]]:
        """In plain words, with amounts that add up to the score less the cosine."""
        pair = np.array([post]), np.array([other])
        effect = _effect(dot_products(self.vectors, *pair))
        amounts = [(effect * each.weight * each.measure(*pair)).item() for each in self.evidence]
        return [
            (each.in_favour if amount > 0 else each.against, amount)
            for each, amount in zip(self.evidence, amounts, strict=True)
        ]

    def _scores(self, posts: Ints, others: Ints, cosines: Floats) -> Floats:
        if not len(posts):
            return cosines
        support = sum(each.weight * each.measure(posts, others) for each in self.evidence)
        scores: Floats = cosines + _effect(cosines) * support
        return scores.round(DECIMALS)


def _effect(cosines: Floats) -> Floats:
    """Scores stay from 0 to 1 as long as the weighted measures add up to over -1 and under 10."""
    effect: Floats = np.minimum(cosines, FULL_EFFECT) * (1 - cosines)
    return effect
