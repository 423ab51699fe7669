"""What the report says of each post: its list at any minimum, its near misses, its remedies."""

from collections import defaultdict
from collections.abc import Mapping

from ...model import Model
from ...ranking.copies import NEAR_COPY
from ...ranking.overrides import NO_OVERRIDES, Directory
from ...records import Progress
from ..reasons import why_empty, why_not

MISSES = 3
TWINS = 5

Json = dict[str, object]


class Cards:
    def __init__(self, model: Model, place: Mapping[str, int], progress: Progress) -> None:
        """`place` has the number in the report of each published post's file."""
        self._model, self._directory = model, Directory(model.posts)
        self._place = [place.get(post.file, -1) for post in model.posts]
        self._listed = [each.entries() for each in model.lists(model.rules.settings.min_score)]
        self._candidates = model.lists(0)
        self._explanations = model.explainer.explain(
            [[*each.pins, *each.picks, *each.spare] for each in self._candidates], progress
        )

        self._shown: set[int] = set()
        self._near: dict[int, list[tuple[int, float]]] = defaultdict(list)
        self._near_to: dict[int, list[tuple[int, float]]] = defaultdict(list)
        self._twins: dict[int, list[int]] = defaultdict(list)
        for index, other, cosine, score in zip(*(a.tolist() for a in model.nearest), strict=True):
            if model.posts[index].published:
                self._near[index].append((other, score))
                self._near_to[other].append((index, score))
                originals = model.rules.originals
                is_twin = cosine >= NEAR_COPY or originals[index] == originals[other]
                if is_twin and not model.posts[index].translates(model.posts[other]):
                    self._twins[index].append(self._place[other])
        for post, listed in zip(model.posts, self._listed, strict=True):
            self._shown.update(listed if post.published else ())

    def card(self, index: int) -> Json:
        post, candidates = self._model.posts[index], self._candidates[index]
        top_terms, shared_terms = self._explanations[index]
        terms = iter(shared_terms)
        card: Json = {
            "title": post.title,
            "path": post.file,
            "isPage": post.is_page,
            "terms": top_terms,
            "twins": self._twins[index][:TWINS],
        }
        for kind in ("pins", "picks", "spare"):
            scored = getattr(candidates, kind).items()
            card[kind] = [[self._place[other], score, next(terms)] for other, score in scored]
        if not self._listed[index]:
            card["empty"] = self._empty(index)
        if index not in self._shown and post.counted:
            card["unseen"] = self._unseen(index)
        return card

    def _empty(self, index: int) -> Json:
        post, near = self._model.posts[index], self._near[index][:MISSES]
        advice: Json = {
            "reason": why_empty(self._model, index),
            "misses": [self._miss(index, other, score, other) for other, score in near],
        }
        if not post.automatic:
            advice["remedy"] = [post.file, "Related_posts: true"]
        else:
            worthy = (other for other, score in near if self._is_worth_a_pin(index, other, score))
            advice["remedy"] = self._pin(index, next(worthy, None))
        return advice

    def _unseen(self, index: int) -> Json:
        model = self._model
        near = sorted(self._near_to[index], key=lambda pair: -pair[1])[:MISSES]
        minimum = model.rules.settings.min_score
        if not near or near[0][1] < minimum:
            reason = f"its score with every post is below the minimum, {minimum}"
        else:
            reason = "every post that it is close to leaves it out"
        advice: Json = {
            "reason": model.rules.never_offered.get(index, reason),
            "misses": [self._miss(other, index, score, other) for other, score in near],
        }
        if model.posts[index].offered is False:
            advice["remedy"] = [model.posts[index].file, "Related_offered: true"]
        elif hosts := [each for each, score in near if self._is_worth_a_pin(each, index, score)]:
            advice["remedy"] = self._pin(hosts[0], index)
        return advice

    def _miss(self, index: int, other: int, score: float, shown: int) -> list[object]:
        reason = why_not(self._model, index, other, score, self._listed[index])
        return [self._place[shown], score, reason]

    def _is_worth_a_pin(self, index: int, other: int, score: float) -> bool:
        rules = self._model.rules
        return (
            score >= rules.settings.min_score / 3
            and rules.originals[index] != rules.originals[other]
            and not rules.posts[index].translates(rules.posts[other])
            and other not in rules.overrides.get(index, NO_OVERRIDES).excluded
        )

    def _pin(self, index: int, other: int | None) -> list[str]:
        """The file, and the line in it, that put `other`, or any post, on a post's list."""
        post, name = self._model.posts[index], "SLUG-OF-YOUR-CHOICE"
        if other is not None:
            pinned = self._model.posts[other]
            is_clear = self._directory.meant(pinned.slug, post.language) == [other]
            name = pinned.slug if is_clear else pinned.path
        names = [*post.pins, name, *["..."] * post.automatic]
        return [post.file, f"Related_posts: {', '.join(names)}"]
