"""A match that rests on one word is often chance."""

import numpy as np
from scipy.sparse import csr_array

from ...vectors.arrays import Floats
from ..candidates import Pairs, shares
from . import Evidence

WEIGHT = 0.7
TOO_MUCH = 0.7  # of the cosine, from one term


def one_word(vectors: csr_array) -> Evidence:
    strongest = _row_maxima(vectors)

    def measure(pairs: Pairs) -> Floats:
        measured = np.zeros(len(pairs.posts))
        most = strongest[pairs.posts] * strongest[pairs.others]
        doubtful = np.flatnonzero((most > TOO_MUCH * pairs.cosines) & (pairs.cosines > 0))
        parts = shares(vectors, pairs.posts[doubtful], pairs.others[doubtful])
        largest = np.concatenate(list(map(_row_maxima, parts)))
        measured[doubtful] = TOO_MUCH - largest / pairs.cosines[doubtful]
        return np.minimum(measured / (1 - TOO_MUCH), 0)

    return Evidence(WEIGHT, measure, "", "They share little but one word")


def _row_maxima(matrix: csr_array) -> Floats:
    maxima: Floats = matrix.max(axis=1).toarray() if matrix.nnz else np.zeros(matrix.shape[0])
    return maxima
