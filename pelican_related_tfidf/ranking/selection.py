"""Each post's list: its pins, then the best of its shortlist that the rules allow."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..records import Pick
from .rules import Rules
from .scores import Match, Scorer
from .shortlists import SHORTLIST, Shortlists

_POSTS_AT_ONCE = 128  # bounds the memory of scoring all their matches


class Choice(NamedTuple):
    """A post's best allowed matches."""

    pins: list[Pick]
    room: int  # places after the pins
    best: list[Match]
    spare: list[Match]  # past the limit for their series, so only for places that stay empty

    def picks(self, minimum: float) -> list[Pick]:
        """The post's list at this minimum score."""
        passing = [Pick(*match) for match in self.best + self.spare if match[1] >= minimum]
        return [*self.pins, *sorted(passing[: self.room], key=Pick.rank)]


class ListBuilder:
    """Decides which posts may join those that a post's list has."""

    def __init__(self, rules: Rules, index: int, listed: Sequence[Pick]) -> None:
        self._rules, self._index = rules, index
        self._series_of, self._series_max = rules.facts.series_of, rules.settings.series_max
        self._listed = {pick.post for pick in listed}
        self._parts = [self._series_of.get(pick.post) for pick in listed if not pick.pinned]

    def objection(self, other: int) -> str | None:
        return self._rules.objection(self._index, other, self._listed)

    def is_past_series_limit(self, other: int) -> bool:
        series = self._series_of.get(other)
        return series is not None and self._parts.count(series) >= self._series_max

    def take(self, candidates: Iterable[Match], room: int) -> tuple[list[Match], list[Match]]:
        """The first `room` candidates that may join, and the spare ones before them."""
        best: list[Match] = []
        spare: list[Match] = []
        for match in candidates:
            if len(best) == room:
                break
            other = match[0]
            is_spare = self.is_past_series_limit(other)
            place = spare if is_spare else best
            if len(place) < room and not self.objection(other):
                place.append(match)
                self._listed.add(other)
                if not is_spare and other in self._series_of:
                    self._parts.append(self._series_of[other])
        return best, spare


class Selector(NamedTuple):
    rules: Rules
    scorer: Scorer
    shortlists: Shortlists

    def lists(self) -> list[list[Pick]]:
        settings, everyone = self.rules.settings, range(len(self.rules.facts.posts))
        choices = self._choose(everyone, settings.max_posts, settings.min_score)
        return [choices[index].picks(settings.min_score) for index in everyone]

    def however_weak(self, posts: Sequence[int], longest: int) -> dict[int, Choice]:
        """For filling and for previews. With no maximum, a shortlist's worth beyond `longest`."""
        most = self.rules.settings.max_posts
        is_unlimited = most >= len(self.rules.facts.posts)
        return self._choose(posts, longest + SHORTLIST + 1 if is_unlimited else most, minimum=0)

    def _choose(self, posts: Sequence[int], most: int, minimum: float) -> dict[int, Choice]:
        """Matches under the minimum may be left out."""
        rules, pins = self.rules, self._pins()

        def choose(index: int, matches: Iterable[Match]) -> Choice:
            pinned = pins.get(index, [])
            room = max(most - len(pinned), 0) if rules.facts.posts[index].automatic else 0
            return Choice(pinned, room, *ListBuilder(rules, index, pinned).take(matches, room))

        ranked = self.scorer.ranked(posts, self.shortlists.cosines[posts])
        choices = {
            index: choose(index, matches) for index, matches in zip(posts, ranked, strict=True)
        }

        # Where the rules left too few of the shortlist, try all that could reach the minimum.
        short = {index for index, choice in choices.items() if len(choice.best) < choice.room}
        least, size = self.scorer.least_cosine(minimum), len(rules.facts.posts)
        for members, search in self.shortlists.pools:
            used_up = [
                index for index in members if index in short and self.shortlists.is_full(index)
            ]
            for start in range(0, len(used_up), _POSTS_AT_ONCE):
                some = used_up[start : start + _POSTS_AT_ONCE]
                ranked = self.scorer.ranked(some, search.nearest(some, size, least), minimum)
                choices.update(zip(some, map(choose, some, ranked), strict=True))
        return choices

    def _pins(self) -> dict[int, list[Pick]]:
        overrides = self.rules.facts.overrides
        pairs = [(index, other) for index in overrides for other in overrides[index].pinned]
        pins: dict[int, list[Pick]] = {}
        for (index, other), score in zip(pairs, self.scorer.score_pairs(pairs), strict=True):
            pins.setdefault(index, []).append(Pick(other, score, pinned=True))
        return pins
