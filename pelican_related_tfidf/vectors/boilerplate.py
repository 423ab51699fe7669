"""Finds the sentences that a site repeats: sign-offs, disclaimers, stock headings."""

from typing import NamedTuple

import numpy as np

from ..analysis.tokens import END_MARKS, ITEM_END_ID
from ..records import FIELD
from .arrays import Flags, Ints, find
from .corpus import Corpus
from .hashing import BASE, scramble

PASSAGE_POSTS = 5  # so many do not share a passage by chance
PASSAGE_TOKENS = 12
ITEM_TOKENS = 10  # a list item or a table cell up to this long is content, however often it comes


def repeat_limit(posts: int) -> int:
    """On fewer posts than this, a short sentence or a line of code may be shared by chance."""
    return max(3, min(posts // 20, 20), posts // 200)


class Sentences(NamedTuple):
    """Every sentence of the site, in order."""

    ends: Ints  # in the corpus's ids
    lengths: Ints
    posts: Ints
    fields: Ints
    hashes: Ints

    @staticmethod
    def of(corpus: Corpus, keys: Ints) -> "Sentences":
        ends = np.flatnonzero(corpus.ids < END_MARKS) + 1
        hashes = np.concatenate([_hashes(corpus.ids_of(posts), keys) for posts in corpus.slices()])
        posts, fields = np.divmod(np.searchsorted(corpus.lengths.cumsum(), ends), len(FIELD))
        return Sentences(ends, np.diff(ends, prepend=0), posts, fields, hashes)

    def fingerprints(self, is_included: Flags) -> Ints:
        """One hash for each post, of these of its sentences."""
        hashes = np.zeros(self.posts[-1] + 1, np.int64)
        np.add.at(hashes, self.posts[is_included], self.hashes[is_included])
        return hashes

    def repeated(self, corpus: Corpus, published: Flags) -> Flags:
        is_item = (corpus.ids[self.ends - 1] == ITEM_END_ID) & (self.lengths <= ITEM_TOKENS)
        is_text = (self.fields != FIELD.title) & (self.fields != FIELD.tags) & ~is_item
        spread = self._spread(is_text & published[self.posts])
        is_repeated = is_text & (spread >= repeat_limit(int(published.sum())))

        # A passage is a run of repeated sentences. It counts if it is long, or is its whole field.
        is_prose = (self.fields == FIELD.body) | (self.fields == FIELD.summary)
        in_passage = is_text & is_prose & (spread >= PASSAGE_POSTS)
        is_break = ~in_passage & (self.lengths > 1)
        passages = np.cumsum(is_break) + self.posts * len(FIELD) + self.fields
        sizes = np.bincount(passages, self.lengths * (~is_break))[passages]
        is_whole = sizes == corpus.lengths[self.posts, self.fields]
        repeated: Flags = is_repeated | (in_passage & ((sizes >= PASSAGE_TOKENS) | is_whole))
        return repeated

    def _spread(self, is_counted: Flags) -> Ints:
        """On how many posts each sentence stands. Copies of one post count once."""
        counted = np.flatnonzero(is_counted)
        posts = self.fingerprints(self.fields != FIELD.tags)[self.posts[counted]]
        _, uses = np.unique(self.hashes[counted] + 3 * posts, return_index=True)
        distinct, counts = np.unique(self.hashes[counted[uses]], return_counts=True)
        is_shared = counts > 2
        spread: Ints = np.append(counts[is_shared], 1)[find(distinct[is_shared], self.hashes)]
        return spread

    def blank(self, corpus: Corpus, is_blanked: Flags) -> Corpus:
        return corpus._replace(ids=np.where(np.repeat(is_blanked, self.lengths), 0, corpus.ids))


def _hashes(ids: Ints, keys: Ints) -> Ints:
    """One for each sentence, which depends on the order of its tokens."""
    starts = np.r_[0, np.flatnonzero(ids[:-1] < END_MARKS) + 1]
    positions = np.arange(len(ids)) - np.repeat(starts, np.diff(starts, append=len(ids)))
    placed = scramble((keys.take(ids) + positions).astype(np.uint64) * BASE)
    hashes: Ints = np.add.reduceat(placed, starts)
    return hashes
