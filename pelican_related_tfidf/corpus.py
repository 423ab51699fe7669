"""The tokens of a whole site as arrays."""

from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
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
        return Corpus(tokens.spellings.split("\n"), lengths, offsets(lengths.sum(axis=1)), numbers)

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
    held = [key for part in parts for key in part.digests]
    place_of = {key: place for place, key in enumerate(held)}
    places = np.array([place_of[key] for key in digests])
    is_wanted = np.zeros(len(held), bool)
    is_wanted[places] = True

    position = {mark: number for number, mark in enumerate(MARKS)}
    corpora = list(map(Corpus.of, parts))
    posts: list[tuple[Ints, Ints]] = []  # how to renumber each post, and its old numbers
    for spellings, _, starts, numbers in corpora:
        wanted = is_wanted[len(posts) : len(posts) + len(starts) - 1]
        is_used = np.zeros(len(spellings), bool)
        is_used[numbers[np.repeat(wanted, np.diff(starts))]] = True
        renumber = np.zeros(len(spellings), "<i4")
        used = compress(spellings, is_used.tolist())
        renumber[is_used] = [position.setdefault(spelling, len(position)) for spelling in used]
        posts += [(renumber, numbers[start:stop]) for start, stop in pairwise(starts.tolist())]

    gathered = bytearray()
    for place in places.tolist():
        renumber, numbers = posts[place]
        gathered += renumber.take(numbers).data
    refusals = {key: why for part in parts for key, why in part.refusals.items()}
    return Tokens(
        digests=digests,
        refusals={key: why for key, why in refusals.items() if is_wanted[place_of[key]]},
        spellings="\n".join(position),
        lengths=np.concatenate([corpus.lengths for corpus in corpora])[places].ravel().tolist(),
        numbers=memoryview(gathered),
    )
