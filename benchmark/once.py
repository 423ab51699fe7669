"""One timed run in a fresh process, imports included: `python -m benchmark.once FOLDER CASE`."""

import json
import logging
import sys
import time
from datetime import datetime
from pathlib import Path
from typing import Any

from pelican import signals
from pelican.contents import Article
from pelican.generators import ArticlesGenerator
from pelican.settings import read_settings
from pelican.urlwrappers import Tag


def with_plugin(generator: Any) -> None:
    import pelican_related_tfidf

    pelican_related_tfidf.register()
    signals.all_generators_finalized.send([generator])


def with_scikit_learn(generator: Any) -> None:
    """TfidfVectorizer as it comes, which knows nothing of Korean."""
    from selectolax.lexbor import LexborHTMLParser
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.neighbors import NearestNeighbors

    articles = generator.articles
    texts = [f"{each.title} {LexborHTMLParser(each._content).text()}" for each in articles]
    search = NearestNeighbors(n_neighbors=min(5, len(texts) - 1), metric="cosine")
    _, neighbours = search.fit(TfidfVectorizer().fit_transform(texts)).kneighbors()
    for article, nearest in zip(articles, neighbours, strict=True):
        article.related_posts = [articles[number] for number in nearest]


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
    if case == "one edit":
        generator.articles[0]._content += "<p>오늘은 문장 하나를 고쳤다.</p>"

    peak, started = peak_megabytes(), time.perf_counter()
    (with_scikit_learn if case == "scikit-learn" else with_plugin)(generator)
    print(time.perf_counter() - started, peak_megabytes() - peak)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
