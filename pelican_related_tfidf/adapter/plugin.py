"""The handlers of Pelican's signals."""

import logging
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from blinker import Signal
from pelican import Pelican, signals
from pelican.contents import Article, Content, Page
from pelican.generators import ArticlesGenerator, Generator

from ..records import SetupError
from ..settings import misspellings, read_settings
from . import attributes
from .build import cache_for, current_build, one_build, submit_to_worker
from .cards import Cards
from .insertion import Inserter
from .internals import (
    around_each_run,
    disconnect_related_posts,
    exclude_from_search,
    hide_our_tracebacks,
    is_autoreloading,
)
from .long_work import long_work
from .messages import NAME, log
from .posts import note_summary
from .site import Site
from .templating import add_templates

_PACKAGE = __name__.removesuffix(".adapter.plugin")  # under PLUGIN_PATHS, it may have a prefix

related = Signal()  # hands the command the very pipeline that a build runs


def connect() -> None:
    signals.initialized.connect(set_up)
    signals.generator_init.connect(prepare_templates)
    signals.content_object_init.connect(on_read)
    # Any earlier, and Pelican's generator cache would pickle the lists.
    signals.all_generators_finalized.connect(relate)
    signals.finalized.connect(finish)
    hide_our_tracebacks()
    attributes.install()


def is_ours(plugin: str) -> bool:
    return plugin.rpartition(".")[2] in (NAME, "related_tfidf")


def _is_enabled(settings: Mapping[str, Any]) -> bool:
    """Signals outlive a site, and the next one in this process may not want the plugin.

    A site may also name two copies of it, of which the first runs.
    """
    first = next(filter(is_ours, settings["PLUGINS"]), "")
    return first.replace("pelican.plugins.related_tfidf", NAME) == _PACKAGE


def set_up(site: Pelican) -> None:
    if not _is_enabled(site.settings):
        return
    read_settings(site.settings)
    around_each_run(site, one_build)
    for message in (*misspellings(site.settings), *_lost_templates(site.settings)):
        log(logging.WARNING, message)
    if disconnect_related_posts(site):
        remedy = 'Remove "related_posts" from PLUGINS, or uninstall it'
        log(logging.WARNING, f"{remedy}: {NAME} replaces it.")


def _lost_templates(settings: Mapping[str, Any]) -> Iterator[str]:
    """Unlike PATH, these folders are relative to where Pelican is run."""
    content = Path(settings["PATH"])
    for folder in settings["THEME_TEMPLATES_OVERRIDES"]:
        near = (base / folder for base in (content, *content.parents[:2]))
        if not Path(folder).exists() and (meant := next(filter(Path.is_dir, near), None)):
            yield (
                f"THEME_TEMPLATES_OVERRIDES: there is no {str(folder)!r} in the current folder, so "
                f"related posts may not be shown. Give its full path, {meant}."
            )


def prepare_templates(generator: Generator) -> None:
    add_templates(generator)
    writes_articles = isinstance(generator, ArticlesGenerator) and _is_enabled(generator.settings)
    if writes_articles and (settings := read_settings(generator.settings)).insert:
        current_build().inserter = Inserter(generator, has_cards=bool(settings.show))


def on_read(content: Content) -> None:
    if isinstance(content, Article | Page):
        note_summary(content)
        submit_to_worker(content)


def relate(generators: list[Generator]) -> None:
    started = time.perf_counter()
    if not _is_enabled(generators[0].settings):
        return
    settings = read_settings(generators[0].settings)
    output = str(generators[0].output_path)
    attributes.release_earlier_build(output)
    exclude_from_search(generators, "nav.related-posts")  # or its titles would find a post
    try:
        with long_work() as progress:
            site = Site(generators)
            published = site.contents([post for post in site.posts if post.published])
            cards = Cards(generators[0].context, settings.show, published, cache_for(site.settings))
            current_build().cards = cards
            pipeline = site.pipeline(settings, progress)
            attributes.attach(site.contents(pipeline.posts), pipeline, output)
    except SetupError as error:
        if not is_autoreloading():
            raise
        # Pelican would answer an exception, which --fatal makes of an error, by building again.
        log(logging.CRITICAL, str(error))
        attributes.attach_nothing(site.contents(site.posts))
        return
    related.send(site, pipeline=pipeline)
    for message in site.warnings(pipeline.result.problems):
        log(logging.WARNING, message)
    for entry in pipeline.result.idle_exclusions:
        log(logging.INFO, idle_exclusion(entry))  # a warning would fail builds for no harm
    if (status := pipeline.store.worker.failure) is not None:
        log(
            logging.INFO,
            f"Related posts: the worker died with status {status}; that cost only time.",
        )
    counts = f"{len(site.posts)} posts, {pipeline.store.analysed} analysed"
    log(logging.INFO, f"Related posts: {counts}, in {time.perf_counter() - started:.2f} s")


def finish(site: Pelican) -> None:
    build = current_build()
    for part in (build.inserter, build.cards) if _is_enabled(site.settings) else ():
        if part:
            part.finish()


def idle_exclusion(entry: str) -> str:
    return f"RELATED_TFIDF_EXCLUDE: {entry!r} matches no post."
