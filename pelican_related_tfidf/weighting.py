"""From counts to unit vectors. Only published posts have a say in what a term is worth."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Flags, Floats, Ints, Matrix, find, frequent, in_threads, offsets
from .counting import Counter

STRONGEST_TERMS = 250
RARITY_DAMPING = 2.0
FOCUS_POWER = 0.4
CROWDING_POWER = 0.15
CROWDING_SCALE = 3.0


class Vectors(NamedTuple):
    """Each post's vector in two parts: terms that another post has too, and its own."""

    shared: Matrix  # its columns are positions in `keys`
    keys: Ints
    own: Matrix  # its columns are keys


class _Usage(NamedTuple):
    """How the published posts use each term."""

    posts: int
    frequency: Floats  # the number of posts that have the term
    total: Floats  # the sum of its counts in them


def weigh(counter: Counter, published: Flags, weighting: str) -> Vectors:
    """Works a batch of posts at a time, and lets go of each as soon as it can."""
    slices = list(counter.corpus.slices())
    published_in = [published[posts] for posts in slices]
    counts = in_threads(counter.count, slices)
    keys = frequent(np.concatenate([part.matrix.columns for part in counts]), 2)
    unweighed = dict(
        enumerate(in_threads(lambda c: (c, _find_many(keys, c.matrix.columns)), counts))
    )
    del counts

    # The last place takes the term -1, which stands for any that is not in `keys`.
    usage = _Usage(int(published.sum()), np.zeros(len(keys) + 1), np.zeros(len(keys) + 1))
    for number, ((matrix, _), term) in unweighed.items():
        counted = matrix.spread(published_in[number]) & (term >= 0)
        np.add.at(usage.frequency, term[counted], 1.0)
        np.add.at(usage.total, term[counted], matrix.values[counted].astype(float))
    worth, own_worth = _WORTH[weighting](usage)

    def weigh_batch(number: int) -> Vectors:
        (matrix, is_word), term = unweighed.pop(number)
        is_shared = usage.frequency[term] > matrix.spread(published_in[number])
        shared = Matrix(matrix.starts, term, (matrix.values * worth[term]).astype(np.float32))
        shared = shared.where(is_shared & (shared.values > 0))
        own = matrix._replace(values=matrix.values * own_worth).where(~is_shared & is_word)
        vectors = Vectors(_strongest(shared) if weighting == "tuned" else shared, keys, own)
        _scale_to_unit_length(vectors)
        return vectors

    parts = in_threads(weigh_batch, list(unweighed))
    if weighting == "tuned":
        _uncrowd(parts, published_in)
    if not published.all():
        parts = list(map(_open_to_drafts, parts, published_in))
    return Vectors(_stack([p.shared for p in parts]), keys, _stack([p.own for p in parts]))


# Each weighting gives a factor for every term, and one for a term that no other post has.


def _count(usage: _Usage) -> tuple[Floats, float]:
    return np.ones(len(usage.frequency)), 1.0


def _classic(usage: _Usage) -> tuple[Floats, float]:
    """Dividing by the post's length would change no cosine."""
    posts = max(usage.posts, 1)
    return np.log(posts / np.maximum(usage.frequency, 1)), math.log(posts)


def _tuned(usage: _Usage) -> tuple[Floats, float]:
    def rarity(frequency: Floats) -> Floats:
        """IDF, damped at the rare end, where a term is more often chance than subject."""
        idf = np.log((max(usage.posts, 2) + 1) / frequency)
        return idf * frequency / (frequency + RARITY_DAMPING)

    # A subject is prominent wherever it occurs, and filler is spread thin.
    common = usage.frequency > 1
    usual = usage.total[common].sum() / usage.frequency[common].sum() if common.any() else 1
    focus = ((usage.total / usual + 1) / (usage.frequency + 1)) ** FOCUS_POWER
    # On a site of a few posts, their own terms would otherwise drown all that they share.
    own = rarity(np.array([1.0, 2.0])).min()
    return rarity(np.maximum(usage.frequency, 1)) * focus, float(own)


_WORTH = {"count": _count, "classic": _classic, "tuned": _tuned}


def _strongest(matrix: Matrix) -> Matrix:
    weakest = np.zeros(len(matrix.starts) - 1)
    for post in np.flatnonzero(np.diff(matrix.starts) > STRONGEST_TERMS).tolist():
        weakest[post] = np.partition(matrix.row(post)[1], -STRONGEST_TERMS)[-STRONGEST_TERMS]
    return matrix.where(matrix.values >= matrix.spread(weakest))


def _uncrowd(parts: Sequence[Vectors], published: Sequence[Flags]) -> None:
    """Weaken the terms that much of the site leans on, which draw every list to the same posts."""
    load = np.zeros(len(parts[0].keys))
    for (shared, _, _), is_published in zip(parts, published, strict=True):
        np.add.at(load, shared.columns, shared.values * shared.spread(is_published.astype(float)))
    relief = (1 + CROWDING_SCALE * load) ** -CROWDING_POWER
    for part in parts:
        _, terms, weights = part.shared
        weights *= relief[terms]
        _scale_to_unit_length(part)


def _scale_to_unit_length(vectors: Vectors) -> None:
    halves = vectors.shared, vectors.own
    lengths = np.sqrt(sum(half.sums(np.square(half.values, dtype=float)) for half in halves))
    for half in halves:
        np.divide(half.values, half.spread(np.where(lengths, lengths, 1)), out=half.values)


def _open_to_drafts(vectors: Vectors, published: Flags) -> Vectors:
    """Let a draft meet a published post's own terms. This comes last, so no weight changes."""
    shared, keys, own = vectors
    terms = _find_many(keys, own.columns)
    is_met = (terms >= 0) & own.spread(published)
    met = own._replace(columns=terms).where(is_met)
    places = np.searchsorted(shared.cells(), met.cells())
    merged = Matrix(
        shared.starts + met.starts,
        np.insert(shared.columns, places, met.columns),
        np.insert(shared.values, places, met.values),
    )
    return Vectors(merged, keys, own.where(~is_met))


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
