"""Tags, keywords and categories."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
from scipy.sparse import csr_array

from ...facts.site import Facts
from ...vectors.matrices import Floats, Ints, by_entry, dot_products, row_lengths, with_data
from . import Evidence

WEIGHT = 0.6
DAMPING = 2.0  # labels that half the site has make a short vector, and so say little either way


def label_similarity(facts: Facts) -> Evidence:
    idfs = idf_vectors(facts.labels, [post.in_corpus for post in facts.posts])
    # Nearly unit length for a post with rare labels, and short for one with common ones or none.
    divisors = np.hypot(row_lengths(idfs), DAMPING)
    vectors = with_data(idfs, idfs.data / by_entry(idfs, divisors))
    lengths = row_lengths(vectors)

    def measure(posts: Ints, others: Ints) -> Floats:
        """For two posts with rare labels: near 1 if they share all, near -1 if they share none.

        The root makes one shared label of four a draw. For a post with no labels, all is 0.
        """
        agreement = np.sqrt(dot_products(vectors, posts, others))
        could_agree = lengths[posts] * lengths[others]
        measured: Floats = 2 * agreement - could_agree
        return measured

    return Evidence(WEIGHT, measure, "Tags or category agree", "Tags and category differ")


def idf_vectors(labels: Sequence[Collection[str]], in_corpus: Sequence[bool]) -> csr_array:
    """A row for each post, in which a rare label weighs more; one that is unique, nothing."""
    corpus = [row for row, is_in in zip(labels, in_corpus, strict=True) if is_in]
    df = Counter(label for row in corpus for label in row)
    shared = sorted(label for label, count in df.items() if 1 < count < len(corpus))
    column_of = {label: column for column, label in enumerate(shared)}
    rows = [sorted(column_of[label] for label in row if label in column_of) for row in labels]
    columns = np.array([column for row in rows for column in row], int)
    idf = np.log([len(corpus) / df[label] for label in shared])
    starts = np.cumsum([0, *map(len, rows)])
    return csr_array((idf[columns], columns, starts), (len(rows), len(shared)))
