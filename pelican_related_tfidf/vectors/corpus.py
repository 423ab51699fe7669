"""The token ids of a whole site, to be worked through a batch of posts at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..analysis.tokens import Tokens
from ..records import FIELD
from .arrays import Flags, Ints, batches, offsets

POST_BITS = 10  # enough to number the posts of a batch
BATCH_TOKENS = 100_000  # keeps the work in the processor's cache, and memory flat


class Batch(NamedTuple):
    """The tokens of consecutive posts, and where each one stands."""

    ids: Ints
    posts: Ints  # counted from the batch's first
    fields: Ints
    positions: Ints  # within the field


class Corpus(NamedTuple):
    ids: Ints
    lengths: Ints  # a row for each post, a column for each field
    starts: Ints  # of each post in `ids`

    @staticmethod
    def of(tokens: Tokens) -> "Corpus":
        lengths = np.reshape(tokens.lengths, (-1, len(FIELD)))
        return Corpus(np.frombuffer(tokens.ids, "<i4"), lengths, offsets(lengths.sum(axis=1)))

    def uses(self, is_counted: Flags) -> Ints:
        """How often these posts use each token id."""
        uses = np.zeros(self.ids.max() + 1, np.int64)
        np.add.at(uses, self.ids[np.repeat(is_counted, np.diff(self.starts))], 1)
        return uses

    def slices(self) -> Iterator[slice]:
        return batches(np.diff(self.starts), BATCH_TOKENS, 1 << POST_BITS)

    def ids_of(self, posts: slice) -> Ints:
        return self.ids[self.starts[posts.start] : self.starts[posts.stop]].astype(np.intp)

    def batch(self, posts: slice) -> Batch:
        ids, lengths = self.ids_of(posts), self.lengths[posts].ravel()
        post, field = np.divmod(np.arange(len(lengths)), len(FIELD))
        positions = np.arange(len(ids)) - np.repeat(offsets(lengths)[:-1], lengths)
        return Batch(ids, np.repeat(post, lengths), np.repeat(field, lengths), positions)
