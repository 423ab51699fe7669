"""The few shared words that are fit for a card: those that a title or a tag names."""

from collections.abc import Iterable, Mapping

from ..analysis.records import Keyphrase

MOST = 3
LEAST_SHARE = 0.04  # of the cosine; a word with less is in both posts by chance


def shared_keyphrases(products: Mapping[str, float], candidates: Iterable[Keyphrase]) -> list[str]:
    """`products` has each shared term's part of the cosine, `candidates` both posts' phrases."""
    shared = {text: terms for text, terms in candidates if all(term in products for term in terms)}
    amounts = {text: round(sum(map(products.__getitem__, shared[text])), 9) for text in shared}
    least = LEAST_SHARE * sum(products.values())
    chosen: list[str] = []
    covered: set[str] = set()
    for text in sorted(amounts, key=amounts.__getitem__, reverse=True):
        if amounts[text] >= least and covered.isdisjoint(shared[text]):
            chosen.append(text)
            covered.update(shared[text])
    return chosen[:MOST]
