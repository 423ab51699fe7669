"""One build in a fresh process, as far as the lists: `python -m benchmark.once CACHE CASE`.

Run in a site's folder, it prints the seconds that the build waited for the plugin or the peer,
imports included, and the megabytes by which its peak memory rose meanwhile.
"""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pelican import signals
from pelican.settings import read_settings

from . import peer

PEER = "MeCab peer"
FIRST_BUILD, UNCHANGED, ONE_EDIT = "first build", "unchanged", "one edit"
WITH_TERMS = ", with terms"

waits: list[float] = []


@contextmanager
def timed() -> Iterator[None]:
    started = time.perf_counter()
    yield
    waits.append(time.perf_counter() - started)


def peak_megabytes() -> float:
    if sys.platform != "linux":
        return float("nan")
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def main(cache: str, case: str) -> None:
    logging.disable(logging.WARNING)
    with timed():
        from pelican_related_tfidf.adapter import internals, messages, plugin
    if case == PEER:
        waits.clear()
    for handler in ("set_up", "prepare_templates", "on_read", "relate"):
        setattr(plugin, handler, timed()(getattr(plugin, handler)))

    # A first build converts every post, as Pelican does by default. The others need not wait.
    caching = {"CACHE_CONTENT": True, "LOAD_CONTENT_CACHE": not case.startswith(FIRST_BUILD)}
    folders = {"CACHE_PATH": cache, "OUTPUT_PATH": f"{cache}/output"}
    settings = read_settings("pelicanconf.py", caching | folders)
    others = [
        each for name, each in internals.plugins_by_name(settings) if not plugin.is_ours(name)
    ]
    settings["PLUGINS"] = others if case == PEER else [*others, messages.NAME]

    articles, peaks = [], []

    def after_reading(generator: Any) -> None:
        articles.extend(generator.articles)
        if case.startswith(ONE_EDIT):
            articles[0]._content += f"<p>오늘은 문장 하나를 고쳤다. {time.time()}</p>"
        peaks.append(peak_megabytes())
        if case == PEER:
            timed()(peer.relate)(generator)

    signals.article_generator_finalized.connect(after_reading)
    internals.without_output(settings["PELICAN_CLASS"])(settings).run()
    with timed():
        for name in ("related_matches", "top_terms") if case.endswith(WITH_TERMS) else ():
            for article in articles:
                getattr(article, name)
    print(len(articles), sum(waits), peak_megabytes() - peaks[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
