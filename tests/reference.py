"""The "tuned" formula of docs/relevance.md, written for reading and not for speed."""

import math
from collections import Counter
from itertools import pairwise

FIELD_WEIGHTS = {"title": 10, "headings": 2, "body": 1, "tags": 6, "code": 0.5}
STOP_WORD = "the"


def counts(post):
    """A post is a dict of fields, each a list of words. A pair is a tuple of two."""
    everywhere, in_title = Counter(), Counter()
    for field, weight in FIELD_WEIGHTS.items():
        words = post[field]
        terms = [(n, word, 1) for n, word in enumerate(words) if word != STOP_WORD]
        if field != "tags":  # each tag stands alone
            pairs = enumerate(pairwise(words))
            terms += [(n, pair, 0.35) for n, pair in pairs if STOP_WORD not in pair]
        for n, term, share in terms:
            opening = 1 + 4 / (1 + n / 100) if field == "body" else 1
            everywhere[term] += weight * share * opening
            in_title[term] += weight * share * (field == "title")
    return everywhere, in_title


def prominence(post):
    everywhere, in_title = counts(post)
    length = everywhere.total()
    return {t: math.sqrt(n / length) + math.sqrt(in_title[t]) / 60 for t, n in everywhere.items()}


def unit(vector):
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def vectors(posts):
    prominences = [prominence(post) for post in posts]
    df, total = Counter(), Counter()
    for terms in prominences:
        df.update(terms.keys())
        total.update(terms)
    shared = {term for term in df if df[term] > 1}
    usual = sum(total[term] for term in shared) / sum(df[term] for term in shared)

    def rarity(frequency):
        return math.log((len(posts) + 1) / frequency) * frequency / (frequency + 2)

    def focus(term):
        return ((total[term] / usual + 1) / (df[term] + 1)) ** 0.4

    def vector(terms):
        weights = {t: terms[t] * rarity(df[t]) * focus(t) for t in terms.keys() & shared}
        weakest = min(sorted(weights.values())[-250:], default=0)
        own = [term for term in terms.keys() - shared if isinstance(term, str)]
        return unit(
            {term: weight for term, weight in weights.items() if weight >= weakest}
            | {term: terms[term] * min(rarity(1), rarity(2)) for term in own}
        )

    plain = [vector(terms) for terms in prominences]
    load = Counter()
    for weights in plain:
        load.update({term: weights[term] for term in weights.keys() & shared})
    return [unit({t: w * (1 + 3 * load[t]) ** -0.15 for t, w in v.items()}) for v in plain]


def cosine(one, other):
    return sum(one[term] * other[term] for term in one.keys() & other.keys())


def scores(posts):
    """The score of every pair, as a list of lists."""
    weights = vectors(posts)
    return [[cosine(one, other) for other in weights] for one in weights]
