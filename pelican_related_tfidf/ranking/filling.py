"""Fills the lists that are shorter than RELATED_TFIDF_MIN_POSTS."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ..records import Pick
from .rules import Rules
from .scores import Scorer
from .selection import Choice, take


def final_lists(choices: Sequence[Choice], rules: Rules, scorer: Scorer) -> list[list[Pick]]:
    """Each post's picks at the minimum score, and then any that are needed to fill its list."""
    facts, settings = rules.facts, rules.settings
    lists = [choice.picks(settings.min_score) for choice in choices]
    least = min(settings.min_posts, settings.max_posts)
    short = [
        index
        for index, picks in enumerate(lists)
        if len(picks) < least and facts.posts[index].automatic and index not in facts.unread
    ]
    offered = [index for index in range(len(lists)) if index not in rules.never_offered]
    with_label = defaultdict(list)
    for index in offered if short else ():
        for label in facts.labels[index]:
            with_label[label].append(index)

    def candidates(index: int) -> Iterator[int]:
        """The next best matches; then the posts that share the most labels; then the newest."""
        weaker = choices[index].best + choices[index].spare
        yield from (pick.post for pick in sorted(weaker, key=Pick.rank))
        shared = Counter(other for label in facts.labels[index] for other in with_label[label])
        yield from sorted(shared, key=lambda other: (-shared[other], other))
        yield from offered

    pairs = []
    for index in short:
        room = least - len(lists[index])
        found = take(rules, index, lists[index], room, ((n, 0.0) for n in candidates(index)))
        pairs += [(index, pick.post) for pick in (found.best + found.spare)[:room]]
    for (index, other), score in zip(pairs, scorer.score_pairs(pairs), strict=True):
        lists[index].append(Pick(other, score, filled=True))
    return lists
