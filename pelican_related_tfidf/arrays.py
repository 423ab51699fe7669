"""The few operations on runs of numbers that numpy lacks."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

_In = TypeVar("_In")
_Out = TypeVar("_Out")


class Matrix(NamedTuple):
    """Sparse rows: row r is `columns` and `values` from `starts[r]` to `starts[r + 1]`."""

    starts: Ints
    columns: Ints
    values: Floats

    def row(self, number: int) -> tuple[Ints, Floats]:
        entries = slice(self.starts[number], self.starts[number + 1])
        return self.columns[entries], self.values[entries]

    def take(self, rows: Ints, limits: Ints | None = None) -> "Matrix":
        """These rows, or so many first entries of each."""
        first = self.starts[rows]
        lengths = self.starts[rows + 1] - first
        if limits is not None:
            lengths = np.minimum(lengths, limits)
        starts = offsets(lengths)
        entries = np.repeat(first - starts[:-1], lengths)
        entries += np.arange(len(entries))
        return Matrix(starts, self.columns.take(entries), self.values.take(entries))

    def where(self, is_kept: Flags) -> "Matrix":
        kept = np.flatnonzero(is_kept)
        return Matrix(np.searchsorted(kept, self.starts), self.columns[kept], self.values[kept])

    def spread(self, by_row: NDArray[Any]) -> NDArray[Any]:
        """Each row's value, once for each of its entries."""
        return np.repeat(by_row, np.diff(self.starts))

    def rows(self) -> Ints:
        return self.spread(np.arange(len(self.starts) - 1))

    def cells(self) -> Ints:
        """Row and column as one number, which rises from entry to entry."""
        return self.rows() << 32 | self.columns

    def sums(self, by_entry: Floats) -> Floats:
        return totals(self.rows(), by_entry, len(self.starts) - 1)


def offsets(lengths: Ints) -> Ints:
    """Where runs of these lengths start, and where the last one ends."""
    result = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=result[1:])
    return result


def totals(groups: Ints, values: Floats | Flags, count: int) -> Floats:
    """The sum of the values in each of `count` groups."""
    return np.bincount(groups, values, count).astype(np.float64, copy=False)


def run_starts(ordered: Ints) -> Ints:
    """Where each run of equal values starts."""
    is_new = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_new[1:])
    return np.flatnonzero(is_new)


def ranks(ordered: Ints) -> Ints:
    """Each value's position in its run of equal values."""
    starts = run_starts(ordered)
    return np.arange(len(ordered)) - np.repeat(starts, np.diff(starts, append=len(ordered)))


def frequent(values: Ints, times: int) -> Ints:
    """The values that occur at least so many times, in order. Sorts `values` in place."""
    values.sort()
    later = values[times - 1 :]
    earlier = values[: len(later)]
    starts_long_run = earlier == later
    starts_long_run[1:] &= earlier[1:] != earlier[:-1]
    return earlier.compress(starts_long_run)


def find(ordered: Ints, values: Ints) -> Ints:
    """Each value's position in `ordered`, or -1."""
    if not len(ordered):
        return np.full(len(values), -1)
    positions = np.searchsorted(ordered, values)
    return np.where(ordered.take(positions, mode="clip") == values, positions, -1)


def batches(costs: Ints, budget: int, longest: int) -> Iterator[slice]:
    """Consecutive slices that each stay within the budget, or hold one item."""
    spent, start = offsets(costs), 0
    while start < len(costs):
        affordable = int(np.searchsorted(spent, spent[start] + budget, "right")) - 1
        stop = min(max(affordable, start + 1), start + longest)
        yield slice(start, stop)
        start = stop


def in_threads(function: Callable[[_In], _Out], parts: Iterable[_In]) -> list[_Out]:
    """`map` on several cores, for work that is nearly all numpy's and so frees the interpreter."""
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as threads:
        return list(threads.map(function, parts))
