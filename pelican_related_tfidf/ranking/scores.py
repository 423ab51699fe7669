"""The score of a pair of posts."""

from scipy.sparse import csr_array

from ..vectors.arrays import Floats, Ints
from .candidates import DECIMALS, Pairs, cosines


class Scorer:
    def __init__(self, vectors: csr_array) -> None:
        self.vectors = vectors

    def adjust(self, pairs: Pairs) -> Floats:
        """From cosines to scores."""
        return pairs.values

    def scores(self, posts: Ints, others: Ints) -> Floats:
        pairs = Pairs(posts, others, cosines(self.vectors, posts, others))
        return self.adjust(pairs).round(DECIMALS)
