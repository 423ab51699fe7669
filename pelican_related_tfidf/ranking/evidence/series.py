"""Parts of one series, the nearer the more."""

import numpy as np

from ...facts.site import Facts
from ...vectors.matrices import Floats, Ints
from . import Evidence

WEIGHT = 2.0


def same_series(facts: Facts) -> Evidence:
    series = np.arange(len(facts.posts))  # named by its first part; a post in none is its own
    place = np.zeros(len(facts.posts))
    for each in facts.series:
        series[each.parts], place[each.parts] = each.parts[0], range(len(each.parts))

    def measure(posts: Ints, others: Ints) -> Floats:
        distance = np.maximum(abs(place[posts] - place[others]), 1)
        measured: Floats = (series[posts] == series[others]) / distance
        return measured

    return Evidence(WEIGHT, measure, "Parts of one series")
