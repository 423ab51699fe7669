"""What a build and the command share in a terminal: safe text and a progress bar."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console

from .records import Progress

_DELAY_S = 1.0
_OBEYED = dict.fromkeys(  # control characters, and those that change the direction of text
    [*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)], " "
)


def printable(text: str, encoding: str) -> str:
    """The text as one line that a terminal of this encoding shows and does not obey."""
    return text.translate(_OBEYED).encode(encoding, "backslashreplace").decode(encoding)


@contextmanager
def progress_bar(console: Console) -> Iterator[Progress]:
    """A bar that appears only in a terminal, and only once the work has proved long."""
    due = time.monotonic() + _DELAY_S
    bar = None

    def report(task: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() > due:
            import rich.progress

            bar = cleanup.enter_context(rich.progress.Progress(console=console, transient=True))
            bar.add_task(task)
        if bar is not None:
            bar.update(bar.task_ids[0], description=task, completed=done, total=total)

    is_quiet = not logging.getLogger(__package__).isEnabledFor(logging.WARNING)
    with ExitStack() as cleanup:
        yield report if console.is_terminal and not is_quiet else lambda *_: None
    due = math.inf  # the callback may be kept, but nothing would take down a later bar
