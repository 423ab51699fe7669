"""Which posts a post may be offered, whatever their score."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence

from ..facts.copies import Copies
from ..facts.names import is_decomposed_twin
from ..facts.site import Facts
from ..settings import Settings


class Rules:
    def __init__(self, facts: Facts, copies: Copies, settings: Settings) -> None:
        self.facts, self.settings = facts, settings
        self.originals, self._text_dates = copies
        posts = facts.posts
        self._copies = _groups(self.originals)
        self._translations = {
            index: {other for other in others if posts[other].translates(posts[index])}
            for index, others in _groups([post.translation_group for post in posts]).items()
        }
        self._unwanted = {index: set(each.excluded) for index, each in facts.overrides.items()}
        links = facts.links if "linked" in settings.skip else ()
        self._linked = {(link.post, link.other) for link in links}

        self.never_offered = dict(facts.past_limit)  # with the reason for each
        for entry, indices in facts.exclusions.items():
            reason = f"it is excluded by {entry!r} in RELATED_TFIDF_EXCLUDE"
            self.never_offered |= dict.fromkeys(indices, reason)
        self.offered_instead: dict[int, int] = {}  # for each copy
        stand_ins: dict[tuple[int, str], int] = {}
        files = {post.file for post in posts}

        def precedence(index: int) -> tuple[bool, float, int]:
            """The latest version stands for all, and of its exact copies the oldest."""
            return is_decomposed_twin(posts[index], files), -self._text_dates[index], -index

        for index in sorted(range(len(posts)), key=precedence):
            post = posts[index]
            if not post.published:
                self.never_offered[index] = "it is not published (a draft, hidden or not written)"
            elif not post.in_corpus:
                self.never_offered[index] = "it is a page, and RELATED_TFIDF_OFFER_PAGES is not set"
            elif post.offered is False:
                self.never_offered[index] = "it has Related_offered: false"
            elif index not in self.never_offered:
                other = stand_ins.setdefault((self.originals[index], post.language), index)
                if other != index:
                    self.offered_instead[index] = other
                    kind = "an earlier version" if self._revises(other, index) else "a copy"
                    self.never_offered[index] = f"it is {kind} of {posts[other].path}"

    def _revises(self, index: int, copy: int) -> bool:
        return self._text_dates[index] > self._text_dates[copy]

    def objection(self, index: int, other: int, listed: Collection[int]) -> str | None:
        """Why `other` may not join the posts already `listed`, whatever its score."""
        post, candidate, settings = self.facts.posts[index], self.facts.posts[other], self.settings
        if other == index:
            return "it is the same post"
        if other in self._translations.get(index, ()):
            return "it is a translation of this post"
        if self.originals[other] == self.originals[index] and not self._revises(other, index):
            kind = "an earlier version" if self._revises(index, other) else "a copy"
            return f"it is {kind} of this post"
        if other in self.never_offered:
            return self.never_offered[other]
        if settings.same_language and candidate.language != post.language:
            return f"it is in another language ({candidate.language}, not {post.language})"
        if settings.skip_same_category and post.category and candidate.category == post.category:
            return "it is in the same category, and RELATED_POSTS_SKIP_SAME_CATEGORY is set"
        if other in self._unwanted.get(index, ()):
            return "it is excluded by this post's Related_exclude"
        if (index, other) in self._linked:
            return 'this post links to it, and RELATED_TFIDF_SKIP has "linked"'
        if "series" in settings.skip and self.facts.are_of_one_series(index, other):
            return 'it is in this post\'s series, and RELATED_TFIDF_SKIP has "series"'
        if other in listed or (
            other in self._copies and not self._copies[other].isdisjoint(listed)
        ):
            return "it, or a copy of it, is on the list already"
        if other in self._translations and not self._translations[other].isdisjoint(listed):
            return "a translation of it is on the list already"
        return None


def _groups(keys: Sequence[Hashable]) -> dict[int, set[int]]:
    """For each post whose key another has too, all that have it."""
    by_key = defaultdict(set)
    for index, key in enumerate(keys):
        by_key[key].add(index)
    return {index: group for group in by_key.values() if len(group) > 1 for index in group}
