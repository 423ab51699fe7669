"""The score of a pair: its cosine, adjusted by the evidence.

score = cosine + min(cosine, FULL_EFFECT) × (1 − cosine) × Σ weight × measure
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from ..vectors.arrays import Floats, Ints
from .candidates import DECIMALS, Pairs, cosines
from .evidence import Evidence

FULL_EFFECT = 0.1  # below this cosine, evidence counts less and less
MOST_AGAINST = 0.9  # so that a pair that shares a term never falls to 0


class Scorer:
    def __init__(self, vectors: csr_array, evidence: Sequence[Evidence]) -> None:
        self.vectors, self._all = vectors, list(evidence)
        self._most = 1 + sum(each.weight for each in evidence)

    def add(self, evidence: Evidence) -> None:
        """Evidence that raises no score outside the shortlist, and so leaves `ceiling` true."""
        self._all.append(evidence)

    def at_most(self, pairs: Pairs) -> Floats:
        """The scores before any evidence that can only lower them, which is quicker."""
        return _adjust(pairs.cosines, _support(pairs, [e for e in self._all if e.in_favour]))

    def ceiling(self, cosine: float) -> float:
        """No pair outside the shortlist with this cosine, or a lower one, scores more."""
        return cosine * self._most

    def scored(self, pairs: Pairs, least: Floats | float = 0) -> Pairs:
        """Those that score `least` or more, with their scores."""
        support = _support(pairs, [each for each in self._all if each.in_favour])
        least = np.broadcast_to(least, support.shape)
        hopeful = _adjust(pairs.cosines, support) >= least
        pairs, support = pairs.take(hopeful), support[hopeful]
        support += _support(pairs, [each for each in self._all if not each.in_favour])
        pairs = pairs._replace(scores=_adjust(pairs.cosines, support))
        return pairs.take(pairs.scores >= least[hopeful])

    def pairs(self, posts: Ints, others: Ints) -> Pairs:
        found = cosines(self.vectors, posts, others)
        return self.scored(Pairs(posts, others, found, found))

    def adjustments(self, post: int, other: int) -> list[tuple[str, float]]:
        """In plain words, with amounts that add up to the score less the cosine."""
        pair = self.pairs(np.array([post]), np.array([other]))
        amounts = [each.weight * float(each.measure(pair)[0]) for each in self._all]
        scale = float(pair.scores[0] - pair.cosines[0]) / sum(amounts) if sum(amounts) else 0
        return [
            (each.in_favour if amount > 0 else each.against, amount * scale)
            for each, amount in zip(self._all, amounts, strict=True)
            if amount * scale
        ]


def _support(pairs: Pairs, evidence: Sequence[Evidence]) -> Floats:
    return sum((each.weight * each.measure(pairs) for each in evidence), np.zeros(len(pairs.posts)))


def _adjust(cosines: Floats, support: Floats) -> Floats:
    effect = np.minimum(cosines, FULL_EFFECT) * (1 - cosines)
    scores: Floats = cosines + effect * support.clip(-MOST_AGAINST, 1 / FULL_EFFECT)
    return scores.round(DECIMALS)
