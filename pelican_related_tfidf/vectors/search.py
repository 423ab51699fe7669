"""Each post's nearest posts by cosine: an exact sparse product, a block of rows at a time."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import csr_array, vstack

from .matrices import Ints, by_entry, exactly_largest, largest, where

DECIMALS = 6  # of a cosine or a score, so that equal ones tie
_BLOCK_PAIRS = 1_000_000  # bounds the memory of a block


class Search:
    def __init__(self, vectors: csr_array, among: Sequence[int]) -> None:
        """Finds only the posts `among`, which are in rising order."""
        self._vectors, self._among = vectors, np.array(among, np.int32)
        self._posts_by_term = vectors[self._among].T.tocsr()

    def blocks(self, posts: Sequence[int]) -> list[Sequence[int]]:
        """The posts in groups that are small enough to hold all their cosines."""
        size = max(_BLOCK_PAIRS // max(len(self._among), 1), 1)
        return [posts[start : start + size] for start in range(0, len(posts), size)]

    def nearest(self, posts: Sequence[int], count: int) -> csr_array:
        """A row for each of `posts`, with its `count` highest cosines in their posts' columns."""
        # SciPy frees the interpreter while it multiplies, so threads use several cores.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as threads:
            found = threads.map(
                lambda block: self._nearest(np.array(block), count), self.blocks(posts)
            )
            return vstack(list(found), "csr")

    def _nearest(self, posts: Ints, count: int) -> csr_array:
        # One more than `count`, since a post finds itself.
        found = largest(self._vectors[posts] @ self._posts_by_term, count + 1)
        cosines, others = found.data.round(DECIMALS), self._among[found.indices]
        found = csr_array((cosines, others, found.indptr), (len(posts), self._vectors.shape[0]))
        is_match = (others != by_entry(found, posts)) & (cosines > 0)
        return exactly_largest(where(found, is_match), count)
