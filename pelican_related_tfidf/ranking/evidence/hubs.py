"""A long or general post is somewhat like every other, and would be on every list."""

import numpy as np
from scipy.sparse import csr_array

from ...vectors.arrays import Flags, Floats
from ..candidates import Pairs
from . import Evidence

WEIGHT = 0.4
SMOOTHING = 0.005


def hubs(vectors: csr_array, counted: Flags) -> Evidence:
    others = np.maximum(counted.sum() - counted, 1)
    is_in_sum = counted & (np.diff(vectors.indptr) > 0)
    mean_cosine = (vectors @ (counted @ vectors) - is_in_sum) / others + SMOOTHING
    usual = mean_cosine[counted].mean() if counted.any() else SMOOTHING
    distinctness = np.log(usual / mean_cosine).clip(-1, 1)

    def measure(pairs: Pairs) -> Floats:
        measured: Floats = (distinctness[pairs.posts] + distinctness[pairs.others]) / 2
        return measured

    return Evidence(
        WEIGHT, measure, "They are unlike the rest of the site", "They are like much of the site"
    )
