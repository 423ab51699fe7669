"""Tags, keywords and the category."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from ...analysis.stop_lists import months
from ...analysis.tokens import fold
from ...records import Post
from ...text.cleaning import normalize
from ...vectors.arrays import Floats, by_entry, offsets, with_data
from ..candidates import Pairs, cosines
from . import Evidence

WEIGHT = 0.6
DAMPING = 2.0  # labels that half the site has make a short vector, and so say little either way


def labels(posts: Sequence[Post], *, use_tags: bool) -> Evidence:
    def labels_of(post: Post) -> set[str]:
        tags = post.tags + post.keywords if use_tags else ()
        named = [_label(name, post.language) for name in (post.category, *tags)]
        return {named[0] and f"/{named[0]}", *named[1:]} - {""}

    vectors = idf_vectors(list(map(labels_of, posts)), [post.counted for post in posts])
    squares = vectors.power(2).sum(axis=1)
    damped = np.sqrt(squares + DAMPING**2)
    vectors = with_data(vectors, vectors.data / by_entry(vectors, damped))
    lengths = np.sqrt(squares) / damped

    def measure(pairs: Pairs) -> Floats:
        # Towards -1 for two well-labelled posts that share no label, and 1 if they share all.
        measured: Floats = -lengths[pairs.posts] * lengths[pairs.others]
        both = np.flatnonzero(measured)
        measured[both] += 2 * np.sqrt(cosines(vectors, pairs.posts[both], pairs.others[both]))
        return measured

    return Evidence(WEIGHT, measure, "Tags or category agree", "Tags and category differ")


def idf_vectors(labelled: Sequence[Collection[str]], counted: Sequence[bool]) -> csr_array:
    """A row for each post, in which a rare label weighs more; one that is unique, nothing."""
    voters = [own for own, is_counted in zip(labelled, counted, strict=True) if is_counted]
    frequency = Counter(label for own in voters for label in own)
    shared = sorted(label for label, count in frequency.items() if 1 < count < len(voters))
    column = {label: number for number, label in enumerate(shared)}
    rows = [sorted(column[label] for label in own if label in column) for own in labelled]
    columns = np.array([number for row in rows for number in row], int)
    idf = np.log([len(voters) / frequency[label] for label in shared])
    starts = offsets(np.array([len(row) for row in rows]))
    return csr_array((idf[columns], columns, starts), (len(rows), len(shared)))


def is_date(label: str, language: str) -> bool:
    """Pelican makes a category of a folder, which may be a month's."""
    words = re.findall(r"[^\W\d_]+", label.casefold())
    return all(word in "년월年月" or word in months(language) for word in words)


@cache
def _label(name: str, language: str) -> str:
    return "" if is_date(name, language) else fold(normalize(name))
