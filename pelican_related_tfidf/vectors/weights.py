"""From counts to unit vectors. Only the posts in the corpus contribute to IDF."""

import numpy as np
from scipy.sparse import csr_array

from .counts import Counts
from .matrices import Flags, Floats, by_entry, largest, unit_rows, where, with_data

# docs/relevance.md has the formula, and the reason for each factor.
STRONGEST_TERMS = 250  # of those that a post shares with others, only so many are kept
TITLE_BONUS = 1 / 60  # added to a term's TF, times the root of its count in the title
IDF_DAMPING = 2.0  # a term that so many posts have keeps half of its IDF
BURSTINESS_POWER = 0.55  # at 0, burstiness would have no effect
HUBNESS_POWER = 0.18  # likewise
HUBNESS_SCALE = 3.0


def weigh(counts: Counts, in_corpus: Flags, weighting: str) -> csr_array:
    if weighting == "count":
        return unit_rows(counts.unigrams)
    if weighting == "classic":  # dividing by the post's length would change no cosine
        df = np.maximum(_document_frequency(counts.unigrams, in_corpus), 1)
        return unit_rows(_scaled(counts.unigrams, np.log(max(in_corpus.sum(), 1) / df)))
    return _tuned(counts, in_corpus)


def _tuned(counts: Counts, in_corpus: Flags) -> csr_array:
    tf, posts = _term_frequency(counts), int(in_corpus.sum())
    df = _document_frequency(tf, in_corpus)
    counts_itself = by_entry(tf, in_corpus.astype(int))
    is_in_another_post = df[tf.indices] - counts_itself > 0

    weights = _damped_idf(np.maximum(df, 1), posts) * _burstiness(tf, df, in_corpus)
    shared = largest(_scaled(where(tf, is_in_another_post), weights), STRONGEST_TERMS)

    # Words that no other post has match nothing, but they lengthen the vector, so that one stray
    # shared word makes no high score. Bigrams that no other post has are chance, and are dropped.
    is_unigram = counts.unigrams.sign()
    unshared = where(tf, ~is_in_another_post) * is_unigram * _unshared_idf(posts)

    vectors = unit_rows(shared + unshared)
    return unit_rows(_scaled(vectors, _hubness_penalty(vectors, df, in_corpus)))


def _scaled(matrix: csr_array, by_term: Floats) -> csr_array:
    """Each column times its factor, without the entries that become 0."""
    values = matrix.data * by_term[matrix.indices]
    return where(with_data(matrix, values), values > 0)


def _document_frequency(matrix: csr_array, in_corpus: Flags) -> Floats:
    """For each term, how many posts of the corpus have it."""
    df: Floats = in_corpus @ matrix.sign()
    return df


def _term_frequency(counts: Counts) -> csr_array:
    """The root of a term's share of its post, plus a bonus for being in the title."""
    total = counts.unigrams + counts.bigrams
    shares = with_data(total, total.data / by_entry(total, total.sum(axis=1)))
    return shares.sqrt() + TITLE_BONUS * counts.title.sqrt()


def _damped_idf(df: Floats, posts: int) -> Floats:
    """IDF, damped at the rare end, where a term is more often chance than subject."""
    return np.log((max(posts, 2) + 1) / df) * df / (df + IDF_DAMPING)


def _unshared_idf(posts: int) -> float:
    """That of a term in one post; but no more than that of a term in two.

    The second matters on a site of a few posts, where those words would drown the shared.
    """
    in_one, in_two = _damped_idf(np.array([1.0, 2.0]), posts)
    return float(min(in_one, in_two))


def _burstiness(tf: csr_array, df: Floats, in_corpus: Flags) -> Floats:
    """A subject has a high TF wherever it occurs, and a filler word a low one."""
    total, shared = in_corpus @ tf, df > 1
    usual = total[shared].sum() / df[shared].sum() if shared.any() else 1
    burstiness: Floats = ((total / usual + 1) / (df + 1)) ** BURSTINESS_POWER
    return burstiness


def _hubness_penalty(vectors: csr_array, df: Floats, in_corpus: Flags) -> Floats:
    """Weakens the terms that weigh much in many posts, which draw every list to the same ones."""
    load = np.where(df > 1, in_corpus @ vectors, 0)
    return (1 + HUBNESS_SCALE * load) ** -HUBNESS_POWER
