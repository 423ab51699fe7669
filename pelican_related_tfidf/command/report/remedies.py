"""Plans each post's new Related_posts. No plan takes anything off any list."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...adapter.loading import Subsite
from ...adapter.metadata import MORE, names_in
from ...facts.names import Directory
from .edits import Json, metadata_edit

WORTH_A_PIN = 0.15  # score; weaker matches are nearly all unrelated
MOST_NEW_PINS = 2  # on one post, since pins stand above its better matches
MISSES = 3  # the nearest posts that the report shows, and so the only ones that it may pin

Nearest = Mapping[int, Sequence[tuple[int, float]]]


class Remedies:
    """Plan them all before asking for any edit: those for one file then make one line."""

    def __init__(self, subsite: Subsite, nearest: Nearest) -> None:
        self._subsite, self._nearest = subsite, nearest
        self._model = subsite.pipeline.model
        self._posts = self._model.facts.posts
        self._directory = Directory(self._posts)
        self._lines = [[*post.pins, *[MORE] * post.automatic] for post in self._posts]
        self._new_pins: dict[int, set[int]] = defaultdict(set)

    def is_close(self, score: float) -> bool:
        return score >= min(WORTH_A_PIN, self._model.rules.settings.min_score)

    def plan_without(self, index: int, wrong: str) -> str | None:
        """Take out a pin that names no post. Gives the name in its place, if it was a typo."""
        right = None
        corrected = self._directory.corrected(wrong)
        meant = self._directory.meant(corrected, self._posts[index].language) if corrected else []
        if len(meant) == 1:
            (score,) = self._model.scorer.score_pairs([(index, meant[0])])
            right = self._admit(index, meant[0], score)
        names = (right if name == wrong else name for name in self._lines[index])
        # An empty line would turn the list off.
        self._lines[index] = list(dict.fromkeys(filter(None, names))) or [MORE]
        return right

    def plan_a_list(self, index: int) -> bool:
        """For a post with an empty list: turn the automatic one on, or pin a close post."""
        rules, nearest, line = self._model.rules, self._nearest[index], self._lines[index]
        if self._new_pins[index]:
            return True
        if self._posts[index].automatic:
            return any(self._plan_pin(index, other, score) for other, score in nearest[:MISSES])
        passing = (other for other, score in nearest if score >= rules.settings.min_score)
        if rules.settings.max_posts and any(not rules.objection(index, n, ()) for n in passing):
            line += [] if MORE in line else [MORE]
            return True
        return False

    def plan_a_host(self, index: int) -> int | None:
        """For a post that is on no list: the close post that is to pin it."""
        for host, score in self._nearest[index][:MISSES]:
            offered = self._model.rules.offered_instead.get(host, host)
            is_copy = self._posts[offered].path != self._posts[host].path  # twins have one path
            has_enough = len(self._new_pins[host] - {index}) >= MOST_NEW_PINS
            may_host = self._posts[host].automatic and not is_copy and not has_enough
            if may_host and self._plan_pin(host, index, score):
                return host
        return None

    def edit(self, index: int) -> Json | None:
        line = self._lines[index]
        names = ["true"] if line == [MORE] else line
        return metadata_edit(self._subsite, self._posts[index].file, "related_posts", names)

    def _plan_pin(self, index: int, other: int, score: float) -> bool:
        name, line = self._admit(index, other, score), self._lines[index]
        if name and name not in line:
            line.insert(line.index(MORE), name)
        return bool(name)

    def _admit(self, index: int, other: int, score: float) -> str | None:
        """Keep a place for a pin, and give its name, if it does no harm.

        A pin overrides every rule, so none may go against the author's own.
        """
        model, name = self._model, self._name(index, other)
        listed = {pick.post for pick in model.lists[index]} | self._new_pins[index]
        if (
            not (name and self.is_close(score) and self.edit(index))
            or index in model.facts.past_limit
            or model.rules.objection(index, other, listed - {other})
            or self._displaces(index, other, listed)
        ):
            return None
        self._new_pins[index].add(other)
        return name

    def _displaces(self, index: int, other: int, listed: set[int]) -> bool:
        model = self._model
        if not self._posts[index].automatic:
            return False
        # A pinned part does not count towards its series' limit, so it may let another part in.
        if other in listed and other not in model.facts.series_of:
            return False
        is_filled = any(pick.filled for pick in model.lists[index])
        is_full = len(listed) >= model.rules.settings.max_posts
        return other not in self._new_pins[index] and (is_filled or is_full)

    def _name(self, index: int, other: int) -> str | None:
        """The slug, or else the path, if this post's Related_posts would take it for that post."""
        language = self._posts[index].language
        for name in (self._posts[other].slug, self._posts[other].path):
            read = names_in(name)
            is_one_name = len(read) == 1 and read != (MORE,)
            if is_one_name and self._directory.meant(read[0], language) == [other]:
                return name
        return None
