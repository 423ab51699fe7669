"""The few operations on sparse matrices that SciPy lacks. An entry is a stored value."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

_PAIRS_AT_ONCE = 20_000  # bounds the memory of copied rows
_NOISE = 1e-9  # values that differ by less were only added up in another order


def by_entry(matrix: csr_array, by_row: NDArray[Any]) -> NDArray[Any]:
    """Each row's value, once for each of its entries."""
    return np.repeat(by_row, np.diff(matrix.indptr))


def entry_rows(matrix: csr_array) -> Ints:
    """The row of each entry, as `matrix.indices` has its column."""
    return by_entry(matrix, np.arange(matrix.shape[0]))


def positions(matrix: csr_array) -> Ints:
    """Each entry's place in its row, from 0."""
    places: Ints = np.arange(matrix.nnz) - by_entry(matrix, matrix.indptr[:-1])
    return places


def with_data(matrix: csr_array, data: NDArray[Any]) -> csr_array:
    """The same entries with other values."""
    return csr_array((data, matrix.indices, matrix.indptr), matrix.shape)


def where(matrix: csr_array, is_kept: Flags) -> csr_array:
    """Only these entries."""
    kept = np.flatnonzero(is_kept)
    starts = np.searchsorted(kept, matrix.indptr).astype(matrix.indptr.dtype)
    return csr_array((matrix.data[kept], matrix.indices[kept], starts), matrix.shape)


def largest(matrix: csr_array, count: int) -> csr_array:
    """Only the `count` largest entries of each row, and any that tie with one of them."""
    least = np.zeros(matrix.shape[0])
    starts = matrix.indptr.tolist()
    for row in np.flatnonzero(np.diff(starts) > count).tolist():
        least[row] = np.partition(matrix.data[starts[row] : starts[row + 1]], -count)[-count]
    return where(matrix, matrix.data >= by_entry(matrix, least - _NOISE))


def top_k(matrix: csr_array, count: int) -> csr_array:
    """Like `largest`, but of entries that tie for the last place, those of the first columns."""
    if np.diff(matrix.indptr).max(initial=0) <= count:
        return matrix
    is_kept = np.empty(matrix.nnz, bool)
    is_kept[_largest_first(matrix)] = positions(matrix) < count
    return where(matrix, is_kept)


def ranked_rows(matrix: csr_array) -> Iterator[Iterator[tuple[int, float]]]:
    """Each row's columns with their values, the largest first."""
    order = _largest_first(matrix)
    columns, values = matrix.indices[order].tolist(), matrix.data[order].tolist()
    for start, stop in pairwise(matrix.indptr.tolist()):
        yield zip(columns[start:stop], values[start:stop], strict=True)


def _largest_first(matrix: csr_array) -> Ints:
    """Sorts the entries of each row, which are from 0 to 1. Equal ones go by their columns."""
    matrix.sort_indices()
    return np.argsort(2 * entry_rows(matrix) - matrix.data, kind="stable")


def row_entries(matrix: csr_array, row: int) -> list[tuple[int, float]]:
    """Its columns with their values."""
    span = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return list(zip(matrix.indices[span].tolist(), matrix.data[span].tolist(), strict=True))


def row_lengths(matrix: csr_array) -> Floats:
    lengths: Floats = np.sqrt(with_data(matrix, np.square(matrix.data)).sum(axis=1))
    return lengths


def unit_rows(matrix: csr_array) -> csr_array:
    return with_data(matrix, matrix.data / by_entry(matrix, row_lengths(matrix)))


def dot_products(matrix: csr_array, rows: Ints, others: Ints) -> Floats:
    """Of each of `rows` with the matching one of `others`. For unit rows, these are cosines."""
    products = np.zeros(len(rows))
    for start in range(0, len(rows), _PAIRS_AT_ONCE):
        some = slice(start, start + _PAIRS_AT_ONCE)
        products[some] = (matrix[rows[some]] * matrix[others[some]]).sum(axis=1)
    return products
