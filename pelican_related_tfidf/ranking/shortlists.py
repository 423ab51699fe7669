"""The first search: each post's nearest posts of the corpus, in its language. It heeds no rule."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack

from ..facts.languages import language_pools
from ..records import Post
from ..settings import Settings
from ..vectors.matrices import entry_rows
from ..vectors.search import Search

SHORTLIST = 20  # posts, or twice the longest list if that is more


class Pool(NamedTuple):
    """Posts that may be offered to each other."""

    posts: list[int]
    search: Search


class Shortlists(NamedTuple):
    cosines: csr_array  # a row and a column for each post
    length: int
    pools: list[Pool]

    def is_full(self, post: int) -> bool:
        """If not, it has every post that shares a term with this one."""
        return bool(self.cosines.indptr[post + 1] - self.cosines.indptr[post] == self.length)

    def pairs_from(self, least: float) -> list[tuple[int, int]]:
        """The pairs with this cosine or a higher one."""
        is_close = self.cosines.data >= least
        posts, others = entry_rows(self.cosines)[is_close], self.cosines.indices[is_close]
        return list(zip(posts.tolist(), others.tolist(), strict=True))


def find_shortlists(posts: list[Post], vectors: csr_array, settings: Settings) -> Shortlists:
    # A list that can hold every post never fills, and so goes through all its matches anyway.
    length = (
        SHORTLIST if settings.max_posts >= len(posts) else max(SHORTLIST, 2 * settings.max_posts)
    )
    pools = [
        Pool(members, Search(vectors, [index for index in members if posts[index].in_corpus]))
        for members in language_pools(posts, same_language=settings.same_language)
    ]
    by_pool = vstack([pool.search.nearest(pool.posts, length) for pool in pools], "csr")
    row_of_post = np.argsort([index for pool in pools for index in pool.posts])
    return Shortlists(by_pool[row_of_post], length, pools)
