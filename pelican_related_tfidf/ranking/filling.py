"""Fills the lists that are shorter than RELATED_TFIDF_MIN_POSTS."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ..records import Pick
from .rules import Rules
from .scores import Scorer
from .selection import Choice, take


def fill(
    lists: Sequence[list[Pick]], choices: Sequence[Choice], rules: Rules, scorer: Scorer
) -> None:
    """Append to each list that needs it."""
    facts, settings = rules.facts, rules.settings
    least = min(settings.min_posts, settings.max_posts)
    short = [
        index
        for index, picks in enumerate(lists)
        if len(picks) < least and facts.posts[index].automatic and index not in facts.past_limit
    ]
    if not short:
        return
    offered = [index for index in range(len(lists)) if index not in rules.never_offered]
    with_label = defaultdict(list)
    for index in offered:
        for label in facts.labels[index]:
            with_label[label].append(index)

    def non_matches(index: int) -> Iterator[int]:
        """The posts that share the most labels, and then the newest."""
        shared = Counter(other for label in facts.labels[index] for other in with_label[label])
        yield from sorted(shared, key=lambda other: (-shared[other], other))
        yield from offered

    pairs = []
    for index in short:
        listed = list(lists[index])
        weaker = sorted(choices[index].best + choices[index].spare, key=Pick.rank)
        # Any match, even past the limit for its series, comes before a post that is none.
        for candidates in ((pick.post for pick in weaker), non_matches(index)):
            if room := least - len(listed):
                best, spare = take(rules, index, listed, room, candidates)
                listed += [Pick(other, 0) for other in (best + spare)[:room]]
        pairs += [(index, pick.post) for pick in listed[len(lists[index]) :]]
    for (index, other), score in zip(pairs, scorer.score_pairs(pairs), strict=True):
        lists[index].append(Pick(other, score, filled=True))
