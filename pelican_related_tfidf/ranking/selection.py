"""Which posts a post may be offered, and the list that it gets."""

import re
from collections.abc import Collection, Mapping, Sequence
from fnmatch import translate
from glob import escape

import numpy as np

from ..records import Post
from ..settings import Settings
from ..vectors.arrays import Floats, Ints
from .candidates import Pairs, Search
from .overrides import Overrides, canonical
from .pools import language_pools
from .scores import Scorer

SPARE_CANDIDATES = 10


class Rules:
    def __init__(
        self,
        posts: Sequence[Post],
        overrides: Mapping[int, Overrides],
        unread: Collection[int],
        settings: Settings,
    ) -> None:
        self._posts, self._overrides, self._settings = posts, overrides, settings
        # A folder's name stands for all that it holds, and "[Python]" may be meant literally.
        globs = [form for glob in map(canonical, settings.exclude) for form in (glob, escape(glob))]
        pattern = "|".join(translate(glob + below) for glob in globs for below in ("", "/*"))
        self.never_offered = dict.fromkeys(unread, "it is past a limit of size or nesting")
        for index, post in enumerate(posts):
            if not post.published:
                self.never_offered[index] = "it is not published (a draft, hidden or not written)"
            elif pattern and re.match(pattern, canonical(post.path)):
                self.never_offered[index] = "it is excluded by RELATED_TFIDF_EXCLUDE"

    def objection(self, index: int, other: int, listed: Collection[int]) -> str | None:
        """Why `other` may not join the posts already `listed`, whatever its score."""
        post, candidate, settings = self._posts[index], self._posts[other], self._settings
        if other == index:
            return "it is the same post"
        if other in self.never_offered:
            return self.never_offered[other]
        if candidate.translates(post):
            return "it is a translation of this post"
        if settings.same_language and candidate.language != post.language:
            return f"it is in another language ({candidate.language}, not {post.language})"
        if settings.skip_same_category and post.category and candidate.category == post.category:
            return "it is in the same category, and RELATED_POSTS_SKIP_SAME_CATEGORY is set"
        if index in self._overrides and other in self._overrides[index].excluded:
            return "it is excluded by this post's Related_exclude"
        for taken in listed:
            if self._posts[taken].translation_group == candidate.translation_group and (
                taken == other or candidate.translates(self._posts[taken])
            ):
                return "it, or a translation of it, is on the list already"
        return None

    def choose(self, scorer: Scorer) -> list[dict[int, float]]:
        """Each post's list: the posts on it, in order, and their scores."""
        posts, settings, groups = self._posts, self._settings, self._groups()
        lists: list[dict[int, float]] = [{} for _ in posts]
        pins = [(n, other) for n, own in self._overrides.items() for other in own.pinned]
        scores = scorer.scores(*np.array(pins, int).reshape(-1, 2).T).tolist()
        for (index, other), score in zip(pins, scores, strict=True):
            lists[index][other] = score

        def allowed(pairs: Pairs) -> Floats:
            return np.where(groups[pairs.posts] != groups[pairs.others], scorer.adjust(pairs), 0)

        for pool in language_pools(posts, same_language=settings.same_language):
            offered = np.array([n for n in pool if n not in self.never_offered], int)
            search = Search(scorer.vectors, offered)
            asking = np.array([n for n in pool if posts[n].automatic], int)
            depth = min(settings.max_posts, len(offered)) + SPARE_CANDIDATES
            while len(asking):  # again and deeper for a post whose candidates met objections
                found = search.nearest(asking, depth, settings.min_score, allowed)
                for n, other, score in zip(*(array.tolist() for array in found), strict=True):
                    has_room = len(lists[n]) < settings.max_posts and score >= settings.min_score
                    if has_room and not self.objection(n, other, lists[n]):
                        lists[n][other] = score
                cut_short = np.flatnonzero(np.bincount(found.posts) == depth)
                asking = cut_short[[len(lists[n]) < settings.max_posts for n in cut_short]]
                depth *= 4
        return lists

    def _groups(self) -> Ints:
        """The same number for posts that skip one another; too many to leave to `objection`."""
        first: dict[str, int] = {}
        skip = self._settings.skip_same_category
        return np.array(
            [
                first.setdefault(post.category, index) if skip and post.category else index
                for index, post in enumerate(self._posts)
            ]
        )
