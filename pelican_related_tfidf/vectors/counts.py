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

PAIR_WEIGHT = 0.35
OPENING_BOOST = 4.0  # added to the weight of the body's first term
OPENING_TERMS = 25  # the boost is halved by here

_PLAIN_FIELD_WEIGHTS = Fields[float](title=1, summary=0, headings=1, body=1, tags=0, code=1)


class Counts(NamedTuple):
    """A use of a term adds the weight of its field."""

    terms: list[str]  # of the columns
    words: csr_array  # the terms of words, and of their parts
    pairs: csr_array  # of words that merely stand side by side
    title: csr_array  # the part of both that comes from the title


def count_terms(posts: Sequence[Fields[list[Sentence]]], settings: Settings) -> Counts:
    column_of: dict[str, int] = defaultdict(count().__next__)  # a new term gets the next column

    def uses(texts: list[str]) -> csr_array:
        """A 1 for each use of a term, in the order of the text. A column may come repeatedly."""
        columns: list[int] = []
        ends = [0]
        for text in texts:
            columns += map(column_of.__getitem__, text.split())
            ends.append(len(columns))
        entries = np.ones(len(columns)), np.array(columns, np.int32), np.array(ends, np.int32)
        return csr_array(entries, (len(texts), len(column_of)))

    words, pairs = {}, {}
    weights = settings.fields if settings.tuned else _PLAIN_FIELD_WEIGHTS
    for field, weight in weights._asdict().items():
        sentences = [getattr(post, field) for post in posts]
        words[field] = uses([" ".join([each.terms for each in own]) for own in sentences])
        pairs[field] = uses([" ".join([each.pairs for each in own]) for own in sentences])
        words[field].data *= weight
        pairs[field].data *= weight * PAIR_WEIGHT
    if settings.tuned:
        for body in (words["body"], pairs["body"]):
            body.data *= 1 + OPENING_BOOST / (1 + positions(body) / OPENING_TERMS)

    def total(*matrices: csr_array) -> csr_array:
        """Their sum. It merges each one's repeated columns, so positions mean nothing after it."""
        summed = csr_array((len(posts), len(column_of)))
        for matrix in matrices:
            matrix.resize(summed.shape)
            matrix.sum_duplicates()
            summed += matrix
        return summed

    title = total(words["title"], pairs["title"])
    return Counts(list(column_of), total(*words.values()), total(*pairs.values()), title)
