"""Posts on one subject have the same other posts near them; a chance match has not."""

from functools import partial

from scipy.sparse import csr_array, eye_array

from ...vectors.matrices import dot_products, top_k, unit_rows
from . import Evidence

WEIGHT = 1.25
NEIGHBOURS = 10
SELF_WEIGHT = 0.25  # a post is among its own neighbours, as if with this cosine


def common_neighbours(shortlists: csr_array) -> Evidence:
    """`shortlists` has a row for each post, with the cosines of its nearest posts."""
    nearest = top_k(shortlists, NEIGHBOURS)
    neighbourhoods = unit_rows(nearest + SELF_WEIGHT * eye_array(nearest.shape[0], format="csr"))
    measure = partial(dot_products, neighbourhoods)
    return Evidence(WEIGHT, measure, "Their other nearest posts agree")
