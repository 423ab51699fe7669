"""What the report says of a post with an ignored pin, an empty list, or a place on no list."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...adapter.loading import Subsite
from ...facts.names import Directory
from ...facts.overrides import PINS_KEY
from ..links.suggestions import LinkSuggester
from ..reasons import nearest_matches, why_empty, why_not
from .duplicates import twin_files
from .edits import Json
from .remedies import MISSES, Remedies


class Adviser:
    def __init__(self, subsite: Subsite, place: Sequence[int], whole_site: Directory) -> None:
        """`place` has each post's number in the report; `whole_site` has every subsite's posts."""
        self._model, self._place = subsite.pipeline.model, place
        posts, lists = self._model.facts.posts, self._model.lists
        # A twin is to be deleted, so it gets no advice and has no part in any.
        twins = twin_files(posts)
        kept = [index for index, post in enumerate(posts) if post.published and index not in twins]
        shown = {twins.get(pick.post, pick.post) for index in kept for pick in lists[index]}
        self._empty = {index for index in kept if not lists[index]}
        unseen = [index for index in kept if posts[index].in_corpus and index not in shown]
        nearest = nearest_matches(self._model, sorted({*self._empty, *unseen}))
        self._nearest = {
            index: [(other, score) for other, score in matches if other not in twins]
            for index, matches in nearest.items()
        }
        self._remedies = remedies = Remedies(subsite, self._nearest)

        self._ignored_pins: dict[int, list[str]] = defaultdict(list)
        self._mended: set[int] = set()
        self._mend_pins({posts[index].path: index for index in kept}, whole_site)
        self._given_a_list = set(filter(remedies.plan_a_list, sorted(self._empty)))
        # The best comes first, and so is the last to be put in.
        self._links = {
            each.anchor.target: each
            for each in reversed(LinkSuggester(subsite).suggest(kept, unseen))
        }
        self._hosts = {index: remedies.plan_a_host(index) for index in unseen}

    def _mend_pins(self, index_of: Mapping[str, int], whole_site: Directory) -> None:
        facts = self._model.facts
        # Twins have one path, so a problem may come twice, or be only the other file's.
        for path, message, key, missing in dict.fromkeys(facts.problems):
            index = index_of.get(path)
            if index is None or key != PINS_KEY or missing not in (None, *facts.posts[index].pins):
                continue
            # A pin to a draft, or to a post of another subsite, has its use.
            if missing and not whole_site.all_named(missing):
                self._mended.add(index)
                if right := self._remedies.plan_without(index, missing):
                    message += f" The nearest name is {right!r}"
            self._ignored_pins[index].append("its pin " + message.removesuffix("."))

    def advise(self, index: int) -> Json:
        """Under the keys "empty", "unseen" and "ignored", as each applies."""
        advice: Json = {}
        ignored = "; ".join(self._ignored_pins[index])
        if index in self._empty:
            reason, edit = why_empty(self._model, index, self._nearest[index]), None
            if index in self._given_a_list:  # one line mends both, so one box tells of both
                is_cause = ignored and not self._model.facts.posts[index].automatic
                reason = ignored if is_cause else "; ".join(filter(None, [reason, ignored]))
                edit = self._remedies.edit(index)
            advice["empty"] = self._box(index, reason, edit, of_its_list=True)
        if ignored and index not in self._given_a_list:
            edit = self._remedies.edit(index) if index in self._mended else None
            advice["ignored"] = {"reason": ignored, "misses": [], "remedy": edit}
        if index in self._hosts:
            advice["unseen"] = self._why_unseen(index)
        return advice

    def _why_unseen(self, index: int) -> Json:
        rules, host = self._model.rules, self._hosts[index]
        minimum = rules.settings.min_score
        if any(score >= minimum for _, score in self._nearest[index]):
            reason = "every post that it is close to leaves it out"
        else:
            reason = f"its score with every post is below the minimum, {minimum}"
        edit = None if host is None else self._remedies.edit(host)
        box = self._box(index, rules.never_offered.get(index, reason), edit, of_its_list=False)
        if link := self._links.get(index):
            anchor = link.anchor
            sentence = [
                anchor.sentence[: anchor.start],
                anchor.phrase,
                anchor.sentence[anchor.end :],
            ]
            where = {"post": self._place[anchor.post], "line": link.line, "sentence": sentence}
            box |= {"link": where | {"phrase": link.phrase, "text": link.link}, "isAlone": False}
        return box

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
