"""A second process that analyses posts while the build does something else.

It is only a head start: whatever it has not done, the build does itself. It is a plain subprocess,
since multiprocessing would either fork a process that may hold a JVM or import the site's build
script again. Pipes are small, so two threads wait on them; they do nothing but move bytes.
"""

import marshal
import os
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from ..cores import usable_cores
from ..records import Source
from .analyzers import BUILT_IN, starts_at_once
from .records import Options

# Seconds to wait for each answer before doing its work here.
QUICK_PATIENCE = 0.1  # about what it takes to start MeCab, and only if it has few posts left
FEW_LEFT = 5
SLOW_PATIENCE = 60  # where the analyser takes seconds to start


def start_worker(options: Options) -> "Worker | None":
    """None where it could not help. A site's own analyser may need the state of this process."""
    if usable_cores() > 1 and options.analyzer in BUILT_IN and sys.executable:
        with suppress(OSError):
            return Worker(options)
    return None


class Worker:
    def __init__(self, options: Options) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-S", "-m", "pelican_related_tfidf.analysis.worker_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": _import_path()},
        )
        self._shares_work = starts_at_once(options.analyzer)
        self._patience = QUICK_PATIENCE if self._shares_work else SLOW_PATIENCE
        self._place: dict[Source, int] = {}  # of each request, which is that of its answer too
        self._answers: list[bytes] = []
        # None ends either queue.
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._outbox.put(marshal.dumps(tuple(options)))
        self._threads = [
            Thread(target=_send, args=(self._outbox, self._process.stdin), daemon=True),
            Thread(target=_receive, args=(self._process.stdout, self._inbox), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def hand(self, source: Source) -> None:
        if source not in self._place:
            self._place[source] = len(self._place)
            self._outbox.put(marshal.dumps(tuple(source)))

    def order_to_ask(self, sources: Iterable[Source]) -> list[Source]:
        """The order in which the build should ask for answers.

        If the analyser is quick to start, the last first: the build analyses whatever is not ready,
        and the two processes meet in the middle. If it is slow, in turn: the build waits for each.
        """
        return sorted(sources, key=self._place.__getitem__, reverse=self._shares_work)

    def answer(self, source: Source) -> bytes | None:
        """The packed analysis of a source that it was handed, or None if it has not got there."""
        place = self._place[source]
        while len(self._answers) <= place:
            is_far_behind = place - len(self._answers) >= FEW_LEFT
            timeout = 0 if self._shares_work and is_far_behind else self._patience
            try:
                answer = self._inbox.get(timeout=timeout)
            except Empty:
                answer = None
            if answer is None:  # it is behind, stuck or dead
                self._patience = 0  # never wait again, but take what still comes
                return None
            self._answers.append(answer)
        return self._answers[place]

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._outbox.put(None)
        for thread in self._threads:
            thread.join(timeout=1)


def _send(outbox: SimpleQueue[bytes | None], pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        for request in iter(outbox.get, None):
            pipe.write(request)
            if outbox.empty():
                pipe.flush()


def _receive(pipe: IO[bytes], inbox: SimpleQueue[bytes | None]) -> None:
    with suppress(OSError, EOFError, ValueError, TypeError), pipe:
        while isinstance(answer := marshal.load(pipe), bytes):
            inbox.put(answer)
    inbox.put(None)


def _import_path() -> str:
    """Ours, after the folder of this very package, which PLUGIN_PATHS may have supplied."""
    root = str(Path(__file__).parents[2])
    folders = map(str, sys.path if root in sys.path else [root, *sys.path])
    return os.pathsep.join(filter(None, folders))
