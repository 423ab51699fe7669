"""Pauses the garbage collector and shows progress, during long work inside a build."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from pelican.log import console

from ..records import Progress
from ..terminal import progress_bar


@contextmanager
def long_work() -> Iterator[Progress]:
    """We make many small objects and no cycles, and each collection would walk the whole site."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        with progress_bar(console) as progress:
            yield progress
    finally:
        if was_enabled:
            if not gc.get_freeze_count():
                # Declares our objects old, or the next two collections would each walk them all,
                # which adds 5% to the wait.
                gc.freeze()
                gc.unfreeze()
            gc.enable()
