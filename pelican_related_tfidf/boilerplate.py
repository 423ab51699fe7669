"""Blanks the sentences that a site repeats: sign-offs, licence notes, stock headings."""

import numpy as np

from .arrays import Flags, Ints, find, frequent, run_starts
from .corpus import Corpus
from .tokens import FIELDS, TAGS, TITLE

_POST_MASK = (1 << 20) - 1


def repeat_limit(posts: int) -> int:
    """On fewer posts than this, shared text is a series' introduction or a common source."""
    return max(3, min(posts // 20, 20), posts // 200)


def without_boilerplate(corpus: Corpus, keys: Ints, published: Flags) -> Corpus:
    ends = np.flatnonzero(corpus.numbers == 0) + 1
    lengths = np.diff(ends, prepend=0)
    starts = ends - lengths
    sentences = np.concatenate([_hashes(corpus, keys, posts) for posts in corpus.slices()])
    field_ends = np.cumsum(corpus.lengths.ravel())
    posts, fields = np.divmod(np.searchsorted(field_ends, starts, "right"), len(FIELDS))
    is_text = (fields != TITLE) & (fields != TAGS)

    # Posts are told apart by their text, so that copies of one post count once.
    texts = np.add.reduceat(np.where(is_text, sentences, 0), run_starts(posts))
    sentences &= ~_POST_MASK
    uses = frequent((sentences | texts[posts] & _POST_MASK)[is_text & published[posts]], 1)
    repeated = frequent(uses & ~_POST_MASK, repeat_limit(int(published.sum())))

    is_repeated = is_text & (find(repeated, sentences) >= 0)
    return corpus._replace(numbers=np.where(np.repeat(is_repeated, lengths), 0, corpus.numbers))


def _hashes(corpus: Corpus, keys: Ints, posts: slice) -> Ints:
    numbers = corpus.numbers[corpus.span(posts)]
    starts = np.r_[0, np.flatnonzero(numbers[:-1] == 0) + 1]
    # An odd factor fills the 64 bits; the sum may wrap.
    hashes: Ints = np.add.reduceat(keys.take(numbers), starts) * 0x2545F4914F6CDD1D
    return hashes
