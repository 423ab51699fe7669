"""Which language each post counts as, and so which posts it meets."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..records import Post


def with_true_languages(posts: Sequence[Post], written_in: Sequence[str]) -> list[Post]:
    """On a site that never set DEFAULT_LANG, Pelican calls every post with no `Lang` English.

    Those posts get the language that most of them are written in. If a quarter of them are in
    another, the site mixes the two, and a post marked with that one joins them.
    """
    votes = Counter(
        language
        for post, language in zip(posts, written_in, strict=True)
        if post.in_corpus and post.is_unmarked
    )
    default = max(["en", *sorted(votes)], key=votes.__getitem__)
    mixed = {each for each, count in votes.items() if count > 1 and 4 * count >= votes.total()}
    return [
        post._replace(language=default) if post.is_unmarked or post.language in mixed else post
        for post in posts
    ]


def language_pools(posts: Sequence[Post], *, same_language: bool) -> list[list[int]]:
    """The sets of posts within which lists are made."""
    pools = defaultdict(list)
    for index, post in enumerate(posts):
        pools[post.language if same_language else ""].append(index)
    return list(pools.values())
