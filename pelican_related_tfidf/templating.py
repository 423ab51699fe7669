"""What templates get: attributes on articles, an include and two helpers."""

import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from jinja2 import FileSystemLoader
from pelican.contents import Article
from pelican.generators import Generator

from .articles import Site, language_of, plain_title
from .pipeline import Pipeline


class Match(NamedTuple):
    post: Article
    score: float
    terms: list[str]
    pinned: bool


def _top_terms(article: Article) -> list[str]:
    pipeline, number, _ = article._related_tfidf
    return list(pipeline.explanations[number].top_terms)


def _related_matches(article: Article) -> list[Match]:
    pipeline, number, articles = article._related_tfidf
    terms = pipeline.explanations[number].shared_terms
    return [
        Match(articles[other], score, shared, pinned)
        for (other, score, pinned), shared in zip(pipeline.picks(number), terms, strict=True)
    ]


def attach(site: Site, pipeline: Pipeline) -> None:
    articles = [site.articles[post.path] for post in pipeline.posts]
    for number, (article, listed) in enumerate(zip(articles, pipeline.lists, strict=True)):
        article.related_posts = [articles[other] for other in listed]
        article._related_tfidf = pipeline, number, articles


def add_lazy_attributes() -> None:
    """Terms cost more than lists and most themes never read them, so they wait to be asked for."""
    for name, function in (("top_terms", _top_terms), ("related_matches", _related_matches)):
        attribute = cached_property(function)
        attribute.__set_name__(Article, name)
        setattr(Article, name, attribute)


def add_templates(generator: Generator) -> None:
    # Last, so that a theme's own file of the same name wins.
    generator.env.loader.loaders.append(FileSystemLoader(Path(__file__).parent / "templates"))
    generator.env.filters.setdefault("plain_title", plain_title)
    generator.env.tests.setdefault("korean", _is_korean)


def _is_korean(article: Article) -> bool:
    """By its text if it declares no language: Pelican's default is English."""
    if language_of(article.lang) == "ko" or "lang" in article.metadata:
        return language_of(article.lang) == "ko"
    words = re.sub(r"<[^<>]*>", " ", f"{article.title} {article._content}").split()[:500]
    return 5 * sum(bool(re.search("[가-힣\u1100-\u1112]", word)) for word in words) > len(words)
