"""Fills the lists that are shorter than RELATED_TFIDF_MIN_POSTS."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from ..records import Pick
from .scores import Match
from .selection import ListBuilder, Selector


def fill(lists: Sequence[list[Pick]], selector: Selector) -> None:
    """Append to each list that needs it."""
    rules = selector.rules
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

    def non_matches(index: int) -> Iterator[Match]:
        """The posts that share the most labels, and then the newest."""
        shared = Counter(other for label in facts.labels[index] for other in with_label[label])
        for other in chain(sorted(shared, key=lambda other: (-shared[other], other)), offered):
            yield other, 0

    pairs = []
    for index, choice in selector.however_weak(short, least).items():
        builder, room = ListBuilder(rules, index, lists[index]), least - len(lists[index])
        weaker = sorted(choice.best + choice.spare, key=lambda match: Pick(*match).rank())
        # Any match, even past the limit for its series, comes before a post that is none.
        for candidates in (weaker, non_matches(index)):
            if room:
                best, spare = builder.take(candidates, room)
                added = (best + spare)[:room]
                pairs += [(index, other) for other, _ in added]
                room -= len(added)
    for (index, other), score in zip(pairs, selector.scorer.score_pairs(pairs), strict=True):
        lists[index].append(Pick(other, score, filled=True))
