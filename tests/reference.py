"""The "tuned" formula of docs/relevance.md, written for reading and not for speed."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import pairwise

FIELD_WEIGHTS = {"title": 10, "summary": 3, "headings": 2, "body": 1, "tags": 8, "code": 0.5}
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
        return ((total[term] / usual + 1) / (df[term] + 1)) ** 0.55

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
    return [unit({t: w * (1 + 3 * load[t]) ** -0.18 for t, w in v.items()}) for v in plain]


def cosine(one, other):
    return sum(one[term] * other[term] for term in one.keys() & other.keys())


def evidence(posts, cosines):
    """Gives the weighted sum of all the evidence on a pair that needs no shortlist."""
    size = len(posts)
    labels = [{*post["tags"], "/" + post["category"]} for post in posts]
    df = Counter(label for own in labels for label in own)
    idf = [{x: math.log(size / df[x]) for x in own if df[x] > 1} for own in labels]
    damped = [{x: w / math.hypot(*own.values(), 2) for x, w in own.items()} for own in idf]
    lengths = [math.hypot(*own.values()) for own in damped]

    linked = [set(post["links"]) for post in posts]
    for n, post in enumerate(posts):
        for other in post["links"]:
            linked[other].add(n)
    circles = [unit(dict.fromkeys({n, *own}, 1)) for n, own in enumerate(linked)]

    days = sorted(post["day"] for post in posts)
    likeness = [(sum(row) - row[n]) / (size - 1) + 0.005 for n, row in enumerate(cosines)]
    distinctness = [min(max(math.log(sum(likeness) / size / own), -1), 1) for own in likeness]

    def total(a, b):
        first, last = sorted([posts[a]["day"], posts[b]["day"]])
        span = bisect_right(days, last) - bisect_left(days, first)
        is_series = posts[a]["series"] and posts[a]["series"] == posts[b]["series"]
        return (
            0.6 * (2 * math.sqrt(cosine(damped[a], damped[b])) - lengths[a] * lengths[b])
            + (b in linked[a])
            + cosine(circles[a], circles[b])
            + ((is_series and 2 / abs(posts[a]["part"] - posts[b]["part"])) or 0)
            + (1 - span / size) / (1 + (last - first) / 10 + (span - 2) / 10)
            + 0.4 * (distinctness[a] + distinctness[b]) / 2
        )

    return total


def adjusted(value, total):
    return value + min(value, 0.1) * (1 - value) * max(total, -0.9)


def scores(posts):
    """For each post, its score with each other one that shares a term."""
    weights = vectors(posts)
    cosines = [[cosine(one, other) for other in weights] for one in weights]
    total = evidence(posts, cosines)
    totals = [
        {b: total(a, b) for b, value in enumerate(row) if value and a != b}
        for a, row in enumerate(cosines)
    ]

    def shortlist(a):
        near = [b for b in totals[a] if cosines[a][b] >= 0.03]
        return sorted(near, key=lambda b: -adjusted(cosines[a][b], totals[a][b]))[:20]

    shortlists = [shortlist(a) for a in range(len(posts))]
    circles = [
        unit({a: 0.25} | {b: row[b] for b in sorted(near, key=lambda b: -row[b])[:10]})
        for a, (near, row) in enumerate(zip(shortlists, cosines, strict=True))
    ]

    def score(a, b):
        agreement = cosine(circles[a], circles[b]) if b in shortlists[a] else 0
        terms = weights[a].keys() & weights[b].keys()
        largest = max(weights[a][term] * weights[b][term] for term in terms) / cosines[a][b]
        one_word = max(largest - 0.7, 0) / 0.3
        return adjusted(cosines[a][b], totals[a][b] + 1.1 * agreement - 0.7 * one_word)

    return [{b: score(a, b) for b in row} for a, row in enumerate(totals)]


def picks(posts, scored, minimum, most):
    """One post's list, as indices."""
    taken, spare = [], []
    for other in sorted(scored, key=lambda other: -scored[other]):
        series = posts[other]["series"]
        is_over = series and sum(posts[each]["series"] == series for each in taken) == 2
        if scored[other] >= minimum:
            (spare if is_over else taken).append(other)
    return sorted((taken + spare)[:most], key=lambda other: -scored[other])
