"""Each post's list: its pins, then the best of its shortlist that the rules allow."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..records import Pick
from .rules import Rules
from .scores import Matches, Scorer
from .shortlists import Shortlists


class Choice(NamedTuple):
    """A post's best allowed matches, however weak: the report previews any minimum from these."""

    pins: list[Pick]
    room: int  # places after the pins
    best: list[Pick]
    spare: list[Pick]  # past the limit for their series, so only for places that stay empty

    def picks(self, minimum: float) -> list[Pick]:
        """The post's list at this minimum score."""
        passing = [pick for pick in self.best + self.spare if pick.score >= minimum]
        return [*self.pins, *sorted(passing[: self.room], key=Pick.rank)]


def choose(rules: Rules, scorer: Scorer, shortlists: Shortlists) -> list[Choice]:
    posts, pins = rules.facts.posts, _pins(rules, scorer)

    def choice(index: int, matches: Matches) -> Choice:
        room = max(rules.settings.max_posts - len(pins[index]), 0) if posts[index].automatic else 0
        scores = dict(matches)
        best, spare = take(rules, index, pins[index], room, scores)
        best_picks, spare_picks = ([Pick(n, scores[n]) for n in each] for each in (best, spare))
        return Choice(pins[index], room, best_picks, spare_picks)

    ranked = scorer.ranked(range(len(posts)), shortlists.cosines)
    choices = [choice(index, matches) for index, matches in enumerate(ranked)]

    # Where the rules left too few of the shortlist, go through all the post's matches.
    for members, search in shortlists.pools:
        short = [index for index in members if len(choices[index].best) < choices[index].room]
        used_up = list(filter(shortlists.is_full, short))
        for block in search.blocks(used_up):
            ranked = scorer.ranked(block, search.nearest(block, len(posts)))
            for index, matches in zip(block, ranked, strict=True):
                choices[index] = choice(index, matches)
    return choices


def take(
    rules: Rules, index: int, listed: Sequence[Pick], room: int, candidates: Iterable[int]
) -> tuple[list[int], list[int]]:
    """The first `room` candidates that may join a post's list, and the spare ones before them."""
    best: list[int] = []
    spare: list[int] = []
    series_of, taken = rules.facts.series_of, {pick.post for pick in listed}
    parts = [series_of[p.post] for p in listed if p.post in series_of and not p.pinned]
    for other in candidates:
        if len(best) == room:
            break
        series = series_of.get(other)
        is_over_limit = series and parts.count(series) >= rules.settings.series_max
        place = spare if is_over_limit else best
        if len(place) < room and not rules.objection(index, other, taken):
            place.append(other)
            taken.add(other)
            parts += [series] if series else []
    return best, spare


def _pins(rules: Rules, scorer: Scorer) -> list[list[Pick]]:
    pins: list[list[Pick]] = [[] for _ in rules.facts.posts]
    pairs = [(index, other) for index, own in rules.facts.overrides.items() for other in own.pinned]
    for (index, other), score in zip(pairs, scorer.score_pairs(pairs), strict=True):
        pins[index].append(Pick(other, score, pinned=True))
    return pins
