"""Which posts are copies of one another."""

import numpy as np
from scipy.sparse import csr_array

from ..records import FIELD
from ..vectors.arrays import Flags, Ints
from ..vectors.boilerplate import Sentences
from .candidates import Pairs

FEWEST_TOKENS = 6  # two photos may have one title and caption
TELLING_TOKENS = 20  # a shorter text must have the same title too
NEAR_COPY = 0.9  # cosine
TELLING_TERMS = 30  # with fewer, two posts can be so alike and still differ


def same_text(sentences: Sentences, is_repeated: Flags, counted: Flags) -> tuple[Ints, Ints]:
    """Each counted post that has a text of its own, and the first with that text."""
    is_title, is_tag = sentences.fields == FIELD.title, sentences.fields == FIELD.tags
    is_text = ~(is_title | is_tag | is_repeated) & (sentences.lengths > 1)
    sizes = np.bincount(sentences.posts, sentences.lengths * is_text)
    is_short = (sizes < TELLING_TOKENS)[sentences.posts]
    posts = np.flatnonzero(counted & (sizes >= FEWEST_TOKENS))
    texts = sentences.fingerprints(is_text | (is_title & is_short))[posts]
    _, first, text = np.unique(texts, return_index=True, return_inverse=True)
    return posts, posts[first[text]]


def nearly_same(
    shortlist: Pairs, vectors: csr_array, series: Ints, counted: Flags
) -> tuple[Ints, Ints]:
    """Parts of a series may differ in little more than a number, and are no copies."""
    posts, others, *_ = shortlist.take(shortlist.cosines >= NEAR_COPY)
    is_telling = counted & (np.diff(vectors.indptr) >= TELLING_TERMS)
    are_parts = (series[posts] >= 0) & (series[posts] == series[others])
    is_copy = is_telling[posts] & is_telling[others] & ~are_parts
    return posts[is_copy], others[is_copy]


def originals(size: int, *copies: tuple[Ints, Ints]) -> Ints:
    """For each post, the last in index, and so the oldest, of it and its copies."""
    posts, others = np.hstack(copies)
    oldest = np.arange(size)
    while (oldest[posts] != oldest[others]).any():
        np.maximum.at(oldest, posts, oldest[others])
        np.maximum.at(oldest, others, oldest[posts])
    return oldest
