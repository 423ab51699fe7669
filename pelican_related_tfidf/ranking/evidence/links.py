"""The author's own links between posts."""

import numpy as np
from scipy.sparse import csr_array

from ...facts.links import linked_pairs
from ...facts.site import Facts
from ...vectors.matrices import Floats, Ints
from . import Evidence

WEIGHT = 1.0
MOST_LINKS = 100  # a post that links to more is an index, and says nothing of those on it


def direct_link(facts: Facts) -> Evidence:
    linked = linked_pairs(facts.links, MOST_LINKS)
    size = len(facts.posts)
    rows, columns = np.array(list(linked), int).reshape(-1, 2).T
    is_linked = csr_array((np.ones(len(linked)), (rows, columns)), (size, size))

    def measure(posts: Ints, others: Ints) -> Floats:
        measured: Floats = is_linked[posts, others]
        return measured

    return Evidence(WEIGHT, measure, "One links to the other")
