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
    vectors = idf_vectors(facts.labels, [post.counted for post in facts.posts])
    damped_lengths = np.hypot(row_lengths(vectors), DAMPING)
    vectors = with_data(vectors, vectors.data / by_entry(vectors, damped_lengths))
    lengths = row_lengths(vectors)

    def measure(posts: Ints, others: Ints) -> Floats:
        """Towards -1 for two well-labelled posts that share no label, and 1 if they share all."""
        agreement = np.sqrt(dot_products(vectors, posts, others))
        measured: Floats = 2 * agreement - lengths[posts] * lengths[others]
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
