"""A second process that analyses posts while the build does something else.

It is only a head start: whatever it has not done, the build does itself. It is a plain subprocess,
since multiprocessing would either fork a process that may hold a JVM or import the site's build
script again. Pipes are small, so two threads wait on them; they do nothing but move bytes.
"""

import marshal
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from ..cores import usable_cores
from ..records import Source
from .analyzers import BUILT_IN, starts_at_once
from .records import Options

# How long to wait for each result before doing its work here.
FAST_TIMEOUT_S = 0.1  # about what it takes to start MeCab
SLOW_TIMEOUT_S = 60  # where the analyser takes seconds to start
BACKLOG_WORTH_A_WAIT = 5  # posts; a fast worker that is further behind is not waited for
WORTH_A_SLOW_START = (
    50  # posts. For fewer, a JVM that stays in the build serves --autoreload better
)


class Worker:
    """For one build. It has no process until `start`, and none where one could not help."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._starts_at_once = starts_at_once(options.analyzer)
        self._timeout = FAST_TIMEOUT_S if self._starts_at_once else SLOW_TIMEOUT_S
        self._process: subprocess.Popen[bytes] | None = None
        self._threads: list[Thread] = []
        self._place: dict[Source, int] = {}  # of each request, which is that of its result too
        self._results: list[bytes] = []
        # None ends either queue.
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[bytes | None] = SimpleQueue()
        self.failure: int | None = None  # its exit status, if it ended before it was stopped

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self) -> None:
        """At most once. A site's own analyser may need the state of this process."""
        can_help = usable_cores() > 1 and self._options.analyzer in BUILT_IN and sys.executable
        if self._threads or not can_help:
            return
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-S", "-m", "pelican_related_tfidf.analysis.worker_main"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": _import_path()},
            )
        except OSError:
            return
        self._outbox.put(marshal.dumps(tuple(self._options)))
        self._threads = [
            Thread(target=_send, args=(self._outbox, self._process.stdin), daemon=True),
            Thread(target=_receive, args=(self._process.stdout, self._inbox), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, source: Source) -> None:
        if source not in self._place:
            self._place[source] = len(self._place)
            self._outbox.put(marshal.dumps(tuple(source)))

    def results(self, sources: Sequence[Source]) -> Iterator[tuple[Source, bytes | None]]:
        """Each source with its packed analysis, or with None for the caller to analyse it.

        If the analyser is quick to start, the last come first, and the two processes meet in the
        middle. If it is slow, they come in turn, and each is waited for.
        """
        if len(sources) >= (1 if self._starts_at_once else WORTH_A_SLOW_START):
            self.start()
        if not self.is_running:
            return ((source, None) for source in sources)
        for source in sources:  # a plugin may have changed a post since it was read
            self.submit(source)
        ordered = sorted(sources, key=self._place.__getitem__, reverse=self._starts_at_once)
        return ((source, self._result(self._place[source])) for source in ordered)

    def stop(self) -> None:
        if not (process := self._process):
            return
        has_ended = not self._threads[-1].is_alive()
        self._process = None
        process.kill()
        status = process.wait()
        self.failure = status if has_ended else None
        self._outbox.put(None)
        for thread in self._threads:
            thread.join(timeout=1)
        self._place.clear()
        self._results.clear()

    def _result(self, place: int) -> bytes | None:
        while len(self._results) <= place:
            is_far_behind = place - len(self._results) >= BACKLOG_WORTH_A_WAIT
            timeout = 0 if self._starts_at_once and is_far_behind else self._timeout
            try:
                result = self._inbox.get(timeout=timeout)
            except Empty:
                result = None
            if result is None:  # it is behind, stuck or dead
                self._timeout = 0  # never wait again, but take what still comes
                return None
            self._results.append(result)
        return self._results[place]


def _send(outbox: SimpleQueue[bytes | None], pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        for request in iter(outbox.get, None):
            pipe.write(request)
            if outbox.empty():
                pipe.flush()


def _receive(pipe: IO[bytes], inbox: SimpleQueue[bytes | None]) -> None:
    with suppress(OSError, EOFError, ValueError, TypeError), pipe:
        while isinstance(result := marshal.load(pipe), bytes):
            inbox.put(result)
    inbox.put(None)


def _import_path() -> str:
    """Ours, after the folder of this very package, which PLUGIN_PATHS may have supplied."""
    root = str(Path(__file__).parents[2])
    folders = map(str, sys.path if root in sys.path else [root, *sys.path])
    return os.pathsep.join(filter(None, folders))
