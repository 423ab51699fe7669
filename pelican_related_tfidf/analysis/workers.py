"""Shares the analysis of a large site between processes.

They are plain subprocesses. multiprocessing would either fork a process that may hold a JVM, or
import the site's build script again.
"""

import gc
import marshal
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile

from ..records import Progress
from .analyzers import BUILT_IN
from .tokenizer import tokenize
from .tokens import Options, Source, Tokens

CHARACTERS_PER_PROCESS = 400_000  # fewer are read before a process has started
MAX_PROCESSES = 4  # each analyses the common words again


def tokenize_all(sources: Sequence[Source], options: Options, progress: Progress) -> list[Tokens]:
    count = _process_count(sources, options)
    by_size = sorted(sources, key=lambda source: len(source.html))
    own, *others = (by_size[first::count] for first in range(count))
    with ExitStack() as cleanup:
        pending = [_delegate(share, options, cleanup) for share in others]
        tokens = tokenize(own, options, progress)
        import_module("scipy.sparse")  # for the next stage, while the workers finish
        return [tokens, *(result() for result in pending)]


def _process_count(sources: Sequence[Source], options: Options) -> int:
    if options.analyzer not in BUILT_IN or not BUILT_IN[options.analyzer].starts_at_once:
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    worthwhile = sum(len(source.html) for source in sources) // CHARACTERS_PER_PROCESS
    return max(1, min(cores, worthwhile, len(sources), MAX_PROCESSES))


def _delegate(
    share: Sequence[Source], options: Options, cleanup: ExitStack
) -> Callable[[], Tokens]:
    """Start a worker, and return the way to wait for it. If it fails, its share is read here."""
    worker = None
    # Files rather than pipes, so that neither side waits for the other to read.
    with suppress(OSError), TemporaryFile() as request:
        marshal.dump((tuple(options), [tuple(source) for source in share]), request)
        request.seek(0)
        answer = cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        worker = subprocess.Popen(
            [sys.executable, "-P", "-S", "-m", "pelican_related_tfidf.analysis.workers"],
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
        return tokenize(share, options, lambda *_: None)

    return result


def _import_path() -> str:
    """Ours, after the folder of this very package, which PLUGIN_PATHS may have supplied."""
    root = str(Path(__file__).parents[2])
    return os.pathsep.join(filter(None, sys.path if root in sys.path else [root, *sys.path]))


if __name__ == "__main__":
    gc.disable()
    options, sources = marshal.loads(sys.stdin.buffer.read())
    tokens = tokenize([Source(*source) for source in sources], Options(*options), lambda *_: None)
    sys.stdout.buffer.write(tokens.to_bytes())
    sys.stdout.flush()
    os._exit(0)  # the build is waiting, and freeing every word takes a while
