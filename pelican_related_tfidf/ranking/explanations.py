"""The words behind a post's vector and behind each of its picks."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from scipy.sparse import csr_array

from ..records import Explanation, Progress
from ..vectors.arrays import Ints, batches, in_threads, is_largest, where
from ..vectors.corpus import BATCH_TOKENS, POST_BITS
from ..vectors.counts import TermCounter
from .words import Terms, Words

TOP_TERMS = 10
SHARED_TERMS = 5
_ENTRIES_FOR_TOP_TERMS = 40


class Explainer:
    def __init__(self, counter: TermCounter, vectors: csr_array, keys: Ints) -> None:
        self._counter, self._vectors, self._keys = counter, vectors, keys

    def top_terms(self, post: int) -> Terms:
        posts = slice(post, post + 1)
        (squares,) = self._top_terms(self._words(posts), posts)
        return [(word, square**0.5) for word, square in squares]

    def shared_terms(self, post: int, other: int) -> Terms:
        """All the words that two posts share, with shares that add up to their cosine."""
        posts = slice(post, post + 1)
        return self._shared_terms(self._words(posts), posts, [[other]], self._keys.size)[0]

    def explain(self, lists: Sequence[Sequence[int]], progress: Progress) -> list[Explanation]:
        def explain_batch(posts: slice) -> list[Explanation]:
            progress("Explaining lists", posts.start, len(lists))
            words = self._words(posts)
            shared = iter(self._shared_terms(words, posts, lists[posts], SHARED_TERMS))
            return [
                Explanation(_plain(top), list(map(_plain, islice(shared, len(listed)))))
                for top, listed in zip(self._top_terms(words, posts), lists[posts], strict=True)
            ]

        entries = np.diff(self._vectors.indptr) * [len(listed) for listed in lists]
        costs = np.diff(self._counter.corpus.starts) + entries // 10
        parts = in_threads(explain_batch, batches(costs, BATCH_TOKENS, 1 << POST_BITS))
        return [explanation for part in parts for explanation in part]

    def _words(self, posts: slice) -> Words:
        return Words(self._counter, posts, self._keys)

    def _top_terms(self, words: Words, posts: slice) -> list[Terms]:
        squares = self._vectors[posts].power(2)
        strongest = where(squares, is_largest(squares, _ENTRIES_FOR_TOP_TERMS))
        return words.credit(strongest, np.arange(squares.shape[0]), TOP_TERMS, whole=True)

    def _shared_terms(
        self, words: Words, posts: slice, lists: Sequence[Sequence[int]], limit: int
    ) -> list[Terms]:
        owners = np.repeat(np.arange(len(lists)), [len(listed) for listed in lists])
        others = np.array([other for listed in lists for other in listed], int)
        shares = self._vectors[posts.start + owners] * self._vectors[others]
        return words.credit(shares, owners, limit, whole=False)


def _plain(terms: Terms) -> list[str]:
    return [word for word, _ in terms]
