"""The edits that the report offers. Each is checked with the code that a build reads it with."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ...adapter.loading import Subsite
from ...adapter.posts import MORE, names_in
from ...facts.names import A_SLIP, Directory
from ...facts.overrides import NO_OVERRIDES
from ...ranking.selection import take
from ...records import Progress
from .edits import set_metadata

WORTH_A_PIN = 0.15  # score; weaker matches are nearly all unrelated
MOST_NEW_PINS = 2  # on one post, for posts that no list has
MISSES = 3  # the nearest posts that the report shows, and so the only ones that it may pin

Nearest = Mapping[int, Sequence[tuple[int, float]]]


class Remedies:
    """Plan them all before asking for any edit: those for one file then make one line."""

    def __init__(self, subsite: Subsite, nearest: Nearest, progress: Progress) -> None:
        self._subsite, self._nearest, self._progress = subsite, nearest, progress
        self._model = subsite.pipeline.model
        self._posts = self._model.facts.posts
        self._directory = Directory(self._posts)
        self._planned: dict[int, list[str]] = {}  # each post's new Related_posts

    def is_close(self, score: float) -> bool:
        return score >= min(WORTH_A_PIN, self._model.rules.settings.min_score)

    def _right_name(self, index: int, wrong: str) -> str | None:
        """The name that a mistyped pin is nearest to, if it is near."""
        if self._directory.all_named(wrong):  # a draft's, which is no slip
            return None
        for name in self._directory.nearest(wrong, 1, cutoff=A_SLIP):
            for other in self._directory.meant(name, self._posts[index].language)[:1]:
                return self._name(index, other)
        return None

    def plan_right_name(self, index: int, wrong: str) -> str | None:
        """Replace a mistyped pin by the nearest name, and give that name, if one is near."""
        if right := self._right_name(index, wrong):
            self._planned[index] = [right if name == wrong else name for name in self._line(index)]
        return right

    def plan_a_list(self, index: int) -> bool:
        """For a post with an empty list: turn the automatic one on, or pin a close post."""
        rules, nearest = self._model.rules, self._nearest[index]
        if not self._posts[index].automatic:
            passing = [other for other, score in nearest if score >= rules.settings.min_score]
            if any(take(rules, index, [], rules.settings.max_posts, passing)):
                self._planned[index] = [*self._line(index), MORE]
                return True
            return False
        nearest = nearest[:MISSES]
        return any(
            self.is_close(score) and self._plan_pin(index, other) for other, score in nearest
        )

    def plan_a_host(self, index: int) -> int | None:
        """For a post that is on no list: the close post that is to pin it."""
        for host, score in self._nearest[index][:MISSES]:
            post = self._posts[host]
            has_room = len(self._line(host)) - post.automatic - len(post.pins) < MOST_NEW_PINS
            if self.is_close(score) and post.automatic and has_room and self._plan_pin(host, index):
                return host
        return None

    def pins_edit(self, index: int) -> dict[str, object] | None:
        line = self._planned[index]
        return self._edit(index, "related_posts", ["true"] if line == [MORE] else line)

    def offered_edit(self, index: int) -> dict[str, object] | None:
        """For a post with Related_offered: false, if some list would have it otherwise."""
        is_of_use = index in self._listed_if_offered
        return self._edit(index, "related_offered", ["true"]) if is_of_use else None

    @cached_property
    def _listed_if_offered(self) -> set[int]:
        pipeline = self._subsite.pipeline
        posts = [post._replace(offered=True) for post in pipeline.posts]
        lists = pipeline.trial(posts, pipeline.settings, self._progress).result.lists
        shown = (picks for post, picks in zip(posts, lists, strict=True) if post.published)
        return {pick.post for picks in shown for pick in picks}

    def _plan_pin(self, index: int, other: int) -> bool:
        """A pin overrides every rule, so offer none that goes against the author's own."""
        model, name = self._model, self._name(index, other)
        pinned = model.facts.overrides.get(index, NO_OVERRIDES).pinned
        if (
            not name
            or index in model.facts.past_limit
            or model.rules.objection(index, other, pinned)
        ):
            return False
        if not self._edit(index, "related_posts", [name]):
            return False
        *names, more = self._line(index)
        self._planned[index] = [*dict.fromkeys([*names, name]), more]
        return True

    def _line(self, index: int) -> list[str]:
        post = self._posts[index]
        return self._planned.get(index, [*post.pins, *[MORE] * post.automatic])

    def _name(self, index: int, other: int) -> str | None:
        """The slug, or else the path, if this post's Related_posts would take it for that post."""
        for name in (self._posts[other].slug, self._posts[other].path):
            read = names_in(name)
            is_one_name = len(read) == 1 and read != (MORE,)
            if is_one_name and self._directory.meant(read[0], self._posts[index].language) == [
                other
            ]:
                return name
        return None

    def _edit(self, index: int, key: str, names: Sequence[str]) -> dict[str, object] | None:
        file = self._posts[index].file
        path, reader = self._subsite.sources[file]
        try:
            source = path.read_text("utf-8-sig")
        except (OSError, ValueError):  # a plugin made the post, or reads another encoding
            return None
        edit = set_metadata(source, reader, key, names)
        return {"file": file, **edit._asdict()} if edit else None
