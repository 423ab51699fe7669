"""Each post's nearest posts, through an inverted index and a few rows at a time.

Several numbers are packed into one integer, most significant first, because numpy sorts plain
integers many times faster than anything else.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, Matrix, batches, find, in_threads, offsets, ranks, run_starts

EXACT_UP_TO = 5000  # posts on offer; beyond that, a post reads only part of the index:
READING_DEPTH = 600  # entries of a term that weighs 1, and fewer of a lighter one
SPARE_CANDIDATES = 8  # scored in full, since partial sums underrate some

_SCALE = 1_000_000  # scores have six decimals, so that equal ones tie
_BITS = 20  # hold a post's number, or a scaled score
_MASK = (1 << _BITS) - 1
_PRODUCT_BITS = 32
_UNIT = 2**31  # a product of 1
_ROW_BITS = 63 - _BITS - _PRODUCT_BITS
_USUAL_DEPTH = 12  # only to size batches
_BATCH_PRODUCTS = 100_000


class Neighbours(NamedTuple):
    posts: list[int]
    scores: list[float]


class Search:
    def __init__(self, vectors: Matrix, offered: Ints, groups: Ints, min_score: float) -> None:
        """Search among the `offered` posts; a post finds none of its own group."""
        self._vectors, self._groups = vectors, groups
        self._least = max(1, round(min_score * _SCALE))
        self._is_exact = len(offered) <= EXACT_UP_TO
        self._index = _invert(vectors, offered)

    def nearest(self, posts: Ints, depths: Ints) -> Iterator[Neighbours]:
        """Up to `depths` neighbours of each post: by score, then by lowest number."""
        lengths = np.diff(self._index.starts)
        per_term = lengths @ lengths // max(lengths.sum(), 1) if self._is_exact else _USUAL_DEPTH
        costs = np.diff(self._vectors.starts)[posts] * per_term
        parts = batches(costs, _BATCH_PRODUCTS, 1 << _ROW_BITS)
        for found in in_threads(lambda part: self._nearest(posts[part], depths[part]), parts):
            starts, others, scores = (array.tolist() for array in found)
            for start, stop in pairwise(starts):
                yield Neighbours(others[start:stop], scores[start:stop])

    def _nearest(self, posts: Ints, depths: Ints) -> Matrix:
        rows, others, scores = self._scores(posts)
        if not self._is_exact:
            rows, others, _ = _best(rows, others, scores, depths + SPARE_CANDIDATES)
            exact = np.rint(cosines(self._vectors, posts, rows, others) * _SCALE)
            scores = exact.astype(np.int64)
        rows, others, scores = _best(rows, others, scores, depths)
        return Matrix(offsets(np.bincount(rows, minlength=len(posts))), others, scores / _SCALE)

    def _scores(self, posts: Ints) -> tuple[Ints, Ints, Ints]:
        """Rows of `posts`, the posts that they meet in the index, and the scaled scores."""
        queries = self._vectors.take(posts)
        limits = None if self._is_exact else _reading_depths(queries.values)
        hits = self._index.take(queries.columns, limits)
        packed = (hits.values * hits.spread(queries.values * np.float64(_UNIT))).astype(np.int64)
        packed |= np.left_shift(hits.columns, _PRODUCT_BITS, dtype=np.int64)
        row_starts = hits.starts[queries.starts]
        packed |= np.repeat(np.arange(len(posts)) << _BITS + _PRODUCT_BITS, np.diff(row_starts))
        packed.sort()
        # The products of one pair of posts now stand together; as integers, they add up exactly.
        cells = packed >> _PRODUCT_BITS
        firsts = run_starts(cells)
        running = offsets(packed & (1 << _PRODUCT_BITS) - 1)
        sums = np.diff(running.take(firsts), append=running[-1])
        strong = np.flatnonzero(sums >= (self._least - 0.5) * _UNIT // _SCALE)
        cells, scores = cells[firsts[strong]], np.rint(sums[strong] * (_SCALE / _UNIT))
        rows, others = cells >> _BITS, cells & _MASK
        apart = self._groups[posts][rows] != self._groups[others]
        return rows[apart], others[apart], scores[apart].astype(np.int64)


def cosines(vectors: Matrix, posts: Ints, rows: Ints, others: Ints) -> Floats:
    """The cosine of each `posts[rows]` with the matching one of `others`."""
    left, right = vectors.take(posts), vectors.take(others)
    match = find(left.cells(), right.spread(rows << 32) | right.columns)
    return right.sums(np.append(left.values, np.float64(0))[match] * right.values).round(6)


def cosines_with(vectors: Matrix, post: int, others: Ints) -> Floats:
    return cosines(vectors, np.array([post]), np.zeros(len(others), np.int64), others)


def _reading_depths(weights: Floats) -> Ints:
    return (READING_DEPTH * weights * np.sqrt(weights)).astype(np.int32) + 2


def _best(rows: Ints, others: Ints, scores: Ints, depths: Ints) -> tuple[Ints, Ints, Ints]:
    packed = np.sort(rows << 2 * _BITS | (_MASK - scores) << _BITS | others)
    rows = packed >> 2 * _BITS
    packed = packed[ranks(rows) < depths[rows]]
    return packed >> 2 * _BITS, packed & _MASK, _MASK - (packed >> _BITS & _MASK)


def _invert(vectors: Matrix, offered: Ints) -> Matrix:
    """A row for each term, with its posts, heaviest first. In place, since it may be huge."""
    is_offered = np.zeros(len(vectors.starts) - 1, bool)
    is_offered[offered] = True
    packed = np.flatnonzero(vectors.spread(is_offered))  # of entries; term and weight go in front
    entry_bits = len(vectors.columns).bit_length()
    lengths = np.zeros(vectors.columns.max(initial=0) + 1, np.int64)
    for entries in np.array_split(packed, len(packed) // _BATCH_PRODUCTS + 1):
        terms = vectors.columns[entries].astype(np.int64)
        np.add.at(lengths, terms, 1)
        lightness = 1023 - (vectors.values[entries] * 1023).astype(np.int64)
        entries |= (terms << 10 | lightness) << entry_bits
    packed.sort()
    packed &= (1 << entry_bits) - 1
    del entries  # a view, which would keep the 64-bit array alive
    packed = packed.astype(np.uint32)
    posts = vectors.spread(np.arange(len(is_offered), dtype=np.int32))[packed]
    return Matrix(offsets(lengths), posts, vectors.values[packed])
