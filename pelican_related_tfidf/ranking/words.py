"""Puts terms back into the words of their post, as a reader should see them."""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from ..records import FIELD
from ..vectors.arrays import Flags, Ints, by_entry, find, ranks
from ..vectors.counts import Occurrences, TermCounter
from ..vectors.hashing import KEY_BITS, Hashes

Terms = list[tuple[str, float]]
"""Words with their weights, strongest first."""

LONGEST_WORD = 6  # tokens; a longer run is text with no spaces
ALWAYS = 0.75  # of a word's uses, for it to count as always standing with another


class Words:
    """The words of a batch of posts. A word is a span of tokens, from `first` to `last`."""

    def __init__(self, counter: TermCounter, posts: slice, keys: Ints) -> None:
        self._vocabulary, self._keys = counter.vocabulary, keys
        self._batch = batch = counter.corpus.batch(posts)
        found = starts, is_pair, entries, self._cells = counter.occurrences(batch)
        # The entry of the term, and of the pair, that starts at each token; or -1.
        self._single_at, self._pair_at = np.full((2, len(batch.ids)), -1)
        self._single_at[starts[~is_pair]] = entries[~is_pair]
        self._pair_at[starts[is_pair]] = entries[is_pair]

        self._joins_next = self._joints(found)
        first, last = _runs(self._joins_next)
        self._joins_next &= last - first < LONGEST_WORD
        self._first, self._last = _runs(self._joins_next)

        # A term's home is its first place in the word that the post most often has it in.
        is_apart = is_pair & ~self._joins_next[starts]
        rank = np.where(is_apart, 0, self._commonness(starts)) * len(starts)
        best = np.zeros(len(self._cells), np.int64)
        np.maximum.at(best, entries, rank + np.arange(len(starts))[::-1])
        best = len(starts) - 1 - best % max(len(starts), 1)
        self._home, self._is_pair = starts[best], is_pair[best]

    def _joints(self, found: Occurrences) -> Flags:
        """Which tokens make one word, or one name, with the next."""
        vocabulary, ids = self._vocabulary, self._batch.ids
        left = found.starts[found.is_pair]
        pairs, is_attached = found.entries[found.is_pair], vocabulary.is_attached[ids[left + 1]]
        uses = np.append(np.bincount(found.entries), 0)
        together = uses[pairs]
        one, other = uses[self._single_at[left]], uses[self._single_at[left + 1]]

        is_solid = np.zeros(len(uses), bool)  # 라즈베리 파이, where the post has 라즈베리파이 too
        is_solid[found.entries[~found.is_pair]] = is_solid[pairs[is_attached]] = True
        is_phrase = together >= ALWAYS * np.maximum(one, other)
        is_phrase &= together >= np.where(vocabulary.is_unspaced[ids[left]], 2, 3)
        is_name = vocabulary.is_capitalized[ids[left]] & vocabulary.is_capitalized[ids[left + 1]]
        is_name &= together >= ALWAYS * np.minimum(one, other)
        # Seen once, it must have its capitals neither from a title nor from starting a sentence.
        in_prose = (self._batch.fields[left] == FIELD.body) & (ids[left - 1] > 0)
        is_name &= (together > 1) | (in_prose & (one == other))

        joins_next = np.zeros(len(ids), bool)
        is_spaced_word = (is_solid[pairs] | is_phrase | is_name) & (ids[left] != ids[left + 1])
        joins_next[left] = is_attached | is_spaced_word
        return joins_next

    def _commonness(self, tokens: Ints) -> Ints:
        """How often the post has each token's word, in any letter case and then in this one."""
        is_first = np.zeros(len(self._first), bool)
        is_first[self._first[tokens]] = True
        first = np.flatnonzero(is_first)
        forms = self._span_keys(self._vocabulary.form_hashes, first, self._last[first])
        forms |= self._batch.posts[first] << KEY_BITS
        _, form, in_any_case = np.unique(forms, return_inverse=True, return_counts=True)
        is_capitalized = self._vocabulary.is_capitalized[self._batch.ids[first]]
        case = 2 * form + is_capitalized
        commonness = np.zeros(len(is_first), np.int64)
        commonness[first] = 4 * in_any_case[form] + (
            np.bincount(case, minlength=2 * len(in_any_case))[case] * 2 >= in_any_case[form]
        )
        return commonness[self._first[tokens]]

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
        spaced = np.flatnonzero((first < last) & ~self._joins_next[first])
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

        words = self._span_keys(self._vocabulary.terms, first, last) + rows
        _, shown, groups = np.unique(words, return_index=True, return_inverse=True)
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

    def _span_keys(self, hashes: Hashes, first: Ints, last: Ints) -> Ints:
        ids = self._batch.ids
        spans = hashes.take(ids[first])
        for offset in range(1, LONGEST_WORD):
            longer = np.flatnonzero(first + offset <= last)
            joined = spans.take(longer).followed_by(hashes.take(ids[first[longer] + offset]))
            spans.values[longer], spans.shifts[longer] = joined
        return spans.keys()

    def _texts(self, first: Ints, last: Ints) -> list[str]:
        forms, ids = self._vocabulary.forms, self._batch.ids
        texts = [forms[each] for each in ids[first].tolist()]
        for span in np.flatnonzero(first < last).tolist():
            for each in ids[first[span] + 1 : last[span] + 1].tolist():
                is_solid = self._vocabulary.is_attached[each] or self._vocabulary.is_unspaced[each]
                texts[span] += forms[each] if is_solid else f" {forms[each]}"
        return [text.removeprefix("-") for text in texts]


def _runs(joins_next: Flags) -> tuple[Ints, Ints]:
    """For each token, the first and the last of those joined with it."""
    last = np.flatnonzero(~joins_next)
    lengths = np.diff(last, prepend=-1)
    return np.repeat(last - lengths + 1, lengths), np.repeat(last, lengths)
