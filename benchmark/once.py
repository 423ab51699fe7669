"""One timed run in a fresh process, imports included: `python -m benchmark.once FOLDER CASE`."""

import json
import logging
import os
import re
import sys
import time
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

from pelican import signals
from pelican.contents import Article
from pelican.generators import ArticlesGenerator
from pelican.settings import read_settings
from pelican.urlwrappers import Tag

PEER = "MeCab peer"
WITH_TERMS = ", with terms"


def with_plugin(generator: Any, *, terms: bool) -> None:
    import pelican_related_tfidf

    pelican_related_tfidf.register()
    signals.all_generators_finalized.send([generator])
    for name in ["related_posts", "related_matches", "top_terms"] if terms else ["related_posts"]:
        for article in generator.articles:
            getattr(article, name)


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


def main(folder: Path, case: str) -> None:
    logging.disable(logging.WARNING)
    plugins = ["pelican_related_tfidf"]
    settings = read_settings(override={"CACHE_PATH": str(folder / "cache"), "PLUGINS": plugins})
    generator = ArticlesGenerator(settings.copy(), settings, folder, settings["THEME"], folder)
    with (folder / "posts.jsonl").open() as lines:
        for number, (title, html, tags) in enumerate(map(json.loads, lines)):
            metadata = {"title": title, "slug": str(number), "date": datetime(2024, 1, 1)}
            metadata["tags"] = [Tag(tag, settings) for tag in tags]
            generator.articles.append(Article(html, metadata, settings, f"{number}.md"))
    if case.startswith("one edit"):
        generator.articles[0]._content += "<p>오늘은 문장 하나를 고쳤다.</p>"

    peak, started = peak_megabytes(), time.perf_counter()
    if case == PEER:
        with_peer(generator)
    else:
        with_plugin(generator, terms=case.endswith(WITH_TERMS))
    print(time.perf_counter() - started, peak_megabytes() - peak)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
