"""Each post's nearest posts: an exact sparse product, a block of rows at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..vectors.arrays import (
    Flags,
    Floats,
    Ints,
    by_entry,
    in_threads,
    is_largest,
    ranks,
    where,
    with_data,
)

BLOCK_PAIRS = 2_000_000  # bounds the memory of a block
_PAIRS_AT_ONCE = 20_000
DECIMALS = 6  # of a score, so that equal ones tie


class Pairs(NamedTuple):
    posts: Ints
    others: Ints
    cosines: Floats
    scores: Floats

    @staticmethod
    def join(parts: Iterable["Pairs"]) -> "Pairs":
        return Pairs._make(map(np.concatenate, zip(*parts, strict=True)))

    def take(self, which: Ints | Flags) -> "Pairs":
        return Pairs._make(array[which] for array in self)

    def in_order(self) -> "Pairs":
        """By post; then the best first; then by lowest index."""
        return self.take(np.lexsort((self.others, -self.scores, self.posts)))


def nearest(
    vectors: csr_array,
    posts: Ints,
    among: Ints,
    *,
    depth: int,
    least: float = 0,
    score: Callable[[Pairs], Floats] = lambda pairs: pairs.cosines,
) -> Pairs:
    """The `depth` best pairs of each post with another, in order.

    `score` is given the pairs with a cosine of `least` or more, and drops one by giving it 0.
    """
    index = vectors[among].T.tocsr()

    def search(block: Ints) -> Pairs:
        found = vectors[block] @ index
        found = where(found, found.data >= least)
        pairs = Pairs(by_entry(found, block), among[found.indices], found.data, found.data)
        scores = np.where(pairs.posts != pairs.others, score(pairs), 0).round(DECIMALS)
        is_best = (scores > 0) & is_largest(with_data(found, scores), depth)
        best = pairs._replace(scores=scores).take(is_best).in_order()
        return best.take(ranks(best.posts) < depth)

    rows = min(max(BLOCK_PAIRS // max(len(among), 1), 1), 256)
    return Pairs.join(in_threads(search, np.array_split(posts, len(posts) // rows + 1)))


def shares(vectors: csr_array, posts: Ints, others: Ints) -> Iterator[csr_array]:
    """A row for each pair, with each term's share of its cosine; a few rows at a time."""
    for start in range(0, len(posts) or 1, _PAIRS_AT_ONCE):
        some = slice(start, start + _PAIRS_AT_ONCE)
        yield vectors[posts[some]] * vectors[others[some]]


def cosines(vectors: csr_array, posts: Ints, others: Ints) -> Floats:
    """Of each of `posts` with the matching one of `others`."""
    return np.concatenate([rows.sum(axis=1) for rows in shares(vectors, posts, others)])
