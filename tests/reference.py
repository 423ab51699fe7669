"""The "tuned" formula of docs/relevance.md, written for reading and not for speed."""

import math
from collections import Counter
from itertools import pairwise

FIELD_WEIGHTS = {"title": 10, "summary": 3, "headings": 2, "body": 1, "tags": 8, "code": 0.5}
STOP_WORD = "the"


def counts(post):
    """A post is a dict of fields, each a list of words. A bigram is a tuple of two."""
    everywhere, in_title = Counter(), Counter()
    for field, weight in FIELD_WEIGHTS.items():
        words = [word for word in post[field] if word != STOP_WORD]
        terms = [(n, word, 1) for n, word in enumerate(words)]
        if field != "tags":  # each tag stands alone
            bigrams = [bigram for bigram in pairwise(post[field]) if STOP_WORD not in bigram]
            terms += [(n, bigram, 0.35) for n, bigram in enumerate(bigrams)]
        for n, term, share in terms:
            opening = 1 + 4 / (1 + n / 25) if field == "body" else 1
            everywhere[term] += weight * share * opening
            in_title[term] += weight * share * (field == "title")
    return everywhere, in_title


def tf(post):
    everywhere, in_title = counts(post)
    length = everywhere.total()
    return {t: math.sqrt(n / length) + math.sqrt(in_title[t]) / 60 for t, n in everywhere.items()}


def unit(vector):
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def vectors(posts):
    tfs = [tf(post) for post in posts]
    df, total = Counter(), Counter()
    for terms in tfs:
        df.update(terms.keys())
        total.update(terms)
    shared = {term for term in df if df[term] > 1}
    usual = sum(total[term] for term in shared) / sum(df[term] for term in shared)

    def damped_idf(frequency):
        return math.log((len(posts) + 1) / frequency) * frequency / (frequency + 2)

    def burstiness(term):
        return ((total[term] / usual + 1) / (df[term] + 1)) ** 0.55

    def vector(terms):
        weights = {t: terms[t] * damped_idf(df[t]) * burstiness(t) for t in terms.keys() & shared}
        weakest = min(sorted(weights.values())[-250:], default=0)
        own = [term for term in terms.keys() - shared if isinstance(term, str)]
        return unit(
            {term: weight for term, weight in weights.items() if weight >= weakest}
            | {term: terms[term] * min(damped_idf(1), damped_idf(2)) for term in own}
        )

    plain = [vector(terms) for terms in tfs]
    load = Counter()
    for weights in plain:
        load.update({term: weights[term] for term in weights.keys() & shared})
    return [unit({t: w * (1 + 3 * load[t]) ** -0.18 for t, w in v.items()}) for v in plain]


def cosine(one, other):
    return sum(one[term] * other[term] for term in one.keys() & other.keys())


def nearest(posts, cosines, post, count):
    """Of cosines that agree to six decimals, the newest post's comes first."""
    row = cosines[post]
    matches = [other for other, value in enumerate(row) if value and other != post]
    return sorted(matches, key=lambda n: (-round(row[n], 6), -posts[n]["day"], f"p{n}.md"))[:count]


def scores(posts, cosines):
    """For each post, its score with each other one that shares a term."""
    size = len(posts)
    labels = [{*post["tags"], "/" + post["category"]} for post in posts]
    df = Counter(label for own in labels for label in own)
    idf = [{x: math.log(size / df[x]) for x in own if df[x] > 1} for own in labels]
    damped = [{x: w / math.hypot(*own.values(), 2) for x, w in own.items()} for own in idf]
    lengths = [math.hypot(*own.values()) for own in damped]
    neighbourhoods = [
        unit({a: 0.25} | {b: cosines[a][b] for b in nearest(posts, cosines, a, 10)})
        for a in range(size)
    ]

    def score(a, b):
        one, other, value = posts[a], posts[b], cosines[a][b]
        is_series = one["series"] and one["series"] == other["series"]
        evidence = (
            0.6 * (2 * math.sqrt(cosine(damped[a], damped[b])) - lengths[a] * lengths[b])
            + (b in one["links"] or a in other["links"])
            + (2 / abs(one["part"] - other["part"]) if is_series else 0)
            + 1.25 * cosine(neighbourhoods[a], neighbourhoods[b])
        )
        return value + min(value, 0.1) * (1 - value) * evidence

    return [{b: score(a, b) for b in nearest(posts, cosines, a, size)} for a in range(size)]


def picks(posts, post, cosines, scored, minimum, most):
    """One post's list, as indices."""

    def take(candidates):
        taken, spare = [], []
        for other in sorted(candidates, key=lambda other: -scored[other]):
            series = posts[other]["series"]
            is_over = series and sum(posts[each]["series"] == series for each in taken) == 2
            (spare if is_over else taken).append(other)
        return taken, spare

    taken, spare = take(nearest(posts, cosines, post, max(20, 2 * most)))
    if len(taken) < most:
        taken, spare = take(scored)
    passing = [other for other in taken + spare if scored[other] >= minimum]
    return sorted(passing[:most], key=lambda other: -scored[other])
