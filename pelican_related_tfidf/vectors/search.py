"""Each post's nearest posts by cosine: an exact search, a block of posts at a time."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import csr_array, vstack

from ..cores import usable_cores
from .matrices import Floats, Ints, dot_products, entry_rows, top_k, where

DECIMALS = 6  # of a cosine or a score, so that equal ones tie

_MARGIN = 1e-4  # well over the error of an estimate
_BLOCK = 48  # posts. With more, most of the dense product would be of zeros
_GROUPS = 128
_MOST_THREADS = 4


class Search:
    def __init__(self, vectors: csr_array, among: Sequence[int]) -> None:
        """Finds only the posts `among`, which are in rising order."""
        self._among = np.array(among, np.int32)
        self._vectors = where(vectors, np.bincount(vectors.indices)[vectors.indices] > 1)
        self._inverted_index = self._vectors[self._among].astype(np.float32).T.tocsr()

    def nearest(self, posts: Sequence[int], count: int, least: float = 0) -> csr_array:
        """A row for each of `posts`, with its `count` highest cosines in their posts' columns.

        Cosines under `least` may be left out.
        """
        blocks = [np.array(posts[at : at + _BLOCK]) for at in range(0, len(posts), _BLOCK)]
        # SciPy releases the GIL while it multiplies, so threads use several cores.
        with ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS)) as threads:
            found = threads.map(lambda block: self._nearest(block, count, least), blocks)
            return vstack(list(found), "csr")

    def _nearest(self, posts: Ints, count: int, least: float) -> csr_array:
        """Single precision is quicker, and close enough to find those worth the exact cosine."""
        estimates = self._estimates(posts)
        # One more than `count`, since a post finds itself.
        floors = np.maximum(_floors(estimates, count + 1), least) - _MARGIN
        found = np.flatnonzero(estimates > np.maximum(floors, 0).astype(np.float32))
        places, rows = np.divmod(found, len(posts))
        others = self._among[places]
        values = dot_products(self._vectors, posts[rows], others).round(DECIMALS)
        is_match = (others != posts[rows]) & (values > 0)
        entries = values[is_match], (rows[is_match], others[is_match])
        return top_k(csr_array(entries, (len(posts), self._vectors.shape[0])), count)

    def _estimates(self, posts: Ints) -> Floats:
        """A dense column of cosines for each of `posts`, from only the terms that they have."""
        vectors = self._vectors[posts]
        terms, places = np.unique(vectors.indices, return_inverse=True)
        queries = np.zeros((len(terms), len(posts)), np.float32)
        queries[places, entry_rows(vectors)] = vectors.data
        cosines: Floats = self._inverted_index[terms].T @ queries
        return cosines


def _floors(cosines: Floats, count: int) -> Floats:
    """For each column, a value that its `count` highest reach, and few others.

    It is the count-th highest of the maxima of some groups of rows, which is far quicker to find
    than the count-th highest of all.
    """
    rows, columns = cosines.shape
    if count >= rows:
        return np.zeros(columns)
    groups = min(max(_GROUPS, 4 * count), rows)
    size = rows // groups
    maxima = cosines[: size * groups].reshape(size, groups, columns).max(axis=0)
    floors: Floats = np.partition(maxima, -count, axis=0)[-count]
    return floors
