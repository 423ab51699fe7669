"""What a site says of a pair of posts besides their text. One file for each kind."""

from collections.abc import Callable
from typing import NamedTuple

from ...vectors.arrays import Floats
from ..candidates import Pairs


class Evidence(NamedTuple):
    weight: float
    measure: Callable[[Pairs], Floats]  # from -1 to 1, for each pair
    in_favour: str  # how `explain` puts a measure above 0; empty if there is none
    against: str = ""
