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


def common_labels(facts: Facts) -> Evidence:
    rarities = idf_vectors(facts.labels, [post.counted for post in facts.posts])
    # Nearly unit length for a post with rare labels, and short for one with common ones or none.
    divisors = np.hypot(row_lengths(rarities), DAMPING)
    vectors = with_data(rarities, rarities.data / by_entry(rarities, divisors))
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


def idf_vectors(labels: Sequence[Collection[str]], counted: Sequence[bool]) -> csr_array:
    """A row for each post, in which a rare label weighs more; one that is unique, nothing."""
    voters = [own for own, is_counted in zip(labels, counted, strict=True) if is_counted]
    frequency = Counter(label for own in voters for label in own)
    shared = sorted(label for label, count in frequency.items() if 1 < count < len(voters))
    column_of = {label: column for column, label in enumerate(shared)}
    rows = [sorted(column_of[label] for label in own if label in column_of) for own in labels]
    columns = np.array([column for row in rows for column in row], int)
    idf = np.log([len(voters) / frequency[label] for label in shared])
    starts = np.cumsum([0, *map(len, rows)])
    return csr_array((idf[columns], columns, starts), (len(rows), len(shared)))
