"""What the report says of a post with an ignored pin, an empty list, or a place on no list."""

from collections import defaultdict
from collections.abc import Sequence

from ...adapter.loading import Subsite
from ...records import Progress
from ..reasons import nearest_matches, why_empty, why_not
from .remedies import MISSES, Remedies

Json = dict[str, object]


class Adviser:
    def __init__(self, subsite: Subsite, place: Sequence[int], progress: Progress) -> None:
        """`place` has each post's number in the report."""
        self._model, self._place = subsite.pipeline.model, place
        posts, lists = self._model.facts.posts, self._model.lists
        published = [index for index, post in enumerate(posts) if post.published]
        shown = {pick.post for index in published for pick in lists[index]}
        self._empty = {index for index in published if not lists[index]}
        self._unseen = {index for index in published if posts[index].counted} - shown
        self._nearest = nearest_matches(self._model, sorted(self._empty | self._unseen))
        self._remedies = remedies = Remedies(subsite, self._nearest, progress)

        self._ignored_pins = defaultdict(list)
        self._has_new_line = set()
        index_of = {posts[index].path: index for index in published}
        for path, message, wrong in self._model.facts.problems:
            if path in index_of and message.startswith("Related_posts: "):
                index, words = index_of[path], "its pin " + message.removeprefix("Related_posts: ")
                if wrong and (right := remedies.plan_right_name(index, wrong)):
                    words += f" The nearest name is {right!r}"
                    self._has_new_line.add(index)
                self._ignored_pins[index].append(words.removesuffix("."))
        self._has_new_line.update(
            filter(remedies.plan_a_list, sorted(self._empty - self._has_new_line))
        )
        self._hosts = {index: remedies.plan_a_host(index) for index in sorted(self._unseen)}

    def advise(self, index: int) -> Json:
        """Under the keys "empty", "unseen" and "ignored", as each applies."""
        advice: Json = {}
        edit = self._remedies.pins_edit(index) if index in self._has_new_line else None
        ignored = "; ".join(self._ignored_pins[index])
        if index in self._empty:
            is_cause = ignored and not self._model.facts.posts[index].automatic
            reason = why_empty(self._model, index, self._nearest[index])
            reason = ignored if is_cause else "; ".join(filter(None, [reason, ignored]))
            advice["empty"] = self._box(index, reason, edit, of_its_list=True)
        elif ignored:
            advice["ignored"] = {"reason": ignored, "misses": [], "remedy": edit}
        if index in self._unseen:
            advice["unseen"] = self._why_unseen(index)
        return advice

    def _why_unseen(self, index: int) -> Json:
        rules, host = self._model.rules, self._hosts[index]
        minimum = rules.settings.min_score
        if any(score >= minimum for _, score in self._nearest[index]):
            reason = "every post that it is close to leaves it out"
        else:
            reason = f"its score with every post is below the minimum, {minimum}"
        if rules.facts.posts[index].offered is False:
            edit = self._remedies.offered_edit(index)
        else:
            edit = None if host is None else self._remedies.pins_edit(host)
        return self._box(index, rules.never_offered.get(index, reason), edit, of_its_list=False)

    def _box(self, index: int, reason: str, edit: Json | None, *, of_its_list: bool) -> Json:
        """The misses are posts that are not on its list, or else posts whose lists it is not on."""
        model = self._model
        misses: list[list[object]] = []
        for other, score in self._nearest[index]:
            if self._remedies.is_close(score) and len(misses) < MISSES:
                owner, absent = (index, other) if of_its_list else (other, index)
                why = why_not(model, owner, absent, score, model.lists[owner])
                misses.append([self._place[other], score, why])
        is_alone = not (misses or edit or index in model.facts.past_limit)
        return {"reason": reason, "misses": misses, "remedy": edit, "isAlone": is_alone}
