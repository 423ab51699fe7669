"""What templates get: attributes on articles, an include and two helpers."""

import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from jinja2 import FileSystemLoader
from pelican.contents import Article
from pelican.generators import Generator
from pelican.log import console

from .articles import Site, language_of, plain_title
from .pipeline import Explanation, Pipeline
from .progress import progress_bar


class Match(NamedTuple):
    post: Article
    score: float
    terms: list[str]
    pinned: bool


class _Place(NamedTuple):
    """Where an article's results are."""

    pipeline: Pipeline
    number: int
    articles: list[Article]

    def explanation(self) -> Explanation:
        with progress_bar(console) as progress:
            return self.pipeline.explanations(progress)[self.number]

    def matches(self) -> list[Match]:
        picks, terms = self.pipeline.picks(self.number), self.explanation().shared_terms
        return [
            Match(self.articles[other], score, shared, pinned)
            for (other, score, pinned), shared in zip(picks, terms, strict=True)
        ]


def attach(site: Site, pipeline: Pipeline) -> None:
    articles = site.articles(pipeline.posts)
    for number, (article, listed) in enumerate(zip(articles, pipeline.lists, strict=True)):
        article.related_posts = [articles[other] for other in listed]
        article._related_tfidf = _Place(pipeline, number, articles)


def add_lazy_attributes() -> None:
    """Terms cost more than lists and most themes never read them, so they wait to be asked for."""
    for name, attribute in {
        "top_terms": cached_property(lambda a: a._related_tfidf.explanation().top_terms),
        "related_matches": cached_property(lambda a: a._related_tfidf.matches()),
    }.items():
        attribute.__set_name__(Article, name)
        setattr(Article, name, attribute)


def add_templates(generator: Generator) -> None:
    # Last, so that a theme's own file of the same name wins.
    generator.env.loader.loaders.append(FileSystemLoader(Path(__file__).parent / "templates"))
    generator.env.filters.setdefault("plain_title", plain_title)
    generator.env.tests.setdefault("korean", _is_korean)


def _is_korean(article: Article) -> bool:
    """By its text if it declares no language: Pelican's default is English."""
    if (language := language_of(str(article.lang))) == "ko" or "lang" in article.metadata:
        return language == "ko"
    words = re.sub(r"<[^<>]*>", " ", f"{article.title} {article._content}").split()[:500]
    return 5 * sum(bool(re.search("[가-힣\u1100-\u1112]", word)) for word in words) > len(words)
