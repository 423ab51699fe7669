"""Which posts a post may be offered, whatever their score."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from ..records import Post
from ..settings import Settings
from ..vectors.arrays import Flags, Ints
from .candidates import Pairs
from .exclusions import excluded
from .overrides import Overrides


class Rules:
    def __init__(
        self,
        posts: Sequence[Post],
        overrides: Mapping[int, Overrides],
        unread: Collection[int],
        originals: Ints,
        settings: Settings,
    ) -> None:
        self.posts, self.overrides, self.settings = posts, overrides, settings
        self.originals: list[int] = originals.tolist()
        self._copies, self._translations = defaultdict(list), defaultdict(list)
        for index, post in enumerate(posts):
            self._copies[self.originals[index]].append(index)
            self._translations[post.translation_group].append(index)
        self._unwanted = {index: set(own.excluded) for index, own in overrides.items()}
        self._categories = np.unique([post.category for post in posts], return_inverse=True)[1]
        self._skips = np.array([bool(p.category) and settings.skip_same_category for p in posts])

        self.exclusions = excluded(posts, settings.exclude, settings.content_folder)
        self.never_offered = dict.fromkeys(unread, "it is past a limit of size or nesting")
        for entry, indices in self.exclusions.items():
            reason = f"it is excluded by {entry!r} in RELATED_TFIDF_EXCLUDE"
            self.never_offered |= dict.fromkeys(indices, reason)
        stand_ins: dict[tuple[int, str], int] = {}
        for index, post in reversed(list(enumerate(posts))):
            if not post.published:
                self.never_offered[index] = "it is not published (a draft, hidden or not written)"
            elif not post.counted:
                self.never_offered[index] = "it is a page, and RELATED_TFIDF_OFFER_PAGES is not set"
            elif post.offered is False:
                self.never_offered[index] = "it has Related_offered: false"
            elif index not in self.never_offered:
                other = stand_ins.setdefault((self.originals[index], post.language), index)
                if other != index:
                    self.never_offered[index] = f"it is a copy of {posts[other].path}"

    def may_pair(self, pairs: Pairs) -> Flags:
        """The one objection that may apply to most of a site, for a search to rule out at once."""
        is_same = self._categories[pairs.posts] == self._categories[pairs.others]
        allowed: Flags = ~(is_same & self._skips[pairs.posts])
        return allowed

    def objection(self, index: int, other: int, listed: Collection[int]) -> str | None:
        """Why `other` may not join the posts already `listed`, whatever its score."""
        post, candidate, settings = self.posts[index], self.posts[other], self.settings
        if other == index:
            return "it is the same post"
        if candidate.translates(post):
            return "it is a translation of this post"
        if self.originals[other] == self.originals[index]:
            return "it is a copy of this post"
        if other in self.never_offered:
            return self.never_offered[other]
        if settings.same_language and candidate.language != post.language:
            return f"it is in another language ({candidate.language}, not {post.language})"
        if settings.skip_same_category and post.category and candidate.category == post.category:
            return "it is in the same category, and RELATED_POSTS_SKIP_SAME_CATEGORY is set"
        if other in self._unwanted.get(index, ()):
            return "it is excluded by this post's Related_exclude"
        for copy in self._copies[self.originals[other]]:
            if copy in listed:
                return "it, or a copy of it, is on the list already"
        for version in self._translations[candidate.translation_group]:
            if version in listed and candidate.translates(self.posts[version]):
                return "a translation of it is on the list already"
        return None
