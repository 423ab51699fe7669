"""Puts terms back into the words of their post, as a reader should see them."""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from ..vectors.arrays import Flags, Ints, by_entry, find, ranks
from ..vectors.counts import TermCounter
from ..vectors.hashing import KEY_BITS

Terms = list[tuple[str, float]]
"""Words with their weights, strongest first."""

LONGEST_WORD = 6  # tokens; a longer run is text with no spaces


class Words:
    """The words of a batch of posts. A word is a span of tokens, from `first` to `last`."""

    def __init__(self, counter: TermCounter, posts: slice, keys: Ints) -> None:
        self._vocabulary, self._keys = counter.vocabulary, keys
        self._batch = batch = counter.corpus.batch(posts)
        starts, is_pair, entries, self._cells = counter.occurrences(batch)
        # The entry of the term, and of the pair, that starts at each token; or -1.
        self._single_at, self._pair_at = np.full((2, len(batch.ids)), -1)
        self._single_at[starts[~is_pair]] = entries[~is_pair]
        self._pair_at[starts[is_pair]] = entries[is_pair]

        is_attached = np.roll(self._vocabulary.is_attached[batch.ids], -1)
        self._joins_next = (self._pair_at >= 0) & is_attached
        self._first, self._last = _runs(self._joins_next)
        self._joins_next &= self._last - self._first < LONGEST_WORD
        self._first, self._last = _runs(self._joins_next)

        # A term is shown where it is first a word of its own, or failing that part of one.
        is_part = self._last[starts] - self._first[starts] != is_pair
        is_spaced = is_pair & ~is_attached[starts]
        order = (is_part + 2 * is_spaced) * len(starts) + np.arange(len(starts))
        best = np.full(len(self._cells), 4 * len(starts))
        np.minimum.at(best, entries, order)
        best %= max(len(starts), 1)
        self._home, self._is_pair = starts[best], is_pair[best]

    def credit(self, amounts: csr_array, posts: Ints, limit: int, *, whole: bool) -> list[Terms]:
        """For each row of amounts by term, the words of its post that they add up to.

        Unless `whole`, a word reaches only as far as the row has its pairs: 김치찌개 and 된장찌개
        share 찌개.
        """
        rows = by_entry(amounts, np.arange(len(posts)))
        entries = find(self._cells, posts[rows] << KEY_BITS | self._keys[amounts.indices])
        members = rows * len(self._cells) + entries  # in order, as the columns are
        first = self._home[entries]
        last, values = first + self._is_pair[entries], amounts.data.copy()

        # A pair of separate words gives half to each.
        is_attached = self._vocabulary.is_attached[self._batch.ids[last]]
        spaced = np.flatnonzero((first < last) & ~self._joins_next[first] & ~is_attached)
        values[spaced] /= 2
        left, right = self._span_of_token(first[spaced]), self._span_of_token(last[spaced])
        first[spaced], last[spaced] = left
        first, last = np.append(first, right[0]), np.append(last, right[1])
        rows, values = np.append(rows, rows[spaced]), np.append(values, values[spaced])

        if whole:
            first, last = self._first[first], self._last[last]
        else:
            self._extend(first, -1, rows, members)
            self._extend(last, 1, rows, members)

        _, shown, groups = np.unique(
            self._span_keys(first, last) + rows, return_index=True, return_inverse=True
        )
        totals = np.bincount(groups, values)
        order = np.lexsort((first[shown], -totals, rows[shown]))
        order = order[ranks(rows[shown[order]]) < limit]
        shown = shown[order]
        terms = list(
            zip(self._texts(first[shown], last[shown]), totals[order].tolist(), strict=True)
        )
        bounds = np.searchsorted(rows[shown], np.arange(len(posts) + 1)).tolist()
        return [terms[start:stop] for start, stop in pairwise(bounds)]

    def _span_of_token(self, tokens: Ints) -> tuple[Ints, Ints]:
        entries = self._single_at[tokens]
        first = np.where(entries >= 0, self._home[entries], tokens)
        return first, first + (self._is_pair[entries] & (entries >= 0))

    def _extend(self, ends: Ints, step: int, rows: Ints, members: Ints) -> None:
        """Move the ends of spans outwards, over each joint whose pair their row has."""
        moving = np.arange(len(ends))
        while len(moving):
            moving = moving[self._joins_next[ends[moving] + min(step, 0)]]
            pairs = self._pair_at[ends[moving] + min(step, 0)]
            moving = moving[find(members, rows[moving] * len(self._cells) + pairs) >= 0]
            ends[moving] += step

    def _span_keys(self, first: Ints, last: Ints) -> Ints:
        terms, ids = self._vocabulary.terms, self._batch.ids
        spans = terms.take(ids[first])
        for offset in range(1, LONGEST_WORD):
            longer = np.flatnonzero(first + offset <= last)
            joined = spans.take(longer).followed_by(terms.take(ids[first[longer] + offset]))
            spans.values[longer], spans.shifts[longer] = joined
        return spans.keys()

    def _texts(self, first: Ints, last: Ints) -> list[str]:
        forms, ids = self._vocabulary.forms, self._batch.ids
        texts = [forms[each] for each in ids[first].tolist()]
        for span in np.flatnonzero(first < last).tolist():
            texts[span] = "".join(forms[each] for each in ids[first[span] : last[span] + 1])
        return [text.removeprefix("-") for text in texts]


def _runs(joins_next: Flags) -> tuple[Ints, Ints]:
    """For each token, the first and the last of those joined with it."""
    last = np.flatnonzero(~joins_next)
    lengths = np.diff(last, prepend=-1)
    return np.repeat(last - lengths + 1, lengths), np.repeat(last, lengths)
