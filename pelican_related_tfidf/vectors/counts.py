"""From sentences to matrices of counts, with a row for each post and a column for each term."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..analysis.records import Sentence
from ..records import Fields
from ..settings import Settings
from .matrices import positions

BIGRAM_WEIGHT = 0.35
OPENING_BOOST = 4.0  # added to the weight of the body's first term
OPENING_TERMS = 25  # the boost is halved by here

_PLAIN_FIELD_WEIGHTS = Fields[float](title=1, summary=0, headings=1, body=1, tags=0, code=1)


class Counts(NamedTuple):
    """An occurrence of a term adds the weight of its field."""

    terms: list[str]  # of the columns
    unigrams: csr_array  # the terms of words, and of their parts
    bigrams: csr_array  # of words that merely stand side by side
    title: csr_array  # the part of both that comes from the title


def count_terms(posts: Sequence[Fields[list[Sentence]]], settings: Settings) -> Counts:
    column_of: dict[str, int] = defaultdict(count().__next__)  # a new term gets the next column

    def occurrences(texts: list[str]) -> csr_array:
        """A 1 for each, in the order of the text. A column may come repeatedly."""
        columns: list[int] = []
        ends = [0]
        for text in texts:
            columns += map(column_of.__getitem__, text.split())
            ends.append(len(columns))
        entries = np.ones(len(columns)), np.array(columns, np.int32), np.array(ends, np.int32)
        return csr_array(entries, (len(texts), len(column_of)))

    unigrams, bigrams = {}, {}
    weights = settings.fields if settings.tuned else _PLAIN_FIELD_WEIGHTS
    for field, weight in weights._asdict().items():
        sentences = [getattr(post, field) for post in posts]
        unigrams[field] = occurrences([" ".join([each.terms for each in row]) for row in sentences])
        bigrams[field] = occurrences(
            [" ".join([each.bigrams for each in row]) for row in sentences]
        )
        unigrams[field].data *= weight
        bigrams[field].data *= weight * BIGRAM_WEIGHT
    if settings.tuned:
        for body in (unigrams["body"], bigrams["body"]):
            body.data *= 1 + OPENING_BOOST / (1 + positions(body) / OPENING_TERMS)

    def total(*matrices: csr_array) -> csr_array:
        """Their sum. It merges each one's repeated columns, so positions mean nothing after it."""
        summed = csr_array((len(posts), len(column_of)))
        for matrix in matrices:
            matrix.resize(summed.shape)
            matrix.sum_duplicates()
            summed += matrix
        return summed

    title = total(unigrams["title"], bigrams["title"])
    return Counts(list(column_of), total(*unigrams.values()), total(*bigrams.values()), title)
