"""From counts to unit vectors. Only counted posts have a say in a term's weight."""

import numpy as np
from scipy.sparse import csr_array

from .counts import Counts
from .matrices import Flags, Floats, by_entry, largest, unit_rows, where, with_data

# docs/relevance.md has the formula, and the reason for each factor.
STRONGEST_TERMS = 250  # of those that a post shares with others, only so many are kept
TITLE_BONUS = 1 / 60  # added to a term's prominence, times the root of its count in the title
RARITY_DAMPING = 2.0  # a term that so many posts have keeps half of its IDF
FOCUS_POWER = 0.55  # at 0, focus would have no effect
CROWDING_POWER = 0.18  # likewise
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
    own_vote = by_entry(prominence, counted.astype(int))
    is_in_another_post = frequency[prominence.indices] - own_vote > 0

    weights = _rarity(np.maximum(frequency, 1), posts) * _focus(prominence, frequency, counted)
    shared = largest(_scaled(where(prominence, is_in_another_post), weights), STRONGEST_TERMS)

    # Words that no other post has match nothing, but they lengthen the vector, so that one stray
    # shared word makes no high score. Pairs that no other post has are chance, and are dropped.
    is_word = counts.words.sign()
    unshared = where(prominence, ~is_in_another_post) * is_word * _unshared_rarity(posts)

    vectors = unit_rows(shared + unshared)
    return unit_rows(_scaled(vectors, _crowding(vectors, frequency, counted)))


def _scaled(matrix: csr_array, by_term: Floats) -> csr_array:
    """Each column times its factor, without the entries that become 0."""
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


def _unshared_rarity(posts: int) -> float:
    """That of a term in one post; but no more than that of a term in two.

    The second matters on a site of a few posts, whose own words would drown all that they share.
    """
    in_one, in_two = _rarity(np.array([1.0, 2.0]), posts)
    return float(min(in_one, in_two))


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
