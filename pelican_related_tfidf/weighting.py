"""From counts to unit vectors. Only published posts have a say in what a term is worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Flags, Floats, Ints, Matrix, find, frequent, offsets, totals
from .counting import Counter

STRONGEST_TERMS = 200
RARITY_DAMPING = 2.0
FOCUS_POWER = 0.3
CROWDING_POWER = 0.1
OWN_WEIGHT = 1.0


class Vectors(NamedTuple):
    """Each post's vector in two parts: terms that another post has too, and its own."""

    shared: Matrix  # its columns are positions in `keys`
    keys: Ints
    own: Matrix  # its columns are keys


def weigh(counter: Counter, published: Flags, weighting: str) -> Vectors:
    slices = list(counter.corpus.slices())
    counts = [counter.count(posts) for posts in slices]
    keys = frequent(np.concatenate([part.matrix.columns for part in counts]), 2)

    # The last place takes the term -1, which stands for any that is not in `keys`.
    frequency, prominence = np.zeros(len(keys) + 1), np.zeros(len(keys) + 1)
    terms = [_find_many(keys, part.matrix.columns) for part in counts]
    for posts, (matrix, _), term in zip(slices, counts, terms, strict=True):
        counted = matrix.spread(published[posts]) & (term >= 0)
        np.add.at(frequency, term[counted], 1.0)
        np.add.at(prominence, term[counted], matrix.values[counted].astype(float))
    worth, own_worth = _worth(weighting, frequency, prominence, int(published.sum()))

    shared, own = [], []
    for posts in slices:
        (matrix, is_word), term = counts.pop(0), terms.pop(0)
        is_shared = frequency[term] > matrix.spread(published[posts])
        weighted = Matrix(matrix.starts, term, matrix.values * worth[term])
        weighted = weighted.where(is_shared & (weighted.values > 0))
        shared.append(_strongest(weighted) if weighting == "tuned" else weighted)
        own.append(matrix._replace(values=matrix.values * own_worth).where(~is_shared & is_word))

    vectors = _unit_length(Vectors(_stack(shared), keys, _stack(own)))
    return _unit_length(_uncrowded(vectors, published)) if weighting == "tuned" else vectors


def _worth(
    weighting: str, frequency: Floats, prominence: Floats, posts: int
) -> tuple[Floats, float]:
    """The factor for each term, and the one for a term that no other post has."""
    posts, frequency = max(posts, 1), np.maximum(frequency, 1)
    if weighting == "count":
        return np.ones(len(frequency)), 1.0
    if weighting == "classic":
        worth = np.log(posts / frequency)
        return worth, float(worth[-1])
    # Adding one lets the only two posts of a site match. A term of very few posts is more often
    # an accident than a subject, and a subject is prominent wherever it occurs.
    worth = np.log((posts + 1) / frequency) * frequency / (frequency + RARITY_DAMPING)
    focus = ((prominence + 0.05) / (frequency + 1) / 0.05) ** FOCUS_POWER
    return worth * focus, float(worth[-1]) * OWN_WEIGHT


def _strongest(matrix: Matrix) -> Matrix:
    weakest = np.zeros(len(matrix.starts) - 1)
    for post in np.flatnonzero(np.diff(matrix.starts) > STRONGEST_TERMS):
        weakest[post] = np.partition(matrix.row(post)[1], -STRONGEST_TERMS)[-STRONGEST_TERMS]
    return matrix.where(matrix.values >= matrix.spread(weakest))


def _uncrowded(vectors: Vectors, published: Flags) -> Vectors:
    """Weaken the terms that much of the site leans on, which draw every list to the same posts."""
    _, terms, weights = shared = vectors.shared
    load = totals(terms, weights * shared.spread(published), len(vectors.keys))
    weights *= ((1 + load / 0.3) ** -CROWDING_POWER)[terms]
    return vectors


def _unit_length(vectors: Vectors) -> Vectors:
    parts = vectors.shared, vectors.own
    lengths = np.sqrt(sum(part.sums(np.square(part.values, dtype=float)) for part in parts))
    for part in parts:
        np.divide(part.values, part.spread(np.where(lengths, lengths, 1)), out=part.values)
    return vectors


def _find_many(ordered: Ints, values: Ints) -> Ints:
    """`find`, several times quicker on long arrays for searching in order."""
    order = np.argsort(values)
    positions = np.empty(len(values), np.int32)
    positions[order] = find(ordered, values[order])
    return positions


def _stack(parts: Sequence[Matrix]) -> Matrix:
    return Matrix(
        offsets(np.concatenate([np.diff(part.starts) for part in parts])),
        np.concatenate([part.columns for part in parts]),
        np.concatenate([part.values for part in parts]),
    )
