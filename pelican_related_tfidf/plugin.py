"""The handlers of Pelican's signals."""

import gc
import logging
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import pelican
from blinker import Signal
from pelican import Pelican, signals
from pelican.generators import ArticlesGenerator, Generator
from pelican.log import console

from .articles import Site
from .progress import progress_bar
from .records import SetupError
from .settings import misspellings, read_settings
from .templating import add_lazy_attributes, add_templates, attach
from .text import printable

NAME = "pelican_related_tfidf"

logger = logging.getLogger(NAME)
related = Signal()  # hands the command the very pipeline that a build runs


def connect() -> None:
    signals.initialized.connect(check_setup)
    signals.generator_init.connect(add_templates)
    # Any earlier, and Pelican's generator cache would pickle the lists.
    signals.all_generators_finalized.connect(relate)
    logging.getLogger("pelican").addFilter(_hide_traceback)
    add_lazy_attributes()


def check_setup(site: Pelican) -> None:
    # Signals outlive a site, and the next one in this process may not want the plugin.
    if NAME not in site.settings["PLUGINS"]:
        return
    read_settings(site.settings)
    for message in misspellings(site.settings):
        log(logging.WARNING, message)
    for name, plugin in zip(site.settings["PLUGINS"], site.plugins, strict=False):
        if name.rpartition(".")[2] == "related_posts" and hasattr(plugin, "add_related_posts"):
            # It would crash on metadata that we accept.
            signals.article_generator_finalized.disconnect(plugin.add_related_posts)
            log(logging.WARNING, f'Remove "related_posts" from PLUGINS: {NAME} replaces it.')


@contextmanager
def _collector_paused() -> Iterator[None]:
    """We make many small objects and no cycles; each collection would walk the whole site."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def relate(generators: list[Generator]) -> None:
    started = time.perf_counter()
    generator = next(g for g in generators if isinstance(g, ArticlesGenerator))
    if NAME not in generator.settings["PLUGINS"]:
        return
    site = Site(generator)
    try:
        with progress_bar(console) as progress:
            pipeline = site.pipeline(read_settings(generator.settings), progress)
            attach(site, pipeline)
    except SetupError as error:
        if not _is_autoreloading():
            raise
        # Pelican would answer an exception, which --fatal makes of an error, by building again.
        log(logging.CRITICAL, str(error))
        for article in site.articles(site.posts):
            article.related_posts, article.related_matches, article.top_terms = [], [], []
        return
    related.send(generator, pipeline=pipeline)
    for message in site.warnings(pipeline.problems):
        log(logging.WARNING, message)
    counts = f"{len(site.posts)} posts, {pipeline.analysis.analysed} analysed"
    log(logging.INFO, f"Related posts: {counts}, in {time.perf_counter() - started:.2f} s")


def log(level: int, message: str) -> None:
    logger.log(level, "%s", printable(message, console.encoding))


def _is_autoreloading() -> bool:
    """The settings do not say, and the command line has many ways to."""
    frames = traceback.walk_stack(None)
    return any(frame.f_code is pelican.autoreload.__code__ for frame, _ in frames)


def _hide_traceback(record: logging.LogRecord) -> bool:
    """Pelican adds one to whatever stops a build, which would bury our message."""
    if record.exc_info and isinstance(record.exc_info[1], SetupError):
        record.msg, record.args = printable(record.getMessage(), console.encoding), ()
        record.exc_info = None
    return True
