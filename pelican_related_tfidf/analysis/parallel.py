"""Shares the analysis of a large site between processes.

They are plain subprocesses. multiprocessing would either fork a process that may hold a JVM, or
import the site's build script again.
"""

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
from .tokens import Options, Source, Tokens

# As the cost of the HTML that could be analysed in the same time:
STARTING_A_WORKER = 300_000
IMPORTING_SCIPY = 1_000_000
MAX_PROCESSES = 4  # each analyses the common words again


def tokenize_all(sources: Sequence[Source], options: Options, progress: Progress) -> list[Tokens]:
    own, *others = _shares(sources, _process_count(options))
    with ExitStack() as cleanup:
        pending = [_delegate(share, options, cleanup) for share in others if share]
        tokens = [_tokenize_here(own, options, progress)] if own else []
        import_module("scipy.sparse")  # for the next stage, while the workers are busy
        return tokens + [result() for result in pending]


def _process_count(options: Options) -> int:
    if options.analyzer not in BUILT_IN or not BUILT_IN[options.analyzer].starts_at_once:
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MAX_PROCESSES)


def _shares(sources: Sequence[Source], processes: int) -> list[list[Source]]:
    """This process's, then each worker's, such that all finish at about the same time."""
    loads = [0 if "scipy.sparse" in sys.modules else IMPORTING_SCIPY]
    loads += [STARTING_A_WORKER * number for number in range(1, processes)]
    shares: list[list[Source]] = [[] for _ in loads]
    for cost, source in sorted(zip(map(_cost, sources), sources, strict=True), reverse=True):
        idlest = loads.index(min(loads))
        shares[idlest].append(source)
        loads[idlest] += cost
    return shares


def _cost(source: Source) -> int:
    """A character of Hangul or Han costs about seven of ASCII, which is mostly markup."""
    sample = source.html[::50]
    return 50 * (len(sample) + 6 * (len(sample) - len(sample.encode("ascii", "ignore"))))


def _tokenize_here(sources: Sequence[Source], options: Options, progress: Progress) -> Tokens:
    from .tokenizer import tokenize

    return tokenize(sources, options, progress)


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
            [sys.executable, "-P", "-S", "-m", "pelican_related_tfidf.analysis.worker"],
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
        return _tokenize_here(share, options, lambda *_: None)

    return result


def _import_path() -> str:
    """Ours, after the folder of this very package, which PLUGIN_PATHS may have supplied."""
    root = str(Path(__file__).parents[2])
    return os.pathsep.join(filter(None, sys.path if root in sys.path else [root, *sys.path]))
