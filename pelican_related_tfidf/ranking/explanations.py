"""The words behind a post's vector and behind each of its picks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..analysis.records import Analysis, Spelling
from ..analysis.tokens import fold
from ..records import Explanation, Progress
from ..vectors.matrices import largest, row_entries

TOP_TERMS = 10
SHARED_TERMS = 5
_TERMS_PER_WORD = 3  # enough of the strongest terms to find the strongest words
_POSTS_AT_ONCE = 500


class Shown(NamedTuple):
    """A phrase as its post writes it, and how much it counts."""

    text: str
    amount: float


class Explainer(NamedTuple):
    vectors: csr_array
    terms: list[str]  # of the columns
    analyses: Sequence[Analysis]

    def top_words(self, post: int) -> list[Shown]:
        """The post's strongest phrases, with their weights in its unit vector."""
        (squares,) = self._rows(self._strongest(self.vectors[[post]].power(2), TOP_TERMS))
        words = credit(squares, self.analyses[post].spelling(), whole_words=True)
        return [Shown(text, square**0.5) for text, square in _first(words, TOP_TERMS)]

    def shared_words(self, post: int, other: int) -> list[Shown]:
        """All that two posts share, with amounts that add up to their cosine."""
        (products,) = self._rows(self.vectors[[post]] * self.vectors[[other]])
        return list(credit(products, self.analyses[post].spelling(), whole_words=False))

    def explain(self, lists: Sequence[Sequence[int]], progress: Progress) -> list[Explanation]:
        """The first few of both for every post, given the posts on each one's list."""
        explanations: list[Explanation] = []
        for start in range(0, len(lists), _POSTS_AT_ONCE):
            progress("Explaining lists", start, len(lists))
            explanations += self._explain(start, lists[start : start + _POSTS_AT_ONCE])
        return explanations

    def _explain(self, start: int, lists: Sequence[Sequence[int]]) -> Iterator[Explanation]:
        """For the posts from `start` on. SciPy is far quicker on many rows than on each alone."""
        own = self.vectors[start : start + len(lists)]
        owners = np.repeat(range(len(lists)), list(map(len, lists)))
        others = np.array([other for listed in lists for other in listed], int)
        squares = self._rows(self._strongest(own.power(2), TOP_TERMS))
        products = self._rows(self._strongest(own[owners] * self.vectors[others], SHARED_TERMS))
        for post, listed in enumerate(lists, start):
            spelling = self.analyses[post].spelling()
            top = credit(next(squares), spelling, whole_words=True)
            shared = [credit(next(products), spelling, whole_words=False) for _ in listed]
            yield Explanation(
                [word.text for word in _first(top, TOP_TERMS)],
                [[word.text for word in _first(words, SHARED_TERMS)] for words in shared],
            )

    def _strongest(self, amounts: csr_array, words: int) -> csr_array:
        return largest(amounts, words * _TERMS_PER_WORD)

    def _rows(self, amounts: csr_array) -> Iterator[dict[str, float]]:
        """Each row as an amount for each term."""
        for row in range(amounts.shape[0]):
            yield {self.terms[column]: amount for column, amount in row_entries(amounts, row)}


def credit(amounts: dict[str, float], spelling: Spelling, *, whole_words: bool) -> Iterator[Shown]:
    """Add up the amounts of terms by the word that each belongs to, the largest sum first.

    Unless `whole_words`, a word is cut down to these terms: 제주여행 and 부산여행 share 여행.
    """
    totals: dict[str, float] = defaultdict(float)
    fragments: dict[str, list[str]] = defaultdict(list)
    for term, amount in amounts.items():
        credited = spelling.halves.get(term, (term,))  # a pair gives half to each of its words
        for each in credited:
            word = spelling.phrases.get(each, each)
            totals[word] += amount / len(credited)
            fragments[word].append(word if whole_words else spelling.fragments.get(each, word))

    # Rounded, so that no order depends on how the amounts were added up.
    ranked = sorted([(-round(total, 9), word) for word, total in totals.items()])
    for _, word in ranked:
        yield Shown(_span(word, fragments[word]), totals[word])


def _first(words: Iterator[Shown], count: int) -> list[Shown]:
    """Less any that is an earlier one in other spacing, as "web site" is "website"."""
    distinct: dict[str, Shown] = {}
    for word in words:
        distinct.setdefault(fold(word.text), word)
        if len(distinct) == count:
            break
    return list(distinct.values())


def _span(word: str, fragments: list[str]) -> str:
    """From the first of the fragments to the last: "Studio Code" of "Visual Studio Code"."""
    if word in fragments:
        return word
    start = min(word.index(fragment) for fragment in fragments)
    return word[start : max(word.index(fragment) + len(fragment) for fragment in fragments)]
