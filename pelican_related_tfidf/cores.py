"""How much may run at once."""

import os
import sys


def usable_cores() -> int:
    """A container may have fewer than its machine."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
