"""Blanks the sentences that a site repeats: sign-offs, licence notes, stock headings."""

import numpy as np

from ..records import FIELD
from .arrays import Flags, Ints, find, frequent
from .corpus import Corpus
from .hashing import BASE, scramble


def repeat_limit(posts: int) -> int:
    """On fewer posts than this, shared text is a series' introduction or a common source."""
    return max(3, min(posts // 20, 20), posts // 200)


def without_boilerplate(corpus: Corpus, keys: Ints, published: Flags) -> Corpus:
    ends = np.flatnonzero(corpus.ids == 0) + 1
    lengths = np.diff(ends, prepend=0)
    hashes = np.concatenate([_hashes(corpus.ids_of(posts), keys) for posts in corpus.slices()])
    field_ends = np.cumsum(corpus.lengths.ravel())
    posts, fields = np.divmod(np.searchsorted(field_ends, ends), len(FIELD))
    is_text = (fields != FIELD.title) & (fields != FIELD.tags)

    # A use is a sentence in a text, so that copies of one post count once.
    texts = np.zeros(len(published), np.int64)
    np.add.at(texts, posts[is_text], hashes[is_text])
    counted = np.flatnonzero(is_text & published[posts])
    _, uses = np.unique(hashes[counted] + 3 * texts[posts[counted]], return_index=True)
    repeated = frequent(hashes[counted[uses]], repeat_limit(int(published.sum())))

    is_repeated = is_text & (find(repeated, hashes) >= 0)
    return corpus._replace(ids=np.where(np.repeat(is_repeated, lengths), 0, corpus.ids))


def _hashes(ids: Ints, keys: Ints) -> Ints:
    """One for each sentence, which depends on the order of its tokens."""
    starts = np.r_[0, np.flatnonzero(ids[:-1] == 0) + 1]
    positions = np.arange(len(ids)) - np.repeat(starts, np.diff(starts, append=len(ids)))
    placed = scramble((keys.take(ids) + positions).astype(np.uint64) * BASE)
    hashes: Ints = np.add.reduceat(placed, starts)
    return hashes
