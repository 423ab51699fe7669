"""Parts of one series, the nearer the more."""

import numpy as np

from ...vectors.arrays import Floats, Ints
from ..candidates import Pairs
from . import Evidence

WEIGHT = 2.0


def parts(series: Ints, positions: Ints) -> Evidence:
    """Each post has its series, or -1, and its position in that."""

    def measure(pairs: Pairs) -> Floats:
        own = series[pairs.posts]
        distance = np.maximum(abs(positions[pairs.posts] - positions[pairs.others]), 1)
        measured: Floats = ((own >= 0) & (own == series[pairs.others])) / distance
        return measured

    return Evidence(WEIGHT, measure, "Parts of one series")
