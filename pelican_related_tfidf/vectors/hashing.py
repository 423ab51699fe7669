"""Terms as numbers, the same in every build and whatever the cache held.

The hash is polynomial, so the hash of two words joined follows from the hashes of the two. The
pair 머신 + 러닝 gets the key of the word 머신러닝, and no string is built to learn that.
"""

from typing import NamedTuple

import numpy as np

from ..analysis.tokens import fold
from .arrays import Ints, offsets
from .corpus import POST_BITS

KEY_BITS = 63 - POST_BITS  # so that a post of a batch and a key fit in one integer
BASE = np.uint64(0x9E3779B97F4A7C15)


class Hashes(NamedTuple):
    values: Ints
    shifts: Ints  # the base to the power of the word's length

    @staticmethod
    def of(words: str) -> "Hashes":
        """Of folded words, each of which is followed by a tab."""
        codes = code_points(fold(words))
        ends = np.flatnonzero(codes == ord("\t"))
        lengths = np.diff(ends, prepend=-1)
        starts = offsets(lengths)[:-1]
        powers = np.cumprod(np.r_[np.uint64(1), np.full(lengths.max(initial=0), BASE)])
        summands = codes * powers[np.arange(len(codes)) - np.repeat(starts, lengths)]
        summands[ends] = 0
        return Hashes(np.add.reduceat(summands, starts), powers[lengths - 1])

    def take(self, indices: Ints) -> "Hashes":
        return Hashes(self.values.take(indices), self.shifts.take(indices))

    def followed_by(self, other: "Hashes") -> "Hashes":
        return Hashes(self.values + self.shifts * other.values, self.shifts * other.shifts)

    def keys(self) -> Ints:
        return scramble(self.values)


def scramble(values: Ints) -> Ints:
    """Keys of KEY_BITS bits, each of which depends on all the bits of its value."""
    mixed = (values ^ (values >> 32)) * BASE
    keys: Ints = (mixed >> (64 - KEY_BITS)).astype(np.int64)
    return keys


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")
