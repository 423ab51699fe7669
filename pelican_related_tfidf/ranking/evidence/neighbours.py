"""Posts on one subject have the same other posts near them; a chance match has not."""

import numpy as np
from scipy.sparse import csr_array, eye_array

from ...vectors.arrays import Floats, by_entry, find, is_largest, unit_rows, where
from ..candidates import Pairs, cosines
from . import Evidence

WEIGHT = 1.1
NEIGHBOURS = 10
OWN_WEIGHT = 0.25  # a post is among its own neighbours, as if with this cosine


def neighbours(shortlist: Pairs, size: int) -> Evidence:
    """Measured for the pairs of the shortlist, and 0 for any other."""
    near = csr_array((shortlist.cosines, (shortlist.posts, shortlist.others)), (size, size))
    itself = OWN_WEIGHT * eye_array(size, format="csr")
    circles = unit_rows(where(near, is_largest(near, NEIGHBOURS)) + itself)
    posts = by_entry(near, np.arange(size))
    agreement = np.append(cosines(circles, posts, near.indices), 0)
    cells = posts * size + near.indices

    def measure(pairs: Pairs) -> Floats:
        return agreement[find(cells, pairs.posts * size + pairs.others)]

    return Evidence(WEIGHT, measure, "Their other nearest posts agree")
