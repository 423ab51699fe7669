"""The tokens of a whole site as arrays."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from .arrays import Ints, batches, offsets
from .tokens import FIELDS, MARKS, Tokens

POST_BITS = 10  # for a post's place in its batch
_BATCH_TOKENS = 100_000  # keeps the work in the processor's cache, and memory flat


class Batch(NamedTuple):
    """The tokens of consecutive posts; `posts` counts from the first of them."""

    numbers: Ints
    posts: Ints
    fields: Ints
    places: Ints  # within the field


class Corpus(NamedTuple):
    spellings: list[str]
    lengths: Ints  # a row for each post, a column for each field
    starts: Ints  # of each post in `numbers`
    numbers: Ints

    @staticmethod
    def of(tokens: Tokens) -> "Corpus":
        lengths = np.array(tokens.lengths, np.int64).reshape(-1, len(FIELDS))
        numbers = np.frombuffer(tokens.numbers, "<i4")
        return Corpus(tokens.spellings, lengths, offsets(lengths.sum(axis=1)), numbers)

    def slices(self) -> Iterator[slice]:
        return batches(np.diff(self.starts), _BATCH_TOKENS, 1 << POST_BITS)

    def span(self, posts: slice) -> slice:
        return slice(self.starts[posts.start], self.starts[posts.stop])

    def batch(self, posts: slice) -> Batch:
        numbers = self.numbers[self.span(posts)].astype(np.intp)
        lengths = self.lengths[posts].ravel()
        post, field = np.divmod(np.arange(len(lengths)), len(FIELDS))
        places = np.arange(len(numbers)) - np.repeat(offsets(lengths)[:-1], lengths)
        return Batch(numbers, np.repeat(post, lengths), np.repeat(field, lengths), places)


def gather(parts: Sequence[Tokens], digests: list[str]) -> Tokens:
    """The posts with these digests, in this order, and only the spellings that they use."""
    wanted = set(digests)
    position = {mark: number for number, mark in enumerate(MARKS)}
    posts: dict[str, tuple[list[int], Ints]] = {}
    for part in parts:
        corpus = Corpus.of(part)
        is_wanted = np.array([digest in wanted for digest in part.digests], bool)
        is_used = np.zeros(len(part.spellings), bool)
        is_used[corpus.numbers[np.repeat(is_wanted, np.diff(corpus.starts))]] = True
        renumber = np.zeros(len(part.spellings), "<i4")
        used = compress(part.spellings, is_used.tolist())
        renumber[is_used] = [position.setdefault(spelling, len(position)) for spelling in used]
        numbers, starts = renumber[corpus.numbers], corpus.starts.tolist()
        for n, lengths in enumerate(corpus.lengths.tolist()):
            posts[part.digests[n]] = lengths, numbers[starts[n] : starts[n + 1]]
    return Tokens(
        digests=digests,
        refusals={d: why for part in parts for d, why in part.refusals.items() if d in wanted},
        spellings=list(position),
        lengths=[length for digest in digests for length in posts[digest][0]],
        numbers=b"".join(posts[digest][1].data for digest in digests),
    )
