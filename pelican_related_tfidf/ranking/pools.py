"""The sets of posts within which lists are made: one for each language."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..records import Post


def with_true_default_language(posts: Sequence[Post], written: Sequence[str]) -> list[Post]:
    """On a Korean site that never set DEFAULT_LANG, `Lang: ko` means the same as Pelican's "en".

    So a language that a quarter of the unmarked posts are written in is taken for that one.
    """
    unmarked = Counter(
        language
        for post, language in zip(posts, written, strict=True)
        if post.counted and post.language == "en" and not post.has_own_language
    )
    meant = {language for language, count in unmarked.items() if 4 * count >= unmarked.total()}
    meant.discard("en")
    return [post._replace(language="en") if post.language in meant else post for post in posts]


def language_pools(posts: Sequence[Post], *, same_language: bool) -> list[list[int]]:
    pools = defaultdict(list)
    for index, post in enumerate(posts):
        pools[post.language if same_language else ""].append(index)
    return list(pools.values())
