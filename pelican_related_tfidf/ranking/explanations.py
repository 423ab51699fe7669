"""The words behind a post's vector and behind each of its picks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..analysis.records import Analysis, SurfaceForms
from ..analysis.tokens import fold
from ..records import Explanation, Progress
from ..vectors.matrices import largest, row_entries
from .keyphrases import shared_keyphrases

TOP_TERMS = 10
SHARED_TERMS = 5
_TERMS_PER_WORD = 3  # enough of the strongest terms to find the strongest words
_CARD_CANDIDATES = 8  # a card's terms come from about so many of the strongest shared words
_POSTS_AT_ONCE = 500


class WeightedPhrase(NamedTuple):
    """A phrase as its post writes it, and how much it counts."""

    text: str
    amount: float


class Explainer(NamedTuple):
    vectors: csr_array
    terms: list[str]  # of the columns
    analyses: Sequence[Analysis]

    def top_words(self, post: int) -> list[WeightedPhrase]:
        """The post's strongest phrases, with their weights in its unit vector."""
        (squares,) = self._rows(self._strongest(self.vectors[[post]].power(2), TOP_TERMS))
        words = by_phrase(squares, self.analyses[post].surface_forms())
        return [WeightedPhrase(text, square**0.5) for text, square in _first(words, TOP_TERMS)]

    def shared_words(self, post: int, other: int) -> list[WeightedPhrase]:
        """All that two posts share, with amounts that add up to their cosine."""
        (products,) = self._rows(self.vectors[[post]] * self.vectors[[other]])
        return by_phrase(products, self.analyses[post].surface_forms(), self.analyses[other])

    def explain(self, lists: Sequence[Sequence[int]], progress: Progress) -> list[Explanation]:
        """The first few of both for every post, given the posts on each one's list."""
        explanations: list[Explanation] = []
        for start in range(0, len(lists), _POSTS_AT_ONCE):
            progress("Explaining lists", start, len(lists))
            explanations += self._explain(start, lists[start : start + _POSTS_AT_ONCE])
        return explanations

    def keyphrases(self, lists: Sequence[Sequence[int]]) -> list[list[list[str]]]:
        """For every post and each one on its list, the shared words of their titles and tags."""
        phrases = [analysis.keyphrases() for analysis in self.analyses]
        found = []
        for start in range(0, len(lists), _POSTS_AT_ONCE):
            some = lists[start : start + _POSTS_AT_ONCE]
            products = self._rows(self._strongest(self._products(start, some), _CARD_CANDIDATES))
            found += [
                [shared_keyphrases(next(products), phrases[post], phrases[n]) for n in listed]
                for post, listed in enumerate(some, start)
            ]
        return found

    def _products(self, start: int, lists: Sequence[Sequence[int]]) -> csr_array:
        """A row for each pick of the posts from `start` on. SciPy is quickest on many at once."""
        posts = np.repeat(range(start, start + len(lists)), list(map(len, lists)))
        others = np.array([other for listed in lists for other in listed], int)
        return self.vectors[posts] * self.vectors[others]

    def _explain(self, start: int, lists: Sequence[Sequence[int]]) -> Iterator[Explanation]:
        """For the posts from `start` on."""
        vectors = self.vectors[start : start + len(lists)]
        squares = self._rows(self._strongest(vectors.power(2), TOP_TERMS))
        products = self._rows(self._strongest(self._products(start, lists), SHARED_TERMS))
        for post, listed in enumerate(lists, start):
            forms = self.analyses[post].surface_forms()
            top = by_phrase(next(squares), forms)
            shared = [by_phrase(next(products), forms, self.analyses[other]) for other in listed]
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


def by_phrase(
    amounts: dict[str, float], forms: SurfaceForms, shared_with: Analysis | None = None
) -> list[WeightedPhrase]:
    """Add up the amounts of terms by the phrase that each belongs to, the largest sum first.

    A shared phrase is cut down to what the other post has too: 제주여행 and 부산여행 share 여행.
    """
    fragments_of: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for term, amount in amounts.items():
        credited = forms.halves.get(term, (term,))  # a bigram gives half to each of its words
        for each in credited:
            phrase = forms.phrases.get(each, each)
            fragment = forms.fragments.get(each, phrase) if shared_with else phrase
            fragments_of[phrase][fragment] += amount / len(credited)

    totals: dict[str, float] = defaultdict(float)
    for phrase, fragments in fragments_of.items():
        texts = list(fragments)
        if shared_with and len(texts) > 1:
            texts = _widen(phrase, texts, shared_with)
        for text, amount in zip(texts, fragments.values(), strict=True):
            totals[text] += amount
    # Rounded, so that no order depends on how the amounts were added up.
    ranked = sorted([(-round(total, 9), text) for text, total in totals.items()])
    return [WeightedPhrase(text, totals[text]) for _, text in ranked]


def _widen(phrase: str, fragments: list[str], other: Analysis) -> list[str]:
    """For each fragment, the longest part of the phrase that has it and that both posts have."""
    if phrase in fragments:
        return [phrase] * len(fragments)
    parts = sorted(fragments, key=lambda part: (-len(part), part))
    if all(part in phrase for part in parts):
        start = min(map(phrase.index, parts))
        span = phrase[start : max(phrase.index(part) + len(part) for part in parts)]
        folded, sentences = fold(span), chain(*other.sentences)
        if span != parts[0] and any(folded in fold(sentence.text) for sentence in sentences):
            parts = [span]
    return [next(part for part in parts if fragment in part) for fragment in fragments]


def _first(words: list[WeightedPhrase], count: int) -> list[WeightedPhrase]:
    """Less any that is an earlier one in other spacing, as "web site" is "website"."""
    distinct: dict[str, WeightedPhrase] = {}
    for word in words:
        distinct.setdefault(fold(word.text), word)
        if len(distinct) == count:
            break
    return list(distinct.values())
