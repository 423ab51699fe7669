"""An index of the site's titles by their cached terms."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from ..analysis.analyzers.scripts import LETTER
from ..analysis.records import Analysis
from ..records import Post
from ..text.cleaning import normalize

_LABEL = re.compile(r"^[\[【(][^\]】)]*[\]】)]\s*(?=\S)")
_NUMBER = re.compile(r"\d+(?:\.\d+)*")
_WORD = re.compile(
    rf"[一-鿿ぁ-ゖ]{{2}}|[ァ-ー]+|[가-힣]+|{LETTER}+"
)  # roughly, where none is spaced
_WORDY = 4  # words; "On the road" is a title's by chance


class Title(NamedTuple):
    post: int
    text: str  # without a label, such as that of "[Book] Walden"
    weights: dict[str, float]  # of its terms, in order: their shares of its TF-IDF in its post
    bigrams: frozenset[str]
    numbers: frozenset[str]  # which are not terms
    is_wordy: bool  # with its verbs and stop words, so that it is distinctive even with one term

    def terms_in(self, terms: Collection[str]) -> set[str]:
        """Those of its terms that these stand for: "website" stands for "web" and "site"."""
        found = self.weights.keys() & terms
        for bigram in self.bigrams.intersection(terms):
            # By their starts, since a stem may end differently in a longer word.
            found |= {term for term in self.weights if term[:3] in bigram}
        return found

    def length(self, terms: Collection[str]) -> int:
        """How many of its terms these stand for, plus its numbers."""
        return len(self.terms_in(terms)) + len(self.numbers)

    def coverage(self, terms: Collection[str]) -> float:
        """The share of its weight that these terms have; none without its weightiest."""
        weights = [self.weights[term] for term in self.terms_in(terms)]
        return math.fsum(weights) if max(self.weights.values()) in weights else 0


def numbers_in(text: str) -> frozenset[str]:
    return frozenset(_NUMBER.findall(text))


class Titles:
    def __init__(self, posts: Sequence[Post], analyses: Sequence[Analysis]) -> None:
        """Only the posts in the corpus are indexed, and contribute to IDF."""
        counts = list(map(_term_counts, analyses))
        corpus = [index for index, post in enumerate(posts) if post.in_corpus]
        frequency = Counter(chain.from_iterable([counts[index] for index in corpus]))

        def title_of(index: int) -> Title:
            sentences = analyses[index].sentences.title
            tf_idf = {
                term: counts[index][term] ** 0.5 * math.log1p(len(corpus) / (frequency[term] or 1))
                for sentence in sentences
                for term in sentence.terms.split()
            }
            total = sum(tf_idf.values()) or 1
            text = _LABEL.sub("", normalize(posts[index].title).strip())
            return Title(
                post=index,
                text=text,
                weights={term: weight / total for term, weight in tf_idf.items()},
                bigrams=frozenset(" ".join([each.bigrams for each in sentences]).split()),
                numbers=numbers_in(text),
                is_wordy=len(_WORD.findall(text)) >= _WORDY,
            )

        self.of_post = [title_of(index) for index in range(len(posts))]
        self._by_term: dict[str, set[int]] = defaultdict(set)
        self._by_weightiest_term: dict[str, set[int]] = defaultdict(set)
        for index in corpus:
            title = self.of_post[index]
            for term in {*title.weights, *title.bigrams}:
                self._by_term[term].add(index)
                if title.coverage([term]):
                    self._by_weightiest_term[term].add(index)

    def covered_by(self, terms: set[str], least: float) -> list[Title]:
        """The titles of which these terms have so large a share, and more than one word."""
        return [
            title
            for title in self._look_up(self._by_weightiest_term, terms)
            if (title.is_wordy or title.length(terms) > 1) and title.coverage(terms) >= least
        ]

    def weightiest_terms(self, posts: set[int]) -> set[str]:
        """A sentence with none of these covers none of these posts' titles."""
        return {term for term, titles in self._by_weightiest_term.items() if titles & posts}

    def with_any(self, terms: set[str]) -> list[Title]:
        return self._look_up(self._by_term, terms)

    def _look_up(self, index: dict[str, set[int]], terms: set[str]) -> list[Title]:
        posts = {post for term in index.keys() & terms for post in index[term]}
        return [self.of_post[post] for post in sorted(posts)]


def _term_counts(analysis: Analysis) -> Counter[str]:
    return Counter(" ".join([each.terms for each in chain(*analysis.sentences)]).split())
