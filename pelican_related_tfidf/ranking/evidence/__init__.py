"""What a site says of a pair of posts besides their text. One file for each kind."""

from collections.abc import Callable
from typing import NamedTuple

from ...vectors.matrices import Floats, Ints


class Evidence(NamedTuple):
    weight: float
    # Takes many pairs at once, as two arrays of posts. Gives a number from -1 to 1 for each pair.
    measure: Callable[[Ints, Ints], Floats]
    in_favour: str  # how `explain` puts a measure above 0
    against: str = ""  # and one below 0, if there can be any
