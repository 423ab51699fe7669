"""The few operations on arrays that numpy and SciPy lack."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def by_entry(matrix: csr_array, by_row: NDArray[Any]) -> NDArray[Any]:
    """Each row's value, once for each of its entries."""
    return np.repeat(by_row, np.diff(matrix.indptr))


def with_data(matrix: csr_array, data: NDArray[Any]) -> csr_array:
    """The same entries with other values."""
    return csr_array((data, matrix.indices, matrix.indptr), matrix.shape)


def where(matrix: csr_array, is_kept: Flags) -> csr_array:
    kept = np.flatnonzero(is_kept)
    starts = np.searchsorted(kept, matrix.indptr).astype(matrix.indptr.dtype)
    return csr_array((matrix.data[kept], matrix.indices[kept], starts), matrix.shape)


def is_largest(matrix: csr_array, count: int) -> Flags:
    """Which entries are among the `count` largest of their row, or tie with one that is."""
    least = np.zeros(matrix.shape[0], matrix.dtype)
    for row in np.flatnonzero(np.diff(matrix.indptr) > count).tolist():
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        least[row] = np.partition(values, -count)[-count]
    largest: Flags = matrix.data >= by_entry(matrix, least)
    return largest


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(with_data(matrix, np.square(matrix.data)).sum(axis=1))
    divisors = by_entry(matrix, np.where(lengths, lengths, 1))
    return with_data(matrix, np.divide(matrix.data, divisors, out=divisors))


def offsets(lengths: Ints) -> Ints:
    """Where runs of these lengths start, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.int64, copy=False)


def ranks(ordered: Ints) -> Ints:
    """Each value's position in its run of equal values."""
    return np.arange(len(ordered)) - np.searchsorted(ordered, ordered)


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
