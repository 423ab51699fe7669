"""Shares the reading of a large site between processes.

They are plain subprocesses. multiprocessing would either fork a process that may hold a JVM, or
import the site's build script again.
"""

import marshal
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile

from .analyzers import BUILT_IN
from .environment import environment
from .reading import read
from .records import Progress
from .tokens import Recipe, Source, Tokens

CHARACTERS_PER_PROCESS = 400_000  # fewer are read before a process has started
MAX_PROCESSES = 4  # each analyses the common words again


def read_all(sources: Sequence[Source], recipe: Recipe, progress: Progress) -> list[Tokens]:
    count = _process_count(sources, recipe)
    by_size = sorted(sources, key=lambda source: len(source.html))
    own, *others = (by_size[first::count] for first in range(count))
    with ExitStack() as cleanup:
        pending = [_delegate(share, recipe, cleanup) for share in others]
        tokens = read(own, recipe, progress)
        _import_numpy()  # the next stage needs it, and the workers started later than we did
        return [tokens, *(result() for result in pending)]


def _process_count(sources: Sequence[Source], recipe: Recipe) -> int:
    if recipe.analyzer not in BUILT_IN or not BUILT_IN[recipe.analyzer].starts_at_once:
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    worthwhile = sum(len(source.html) for source in sources) // CHARACTERS_PER_PROCESS
    return max(1, min(cores, worthwhile, len(sources), MAX_PROCESSES))


def _delegate(share: Sequence[Source], recipe: Recipe, cleanup: ExitStack) -> Callable[[], Tokens]:
    """Start a worker, and return the way to wait for it. If it fails, its share is read here."""
    worker = None
    # Files rather than pipes, so that neither side waits for the other to read.
    with suppress(OSError), TemporaryFile() as request:
        marshal.dump((tuple(recipe), [tuple(source) for source in share]), request)
        request.seek(0)
        answer = cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        worker = subprocess.Popen(
            [sys.executable, "-P", "-S", "-m", f"{__package__}.reading"],
            stdin=request,
            stdout=answer,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": _import_path()},
        )
        cleanup.enter_context(worker)
        cleanup.callback(worker.kill)

    def result() -> Tokens:
        if worker and worker.wait() == 0:
            answer.seek(0)
            return Tokens.from_bytes(answer.read())
        return read(share, recipe, lambda *_: None)

    return result


def _import_numpy() -> None:
    """Tell its BLAS, which we never call, not to keep a core spinning while it waits for work."""
    with environment(OPENBLAS_THREAD_TIMEOUT="4"):
        import numpy  # noqa: F401


def _import_path() -> str:
    """Ours, with this very package, which PLUGIN_PATHS may have supplied."""
    root = str(Path(__file__).parent.parent)
    return os.pathsep.join(filter(None, sys.path if root in sys.path else [root, *sys.path]))
