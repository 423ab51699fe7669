"""Each post's nearest posts: an exact sparse product, a block of rows at a time."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..vectors.arrays import (
    Floats,
    Ints,
    batches,
    by_entry,
    in_threads,
    is_largest,
    ranks,
    where,
    with_data,
)

BLOCK_PAIRS = 1_000_000  # bounds the memory of a block
DECIMALS = 6  # of a score, so that equal ones tie


class Pairs(NamedTuple):
    posts: Ints
    others: Ints
    values: Floats


class Search:
    def __init__(self, vectors: csr_array, among: Ints) -> None:
        self._vectors, self._among = vectors, among
        self._index = vectors[among].T.tocsr()

    def nearest(
        self, posts: Ints, depth: int, least: float, score: Callable[[Pairs], Floats]
    ) -> Pairs:
        """The `depth` best pairs of each post, by score and then by lowest index.

        `score` is given the pairs with a cosine of `least` or more, and drops one by giving 0.
        """

        def search(block: slice) -> Pairs:
            found = self._vectors[posts[block]] @ self._index
            found = where(found, found.data >= least - 10**-DECIMALS)
            found = with_data(found, score(pairs(found, block)).round(DECIMALS))
            best = pairs(where(found, is_largest(found, depth) & (found.data > 0)), block)
            order = np.lexsort((best.others, -best.values, best.posts))
            return Pairs._make(array[order[ranks(best.posts) < depth]] for array in best)

        def pairs(found: csr_array, block: slice) -> Pairs:
            return Pairs(by_entry(found, posts[block]), self._among[found.indices], found.data)

        blocks = batches(np.full(len(posts), len(self._among)), BLOCK_PAIRS, 256)
        parts = in_threads(search, list(blocks) or [slice(0)])
        return Pairs._make(map(np.concatenate, zip(*parts, strict=True)))


def cosines(vectors: csr_array, posts: Ints, others: Ints) -> Floats:
    """Of each of `posts` with the matching one of `others`."""
    products: Floats = (vectors[posts] * vectors[others]).sum(axis=1)
    return products
