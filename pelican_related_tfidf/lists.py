"""Which posts a post may be offered, and the list that it gets."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import translate
from glob import escape

import numpy as np

from .arrays import Ints, Matrix
from .names import NO_WISHES, Wishes, canonical
from .records import Post
from .search import Neighbours, Search, cosines_with
from .settings import Settings


def language_pools(posts: Sequence[Post], *, same_language: bool) -> list[list[int]]:
    """The sets of posts within which lists are made."""
    pools = defaultdict(list)
    for number, post in enumerate(posts):
        pools[post.language if same_language else ""].append(number)
    return list(pools.values())


class Rules:
    def __init__(
        self,
        posts: Sequence[Post],
        wishes: Mapping[int, Wishes],
        unread: Collection[int],
        settings: Settings,
    ) -> None:
        self._posts, self._wishes, self._settings = posts, wishes, settings
        # A folder's name stands for all that it holds, and "[Python]" may be meant literally.
        globs = [form for glob in map(canonical, settings.exclude) for form in (glob, escape(glob))]
        pattern = "|".join(translate(glob + below) for glob in globs for below in ("", "/*"))
        self.never_offered = dict.fromkeys(unread, "it is past a limit of size or nesting")
        for number, post in enumerate(posts):
            if not post.published:
                self.never_offered[number] = "it is not published (a draft, hidden or not written)"
            elif pattern and re.match(pattern, canonical(post.path)):
                self.never_offered[number] = "it is excluded by RELATED_TFIDF_EXCLUDE"

    def objection(self, number: int, other: int, listed: Collection[int]) -> str | None:
        """Why `other` may not join the posts already `listed`, whatever its score."""
        post, candidate, settings = self._posts[number], self._posts[other], self._settings
        if other == number:
            return "it is the same post"
        if other in self.never_offered:
            return self.never_offered[other]
        if candidate.translates(post):
            return "it is a translation of this post"
        if settings.same_language and candidate.language != post.language:
            return f"it is in another language ({candidate.language}, not {post.language})"
        if settings.skip_same_category and post.category and candidate.category == post.category:
            return "it is in the same category, and RELATED_POSTS_SKIP_SAME_CATEGORY is set"
        if number in self._wishes and other in self._wishes[number].excluded:
            return "it is excluded by this post's Related_exclude"
        for taken in listed:
            if self._posts[taken].work == candidate.work and (
                taken == other or candidate.translates(self._posts[taken])
            ):
                return "it, or a translation of it, is on the list already"
        return None

    def choose(self, vectors: Matrix) -> list[dict[int, float]]:
        """Each post's list: the posts on it, in order, and their scores."""
        lists = [self._pins(vectors, number) for number in range(len(self._posts))]
        for number, (others, scores) in self._candidates(vectors):
            listed = lists[number]
            for other, score in zip(others, scores, strict=True):
                if len(listed) >= self._settings.max_posts:
                    break
                if not self.objection(number, other, listed):
                    listed[other] = score
        return lists

    def _pins(self, vectors: Matrix, number: int) -> dict[int, float]:
        pinned = self._wishes.get(number, NO_WISHES).pinned
        if not pinned:
            return {}
        scores = cosines_with(vectors, number, np.array(pinned))
        return dict(zip(pinned, scores.tolist(), strict=True))

    def _candidates(self, vectors: Matrix) -> Iterator[tuple[int, Neighbours]]:
        """Enough neighbours of each post to fill its list after every objection."""
        posts, settings = self._posts, self._settings
        groups = self._groups()
        for members in language_pools(posts, same_language=settings.same_language):
            offered = [n for n in members if n not in self.never_offered]
            asking = [n for n in members if posts[n].automatic]
            # One work can take a place in each edition, and the post's own work is among them.
            editions = len({posts[n].edition for n in offered})
            wanted = min(settings.max_posts, len(offered)) + 1
            depths = [
                wanted * editions + len(self._wishes.get(n, NO_WISHES).excluded) for n in asking
            ]
            search = Search(vectors, np.array(offered, int), groups, settings.min_score)
            found = search.nearest(np.array(asking, int), np.array(depths, int))
            yield from zip(asking, found, strict=True)

    def _groups(self) -> Ints:
        """The same number for posts that skip one another; too many to leave to `objection`."""
        first: dict[str, int] = {}
        skip = self._settings.skip_same_category
        return np.array(
            [
                first.setdefault(post.category, number) if skip and post.category else number
                for number, post in enumerate(self._posts)
            ]
        )
