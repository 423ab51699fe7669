"""Each post's list: its pins, then the best of its shortlist that the rules allow."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..records import Pick
from .rules import Rules
from .scores import Matches, Scorer
from .shortlists import Shortlists


class Choice(NamedTuple):
    """What a post's list is made of, whatever the minimum score."""

    kept: Sequence[Pick]  # on the list already, as pins are
    room: int  # for more
    best: list[Pick]
    spare: list[Pick]  # parts of a series that has had its share, for places that stay empty

    def picks(self, minimum: float) -> list[Pick]:
        passing = [pick for pick in self.best + self.spare if pick.score >= minimum]
        return [*self.kept, *sorted(passing[: self.room], key=Pick.rank)]


def choose(rules: Rules, scorer: Scorer, shortlists: Shortlists) -> list[Choice]:
    posts, pins = rules.facts.posts, _pins(rules, scorer)
    choices, used_up = [], set()
    for index, matches in enumerate(scorer.ranked(range(len(posts)), shortlists.cosines)):
        room = max(rules.settings.max_posts - len(pins[index]), 0) if posts[index].automatic else 0
        choices.append(take(rules, index, pins[index], room, matches))
        if len(choices[index].best) < room and shortlists.is_full(index):
            used_up.add(index)

    # Where the rules left too few of the shortlist, go through all the post's matches.
    for members, search in shortlists.pools:
        for block in search.blocks([index for index in members if index in used_up]):
            ranked = scorer.ranked(block, search.nearest(block, len(posts)))
            for index, matches in zip(block, ranked, strict=True):
                choices[index] = take(rules, index, pins[index], choices[index].room, matches)
    return choices


def take(rules: Rules, index: int, kept: Sequence[Pick], room: int, matches: Matches) -> Choice:
    """The first `room` matches that may join the `kept` ones on this post's list."""
    choice = Choice(kept, room, best=[], spare=[])
    series_of = rules.facts.series_of
    listed = {pick.post for pick in kept}
    parts = Counter(series_of.get(pick.post) for pick in kept if not pick.pinned)
    for other, score in matches:
        if len(choice.best) == room:
            break
        series = series_of.get(other)
        is_spare = series is not None and parts[series] >= rules.settings.series_max
        place = choice.spare if is_spare else choice.best
        if len(place) < room and not rules.objection(index, other, listed):
            place.append(Pick(other, score))
            listed.add(other)
            parts[series] += 1
    return choice


def _pins(rules: Rules, scorer: Scorer) -> list[list[Pick]]:
    pins: list[list[Pick]] = [[] for _ in rules.facts.posts]
    pairs = [(index, other) for index, own in rules.facts.overrides.items() for other in own.pinned]
    for (index, other), score in zip(pairs, scorer.score_pairs(pairs), strict=True):
        pins[index].append(Pick(other, score, pinned=True))
    return pins
