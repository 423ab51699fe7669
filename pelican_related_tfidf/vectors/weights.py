"""From counts to unit vectors. Only counted posts have a say in a term's weight."""

import numpy as np
from scipy.sparse import csr_array

from .counts import Counts
from .matrices import Flags, Floats, by_entry, largest, unit_rows, where, with_data

STRONGEST_TERMS = 250
TITLE_BONUS = 1 / 60
RARITY_DAMPING = 2.0
FOCUS_POWER = 0.55
CROWDING_POWER = 0.18
CROWDING_SCALE = 3.0


def weigh(counts: Counts, counted: Flags, weighting: str) -> csr_array:
    if weighting == "count":
        return unit_rows(counts.words)
    if weighting == "classic":  # dividing by the post's length would change no cosine
        frequency = np.maximum(_document_frequency(counts.words, counted), 1)
        return unit_rows(_scaled(counts.words, np.log(max(counted.sum(), 1) / frequency)))
    return _tuned(counts, counted)


def _tuned(counts: Counts, counted: Flags) -> csr_array:
    prominence, posts = _prominence(counts), int(counted.sum())
    frequency = _document_frequency(prominence, counted)
    # A term is shared if another counted post has it, and else it is the post's own.
    is_shared = frequency[prominence.indices] > by_entry(prominence, counted)

    weights = _rarity(np.maximum(frequency, 1), posts) * _focus(prominence, frequency, counted)
    shared = largest(_scaled(where(prominence, is_shared), weights), STRONGEST_TERMS)
    # Its own words lengthen a post's vector, so that one stray shared word makes no high score.
    # On a site of a few posts, their full rarity would drown all that the posts share.
    own = where(prominence, ~is_shared) * counts.words.sign()
    vectors = unit_rows(shared + own * _rarity(np.array([1.0, 2.0]), posts).min())
    return unit_rows(_scaled(vectors, _crowding(vectors, frequency, counted)))


def _scaled(matrix: csr_array, by_term: Floats) -> csr_array:
    values = matrix.data * by_term[matrix.indices]
    return where(with_data(matrix, values), values > 0)


def _document_frequency(matrix: csr_array, counted: Flags) -> Floats:
    """For each term, how many counted posts have it."""
    frequency: Floats = counted @ matrix.sign()
    return frequency


def _prominence(counts: Counts) -> csr_array:
    """The root of a term's share of its post, plus a bonus for being in the title."""
    total = counts.words + counts.pairs
    shares = with_data(total, total.data / by_entry(total, total.sum(axis=1)))
    return shares.sqrt() + TITLE_BONUS * counts.title.sqrt()


def _rarity(frequency: Floats, posts: int) -> Floats:
    """IDF, damped at the rare end, where a term is more often chance than subject."""
    return np.log((max(posts, 2) + 1) / frequency) * frequency / (frequency + RARITY_DAMPING)


def _focus(prominence: csr_array, frequency: Floats, counted: Flags) -> Floats:
    """A subject is prominent wherever it occurs, and a filler word is spread thin."""
    total, shared = counted @ prominence, frequency > 1
    usual = total[shared].sum() / frequency[shared].sum() if shared.any() else 1
    focus: Floats = ((total / usual + 1) / (frequency + 1)) ** FOCUS_POWER
    return focus


def _crowding(vectors: csr_array, frequency: Floats, counted: Flags) -> Floats:
    """Weakens the terms that weigh much in many posts, which draw every list to the same ones."""
    load = np.where(frequency > 1, counted @ vectors, 0)
    return (1 + CROWDING_SCALE * load) ** -CROWDING_POWER
