"""From counts to unit vectors. Only published posts have a say in a term's weight."""

import numpy as np
from scipy.sparse import csr_array

from .arrays import Flags, Floats, by_entry, is_largest, unit_rows, where, with_data
from .counts import Counts

STRONGEST_TERMS = 250
RARITY_DAMPING = 2.0
FOCUS_POWER = 0.55
CROWDING_POWER = 0.18
CROWDING_SCALE = 3.0


def weigh(counts: Counts, published: Flags, weighting: str) -> csr_array:
    matrix = counts.matrix
    if weighting == "count":
        return unit_rows(matrix.astype(float))
    posts = int(published.sum())
    frequency = published @ with_data(matrix, np.ones(matrix.nnz))
    if weighting == "classic":  # dividing by the post's length would change no cosine
        idf = np.log(max(posts, 1) / np.maximum(frequency, 1))
        weights = matrix.data * idf[matrix.indices]
        return unit_rows(where(with_data(matrix, weights), weights > 0))

    # A term is shared if another published post has it, and else the post's own.
    is_shared = (frequency > 1)[matrix.indices]
    is_shared |= (frequency > 0)[matrix.indices] & by_entry(matrix, ~published)
    shared_weight = _rarity(np.maximum(frequency, 1), posts) * _focus(matrix, frequency, published)
    # On a site of a few posts, their own terms would otherwise drown all that they share.
    own_weight = _rarity(np.array([1.0, 2.0]), posts).min()

    vectors = with_data(matrix, shared_weight[matrix.indices])
    vectors.data *= matrix.data * is_shared
    is_kept = np.where(is_shared, is_largest(vectors, STRONGEST_TERMS), counts.is_word)
    np.multiply(matrix.data, own_weight, out=vectors.data, where=~is_shared)
    vectors = where(vectors, is_kept)
    vectors = unit_rows(vectors)
    vectors.data *= _crowding(vectors, frequency, published)[vectors.indices]
    return unit_rows(vectors)


def _rarity(frequency: Floats, posts: int) -> Floats:
    """IDF, damped at the rare end, where a term is more often chance than subject."""
    return np.log((max(posts, 2) + 1) / frequency) * frequency / (frequency + RARITY_DAMPING)


def _focus(counts: csr_array, frequency: Floats, published: Flags) -> Floats:
    """A subject is prominent wherever it occurs, and a filler word is spread thin."""
    total, shared = published.astype(float) @ counts, frequency > 1
    usual = total[shared].sum() / frequency[shared].sum() if shared.any() else 1
    focus: Floats = ((total / usual + 1) / (frequency + 1)) ** FOCUS_POWER
    return focus


def _crowding(vectors: csr_array, frequency: Floats, published: Flags) -> Floats:
    """Weakens the terms that weigh much in many posts, which draw every list to the same ones."""
    load = np.where(frequency > 1, published @ vectors, 0)
    return (1 + CROWDING_SCALE * load) ** -CROWDING_POWER
