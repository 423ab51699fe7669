"""The author's own links between posts."""

from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array, eye_array

from ...vectors.arrays import Flags, Floats, find, unit_rows
from ..candidates import Pairs, cosines
from ..links import Link
from . import Evidence

DIRECT_WEIGHT = 1.0
COMMON_WEIGHT = 1.0
MOST_LINKS = 100  # a post with more is an index, and says nothing of those on it


def linking(links: Iterable[Link], counted: Flags) -> list[Evidence]:
    """`links` lead to counted posts only."""
    size, ends = len(counted), np.array([link[:2] for link in links], np.int64).reshape(-1, 2)
    ends = np.vstack([ends, ends[counted[ends[:, 0]], ::-1]])  # both ways, unless from a draft
    linked = np.unique(ends[:, 0] * size + ends[:, 1])
    posts, others = np.divmod(linked, size)
    degrees = np.bincount(posts, minlength=size)
    is_telling = (degrees[posts] <= MOST_LINKS) & (degrees[others] <= MOST_LINKS)
    graph = csr_array((is_telling.astype(float), (posts, others)), (size, size))
    graph.eliminate_zeros()
    circles = unit_rows(graph + eye_array(size, format="csr"))

    def direct(pairs: Pairs) -> Floats:
        return (find(linked, pairs.posts * size + pairs.others) >= 0).astype(float)

    def common(pairs: Pairs) -> Floats:
        measured = np.zeros(len(pairs.posts))
        both = np.flatnonzero(degrees[pairs.posts] * degrees[pairs.others])
        measured[both] = cosines(circles, pairs.posts[both], pairs.others[both])
        return measured

    found = [
        Evidence(DIRECT_WEIGHT, direct, "One links to the other"),
        Evidence(COMMON_WEIGHT, common, "Their links to and from posts overlap"),
    ]
    return found if len(linked) else []
