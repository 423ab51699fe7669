"""The few shared words that are fit for a card: those that a title or a tag names."""

from collections.abc import Mapping
from itertools import chain

from ..analysis.records import Keyphrases

MOST = 3
# Shares of the cosine. A title has verbs and adjectives too, so a word of only one needs more.
LEAST_SHARE = 0.04
LEAST_SHARE_OF_ONE_TITLE = 0.2


def shared_keyphrases(
    products: Mapping[str, float], one: Keyphrases, other: Keyphrases
) -> list[str]:
    """`products` has the strongest shared terms, each with its part of the cosine."""
    in_both_titles = set(one.title.values()).intersection(other.title.values())
    tags = other.tags | one.tags
    cosine, candidates = sum(products.values()), []
    for text, terms in chain(tags.items(), other.title.items(), one.title.items()):
        if all(map(products.__contains__, terms)):
            share = round(sum(map(products.__getitem__, terms)) / cosine, 9)
            is_named = text in tags or terms in in_both_titles
            if share >= (LEAST_SHARE if is_named else LEAST_SHARE_OF_ONE_TITLE):
                candidates.append((share, text, terms))

    chosen: list[str] = []
    covered: set[str] = set()
    for _, text, terms in sorted(candidates, key=lambda candidate: -candidate[0]):
        if covered.isdisjoint(terms):
            chosen.append(text)
            covered.update(terms)
    return chosen[:MOST]
