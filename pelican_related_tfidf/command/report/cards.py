"""What the report says of each post: its list at any minimum, its near misses, its remedies."""

from collections import defaultdict
from collections.abc import Mapping

from ...facts.copies import NEAR_COPY
from ...facts.names import Directory
from ...facts.overrides import NO_OVERRIDES
from ...pipeline import Pipeline
from ...records import Progress
from ..reasons import nearest_matches, why_empty, why_not

MISSES = 3
TWINS = 5

Json = dict[str, object]


class Cards:
    def __init__(self, pipeline: Pipeline, place: Mapping[str, int], progress: Progress) -> None:
        """`place` has the number in the report of each published post's file."""
        self._model = model = pipeline.model
        self._posts = posts = model.facts.posts
        self._directory = Directory(posts)
        self._place = [place.get(post.file, -1) for post in posts]
        self._listed = pipeline.result.lists
        self._explanations = model.explainer.explain(
            [[p.post for p in (*each.pins, *each.best, *each.spare)] for each in model.choices],
            progress,
        )
        published = [index for index, post in enumerate(posts) if post.published]
        self._shown = {pick.post for index in published for pick in self._listed[index]}
        lonely = [n for n in published if not self._listed[n] or n not in self._shown]
        self._near = nearest_matches(model, lonely)
        self._twins: dict[int, list[int]] = defaultdict(list)
        for index, other in model.shortlists.pairs_from(NEAR_COPY):
            if not posts[index].translates(posts[other]):
                self._twins[index].append(self._place[other])

    def card(self, index: int) -> Json:
        post, choice = self._posts[index], self._model.choices[index]
        top_terms, shared_terms = self._explanations[index]
        terms = iter(shared_terms)
        card: Json = {
            "title": post.title,
            "path": post.file,
            "isPage": post.is_page,
            "terms": top_terms,
            "twins": self._twins[index][:TWINS],
        }
        for kind, picks in {
            "pins": choice.pins,
            "picks": choice.best,
            "spare": choice.spare,
        }.items():
            card[kind] = [[self._place[pick.post], pick.score, next(terms)] for pick in picks]
        if not self._listed[index]:
            card["empty"] = self._empty(index)
        if index not in self._shown and post.counted:
            card["unseen"] = self._unseen(index)
        return card

    def _empty(self, index: int) -> Json:
        post, near = self._posts[index], self._near[index][:MISSES]
        advice: Json = {
            "reason": why_empty(self._model, index, near),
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
        near = self._near[index][:MISSES]
        minimum = model.rules.settings.min_score
        if not near or near[0][1] < minimum:
            reason = f"its score with every post is below the minimum, {minimum}"
        else:
            reason = "every post that it is close to leaves it out"
        advice: Json = {
            "reason": model.rules.never_offered.get(index, reason),
            "misses": [self._miss(other, index, score, other) for other, score in near],
        }
        if self._posts[index].offered is False:
            advice["remedy"] = [self._posts[index].file, "Related_offered: true"]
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
            and not self._posts[index].translates(self._posts[other])
            and other not in rules.facts.overrides.get(index, NO_OVERRIDES).excluded
        )

    def _pin(self, index: int, other: int | None) -> list[str]:
        """The file, and the line in it, that put `other`, or any post, on a post's list."""
        post, name = self._posts[index], "SLUG-OF-YOUR-CHOICE"
        if other is not None:
            pinned = self._posts[other]
            is_clear = self._directory.meant(pinned.slug, post.language) == [other]
            name = pinned.slug if is_clear else pinned.path
        names = [*post.pins, name, *["..."] * post.automatic]
        return [post.file, f"Related_posts: {', '.join(names)}"]
