"""The author's own links between posts."""

from collections import Counter

import numpy as np
from scipy.sparse import csr_array

from ...facts.site import Facts
from ...vectors.matrices import Floats, Ints
from . import Evidence

WEIGHT = 1.0
MOST_LINKS = 100  # a post that links to more is an index, and says nothing of those on it


def direct_link(facts: Facts) -> Evidence:
    links = {(link.post, link.other) for link in facts.links}
    outgoing = Counter(post for post, _ in links)
    linked = {(post, other) for post, other in links if outgoing[post] <= MOST_LINKS}
    linked |= {(other, post) for post, other in linked}

    size = len(facts.posts)
    rows, columns = np.array(list(linked), int).reshape(-1, 2).T
    is_linked = csr_array((np.ones(len(linked)), (rows, columns)), (size, size))

    def measure(posts: Ints, others: Ints) -> Floats:
        measured: Floats = is_linked[posts, others]
        return measured

    return Evidence(WEIGHT, measure, "One links to the other")
