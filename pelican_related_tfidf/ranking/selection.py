"""Fills each post's list from its best candidates, searching deeper until none could be better."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise

import numpy as np

from ..vectors.arrays import Flags, Floats, Ints
from .candidates import DECIMALS, Pairs, nearest
from .rules import Rules
from .scores import Scorer

SHORTLIST = 20  # candidates a post, in the first search
SHORTLIST_COSINE = 0.03


def shortlist(scorer: Scorer, pools: Sequence[Ints], counted: Flags) -> Pairs:
    """The first search. It heeds no rule, so that no score depends on one."""
    return Pairs.join(
        nearest(
            scorer.vectors,
            pool,
            pool[counted[pool]],
            depth=SHORTLIST,
            least=SHORTLIST_COSINE,
            score=scorer.at_most,
        )
        for pool in pools
    )


class PostList:
    """One post's list, as it is filled with ever weaker candidates."""

    def __init__(self, index: int, rules: Rules, series: list[int]) -> None:
        self._index, self._rules, self._series = index, rules, series
        self.pins: dict[int, float] = {}
        self.picks: dict[int, float] = {}
        self.spare: dict[int, float] = {}  # parts of a series that has had its share
        self._parts: dict[int, int] = defaultdict(int)
        self._taken: set[int] = set()
        self.room = rules.settings.max_posts

    def pin(self, other: int, score: float) -> None:
        self.pins[other] = score
        self._taken.add(other)
        self.room -= 1

    def offer(self, candidates: Iterable[tuple[int, float]]) -> None:
        for other, score in candidates:
            if self.room <= 0:
                break
            if self._rules.objection(self._index, other, self._taken):
                continue
            self._taken.add(other)
            series = self._series[other]
            self._parts[series] += 1
            if series >= 0 and self._parts[series] > self._rules.settings.series_max:
                self.spare[other] = score
            else:
                self.picks[other] = score
                self.room -= 1

    def spent_series(self) -> Iterator[int]:
        """Those of which no further part could get on the list."""
        most = self._rules.settings.max_posts
        return (series for series, count in self._parts.items() if series >= 0 and count >= most)

    def entries(self) -> dict[int, float]:
        """The posts on it, in order, and their scores."""
        picks = self.picks
        if self.spare and self.room > 0:
            both = [*picks.items(), *islice(self.spare.items(), self.room)]
            picks = dict(sorted(both, key=lambda pick: (-pick[1], pick[0])))
        return self.pins | picks


def choose(
    rules: Rules, scorer: Scorer, first: Pairs, pools: Sequence[Ints], series: Ints, minimum: float
) -> list[PostList]:
    """Each post's list. `first` is the shortlist."""
    series_of = series.tolist()
    lists = [PostList(index, rules, series_of) for index in range(len(series))]
    pins = [(index, other) for index, own in rules.overrides.items() for other in own.pinned]
    scores = scorer.pairs(*np.array(pins, int).reshape(-1, 2).T).scores.tolist()
    for (index, other), score in zip(pins, scores, strict=True):
        lists[index].pin(other, score)

    is_open = np.array([post.automatic for post in rules.posts])
    is_offered = np.array([index not in rules.never_offered for index in range(len(lists))])
    found, depth, least = first, SHORTLIST, SHORTLIST_COSINE
    while True:
        # No pair that the search left out scores more than this, so all that do are certain.
        unseen = _best_unseen(found, len(lists), depth).clip(scorer.ceiling(least))
        found = found.take(is_open[found.posts])
        found = scorer.scored(found, np.maximum(unseen, minimum)[found.posts])
        for index, candidates in _by_post(found.in_order()):
            lists[index].offer(candidates)
        is_open &= (unseen > minimum) | ((unseen == minimum) & (unseen > 0))
        is_open &= [each.room > 0 for each in lists]
        if not is_open.any():
            return lists

        depth = 4 * max(depth, min(rules.settings.max_posts, len(lists)))
        least = min(least, max(minimum - 10**-DECIMALS, 0) / scorer.ceiling(1))
        score = _without_the_hopeless(rules, scorer, lists, series)
        found = Pairs.join(
            nearest(
                scorer.vectors,
                pool[is_open[pool]],
                pool[is_offered[pool]],
                depth=depth,
                least=least,
                score=score,
            )
            for pool in pools
            if is_open[pool].any()
        )


def _best_unseen(found: Pairs, size: int, depth: int) -> Floats:
    """The last score found for each post, if the search stopped there for its depth."""
    last = np.full(size, np.inf)
    np.minimum.at(last, found.posts, found.scores)
    return np.where(np.bincount(found.posts, minlength=size) == depth, last, 0)


def _by_post(found: Pairs) -> Iterator[tuple[int, Iterable[tuple[int, float]]]]:
    posts, starts = np.unique(found.posts, return_index=True)
    others, scores = found.others.tolist(), found.scores.tolist()
    bounds = pairwise([*starts.tolist(), len(others)])
    for index, (start, stop) in zip(posts.tolist(), bounds, strict=True):
        yield index, zip(others[start:stop], scores[start:stop], strict=True)


def _without_the_hopeless(
    rules: Rules, scorer: Scorer, lists: Sequence[PostList], series: Ints
) -> Callable[[Pairs], Floats]:
    """Scores for a deeper search, which a large category or series would otherwise fill."""
    size = len(lists) + 1
    spent = [n * size + number for n, each in enumerate(lists) for number in each.spent_series()]

    def score(pairs: Pairs) -> Floats:
        is_spent = np.isin(pairs.posts * size + series[pairs.others], spent)
        hopeful = np.flatnonzero(rules.may_pair(pairs) & ~is_spent)
        scores = np.zeros(len(is_spent))
        scores[hopeful] = scorer.at_most(pairs.take(hopeful))
        return scores

    return score
