"""What the plugin says during a build."""

import logging
from functools import partial

from pelican.log import console

from ..terminal import printable

NAME = "pelican_related_tfidf"

logger = logging.getLogger(NAME)


def log(level: int, message: str) -> None:
    # Before Pelican 4.12, --fatal sees only calls of `warning` itself.
    emit = logger.warning if level == logging.WARNING else partial(logger.log, level)
    emit("%s", printable(message, console.encoding))


def notify(message: str) -> None:
    """As visible as a warning, which would fail a build that worked before the plugin came."""
    if logging.getLogger("pelican").isEnabledFor(logging.WARNING):
        console.print(printable(message, console.encoding), markup=False, soft_wrap=True)
