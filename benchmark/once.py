"""One build in a fresh process, as far as the lists: `python once.py CACHE_FOLDER CASE`.

Run in a site's folder, it prints the seconds that the build waited for the plugin or the peer,
imports included, and the megabytes by which its peak memory rose meanwhile.
"""

import logging
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from pelican import signals
from pelican.settings import read_settings

PEER = "MeCab peer"
FIRST_BUILD, UNCHANGED, ONE_EDIT = "first build", "unchanged", "one edit"
WITH_TERMS = ", with terms"

waits: list[float] = []


@contextmanager
def timed() -> Iterator[None]:
    started = time.perf_counter()
    yield
    waits.append(time.perf_counter() - started)


def with_peer(generator: Any) -> None:
    """The quickest script that analyses Korean: MeCab's nouns and other words, in scikit-learn."""
    from mecab_ko import Tagger
    from selectolax.lexbor import LexborHTMLParser
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sparse_dot_topn import sp_matmul_topn

    tagger, articles = Tagger(), generator.articles
    hangul, noun = re.compile("[가-힣]+(?: [가-힣]+)*"), re.compile(r"^(\S+)\tNN[GP]", re.MULTILINE)
    other_word = re.compile(r"[^\W\d_가-힣]{2,}")

    def words(article: Any) -> list[str]:
        text = f"{article.title}\n{LexborHTMLParser(article._content).text()}".lower()
        return noun.findall(tagger.parse("\n".join(hangul.findall(text)))) + other_word.findall(
            text
        )

    vectors = TfidfVectorizer(analyzer=words, sublinear_tf=True).fit_transform(articles)
    vectors = vectors.astype("float32")
    best = sp_matmul_topn(vectors, vectors.T.tocsr(), 6, sort=True, n_threads=os.cpu_count())
    for article, (start, stop) in zip(articles, pairwise(best.indptr), strict=True):
        nearest = (articles[index] for index in best.indices[start:stop])
        article.related_posts = [other for other in nearest if other is not article][:5]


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
            timed()(with_peer)(generator)

    signals.article_generator_finalized.connect(after_reading)
    internals.without_output(settings["PELICAN_CLASS"])(settings).run()
    with timed():
        for name in ("related_matches", "top_terms") if case.endswith(WITH_TERMS) else ():
            for article in articles:
                getattr(article, name)
    print(len(articles), sum(waits), peak_megabytes() - peaks[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
