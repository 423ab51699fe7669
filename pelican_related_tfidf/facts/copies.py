"""Which posts are copies, or revised versions, of one another."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from ..analysis.records import Analysis
from ..records import Post
from .site import Facts

NEAR_COPY = 0.9  # cosine
DISTINCTIVE_TOKENS = 20  # posts share a shorter text by chance, so their titles must agree too
NEAR_COPY_TOKENS = 40  # with fewer, two posts can be nearly the same and still differ
PHOTO_POST_TOKENS = 150  # with fewer, other pictures make another post


class Copies(NamedTuple):
    originals: list[int]  # for each post, the oldest of it, its copies and its versions
    text_dates: list[float]  # for each post, the timestamp of the first with its very text


def text_key(post: Post, analysis: Analysis) -> tuple[str, str]:
    """The same for exact copies."""
    if not analysis.fingerprint:
        return "", post.file
    return analysis.fingerprint, "" if _has_tokens(analysis, DISTINCTIVE_TOKENS) else post.title


def find_copies(
    facts: Facts, analyses: Sequence[Analysis], alike: Iterable[tuple[int, int]]
) -> Copies:
    """`alike` has the pairs with a cosine of NEAR_COPY or more."""
    posts = facts.posts
    groups = [[index] for index in range(len(posts))]

    def unite(one: int, other: int) -> None:
        if groups[one] is not groups[other]:
            small, large = sorted([groups[one], groups[other]], key=len)
            large += small
            for index in small:
                groups[index] = large

    first_with: dict[tuple[str, str], int] = {}
    for index, post in enumerate(posts):
        if post.in_corpus:
            unite(index, first_with.setdefault(text_key(post, analyses[index]), index))
    text_dates = [posts[index].timestamp for index in _oldest(groups)]
    for one, other in alike:
        # Parts of a series may differ in little more than a number.
        are_parts = facts.are_of_one_series(one, other)
        if posts[one].in_corpus and not are_parts and _are_long(analyses[one], analyses[other]):
            unite(one, other)
    return Copies(_oldest(groups), text_dates)


def _oldest(groups: list[list[int]]) -> list[int]:
    # A group is known by its first member, and its highest index is its oldest post.
    oldest = {index: max(group) for index, group in enumerate(groups) if group[0] == index}
    return [oldest[group[0]] for group in groups]


def _are_long(one: Analysis, other: Analysis) -> bool:
    least = NEAR_COPY_TOKENS if one.pictures == other.pictures else PHOTO_POST_TOKENS
    return _has_tokens(one, least) and _has_tokens(other, least)


def _has_tokens(analysis: Analysis, least: int) -> bool:
    """Whether its text, without the title and tags, is so long."""
    fields = analysis.sentences
    text = chain(fields.summary, fields.headings, fields.body, fields.code)
    return any(total >= least for total in accumulate(sentence.length for sentence in text))
