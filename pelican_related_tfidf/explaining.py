"""Puts a vector's keys back into the words of its post."""

from collections import defaultdict
from collections.abc import Container
from operator import itemgetter

import numpy as np

from .arrays import Floats, Ints, find
from .counting import Counter
from .tokens import ATTACHED
from .weighting import Vectors

Terms = list[tuple[str, float]]
"""Words with their weights, strongest first."""

_LONGEST_WORD = 6  # tokens; a longer run is a clause of Chinese, or text with no spaces
_KEYS_FOR_TOP_TERMS = 40


class Explainer:
    """Explains one post."""

    def __init__(self, counter: Counter, vectors: Vectors, post: int) -> None:
        self._vectors, self._post = vectors, post
        batch = counter.corpus.batch(slice(post, post + 1))
        keys, tokens, is_pair = counter.occurrences(batch)
        is_attached = counter.vocabulary.is_attached[batch.numbers]
        self._spellings = counter.corpus.spellings
        self._numbers: list[int] = batch.numbers.tolist()
        self._is_attached: list[bool] = is_attached.tolist()
        self._single_at = dict(zip(tokens[~is_pair].tolist(), keys[~is_pair].tolist(), strict=True))
        self._pair_at = dict(zip(tokens[is_pair].tolist(), keys[is_pair].tolist(), strict=True))

        # A term is shown where it is first a word of its own, or failing that part of one.
        ends = tokens + is_pair
        is_part = is_attached[tokens] | is_attached[ends + 1]
        is_spaced = is_pair & ~is_attached[ends]
        worst_first = np.argsort(tokens + len(is_attached) * (is_part + 2 * is_spaced))[::-1]
        spans = zip(tokens[worst_first].tolist(), ends[worst_first].tolist(), strict=True)
        self._spans = dict(zip(keys[worst_first].tolist(), spans, strict=True))

    def top_terms(self) -> Terms:
        terms, weights = self._vectors.shared.row(self._post)
        own_keys, own_weights = self._vectors.own.row(self._post)
        keys = np.concatenate([self._vectors.keys[terms], own_keys])
        weights = np.concatenate([weights, own_weights])
        best = np.lexsort((keys, -weights))[:_KEYS_FOR_TOP_TERMS]
        best = best[weights[best] > 0]
        words = self._words(keys[best], weights[best] ** 2, self._spans)
        return [(word, square**0.5) for word, square in words]

    def shared_terms(self, other: int) -> Terms:
        """The words that two posts share, with shares that add up to their cosine."""
        terms, weights = self._vectors.shared.row(self._post)
        other_terms, other_weights = self._vectors.shared.row(other)
        match = find(other_terms, terms)
        keys = self._vectors.keys[terms[match >= 0]]
        shares = weights[match >= 0] * other_weights[match[match >= 0]]
        return self._words(keys, shares, set(keys.tolist()))

    def _words(self, keys: Ints, amounts: Floats, joints: Container[int]) -> Terms:
        """Credit each key's amount to the word that it stands in."""
        totals: dict[str, float] = defaultdict(float)
        spelled: dict[str, str] = {}
        for key, amount in zip(keys.tolist(), amounts.tolist(), strict=True):
            spans = self._word_spans(key)
            for start, end in spans:
                word = self._word(start, end, joints)
                totals[spelled.setdefault(word.casefold(), word)] += amount / len(spans)
        return sorted(sorted(totals.items()), key=itemgetter(1), reverse=True)

    def _word_spans(self, key: int) -> list[tuple[int, int]]:
        start, end = self._spans[key]
        if start == end or self._is_attached[end]:
            return [(start, end)]
        return [
            self._spans[self._single_at[token]] if token in self._single_at else (token, token)
            for token in (start, end)
        ]

    def _word(self, start: int, end: int, joints: Container[int]) -> str:
        """The tokens from start to end, and those attached to them by a pair among `joints`."""
        first, last = start, end
        while last - first < _LONGEST_WORD:
            if self._is_attached[first] and self._pair_at.get(first - 1) in joints:
                first -= 1
            elif self._is_attached[last + 1] and self._pair_at.get(last) in joints:
                last += 1
            else:
                break
        else:
            first, last = start, end
        if first == last and not self._is_attached[first]:
            return self._spellings[self._numbers[first]]
        word = "".join(self._spellings[number] for number in self._numbers[first : last + 1])
        return word.removeprefix(f"{ATTACHED}-").replace(ATTACHED, "")
