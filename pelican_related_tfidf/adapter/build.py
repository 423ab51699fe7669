"""What lasts for one build, and no longer."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pelican.contents import Content

from ..analysis.store import Store
from ..cache import Cache
from ..settings import read_settings
from .posts import to_source

if TYPE_CHECKING:
    from .cards import Cards
    from .insertion import Inserter


@dataclass
class Build:
    store: Store | None = None  # made when the first post is read
    inserter: "Inserter | None" = None
    cards: "Cards | None" = None  # made with the lists


_running: ContextVar[Build] = ContextVar("build")  # a subsite's build runs inside its site's


@contextmanager
def one_build() -> Iterator[None]:
    """No worker outlives this, however the build ends."""
    build = Build()
    outer = _running.set(build)
    try:
        yield
    finally:
        _running.reset(outer)
        if build.store:
            build.store.worker.stop()


def current_build() -> Build:
    return _running.get(Build())


def submit_to_worker(content: Content) -> None:
    """With no cache, give a post to a worker as soon as Pelican has read it."""
    if not (build := _running.get(None)):
        return
    if not build.store:
        build.store = _new_store(content.settings)
        if build.store.is_empty():
            build.store.worker.start()
    if build.store.worker.is_running:
        build.store.worker.submit(to_source(content))


def store_for(site: Mapping[str, Any]) -> Store:
    """The one with the head start, unless a plugin has changed the settings since."""
    store = current_build().store
    if store and (store.options, store.cache) == (read_settings(site).analysis, cache_for(site)):
        return store
    return _new_store(site)


def cache_for(site: Mapping[str, Any]) -> Cache:
    folder = Path(site["CACHE_PATH"], "related_tfidf").absolute()
    return Cache(folder, is_on=read_settings(site).cache)


def _new_store(site: Mapping[str, Any]) -> Store:
    return Store(read_settings(site).analysis, cache_for(site))
