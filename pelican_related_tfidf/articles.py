"""Pelican's articles as the pipeline's posts."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pelican.contents import Article
from pelican.generators import ArticlesGenerator

from .names import canonical, composed
from .pipeline import Pipeline
from .records import Post, Problem, Progress
from .settings import Settings

_ORIGINALS = ("articles", "drafts", "hidden_articles")
_TRANSLATIONS = ("translations", "drafts_translations", "hidden_translations")
_COUNTRY_FOR_LANGUAGE = {"kr": "ko", "kor": "ko", "jp": "ja", "cn": "zh"}
_MORE = "..."


class Site:
    """The articles of one build."""

    def __init__(self, generator: ArticlesGenerator) -> None:
        self._generator = generator
        self.posts: list[Post] = []
        self._articles: dict[int, Article] = {}  # a plugin may make several of one file
        for name in _ORIGINALS + _TRANSLATIONS:
            for article in getattr(generator, name):
                post = _post(article, generator.settings, original=name in _ORIGINALS)
                self.posts.append(post)
                self._articles[id(post)] = article

    def articles(self, posts: list[Post]) -> list[Article]:
        return [self._articles[id(post)] for post in posts]

    def pipeline(self, settings: Settings, progress: Progress) -> Pipeline:
        # "content/notes" is a natural slip for "notes".
        folder = Path(self._generator.settings["PATH"]).name + "/"
        slips = (glob.removeprefix(folder) for glob in settings.exclude)
        settings = settings._replace(exclude=tuple(sorted({*settings.exclude, *slips})))
        return Pipeline(self.posts, settings, cache_folder(self._generator.settings), progress)

    def warnings(self, problems: list[Problem]) -> Iterator[str]:
        is_elsewhere = self._in_another_subsite()
        for path, message, missing in problems:
            if not (missing and is_elsewhere(missing)):
                yield f"{path}: {message}"

    def _in_another_subsite(self) -> Callable[[str], bool]:
        """i18n_subsites takes posts out of a build that are rightly pinned in another."""
        settings = self._generator.settings
        subsites = settings.get("I18N_SUBSITES") or {}
        overrides = subsites.get(settings["DEFAULT_LANG"], {})
        if {"PATH", "ARTICLE_PATHS", "ARTICLE_EXCLUDES", "IGNORE_FILES"} & overrides.keys():
            return lambda _: True  # it has not even read the others
        read = self._generator.context["generated_content"].values() if subsites else ()
        names = {
            canonical(name)
            for article in read
            if isinstance(article, Article) and _is_published(article, settings)
            for name in (article.slug, article.relative_source_path)
        }
        return lambda name: canonical(name) in names


def cache_folder(settings: Mapping[str, Any]) -> Path:
    return Path(settings["CACHE_PATH"], "related_tfidf").absolute()


def plain_title(article: Article) -> str:
    """The title as its author wrote it. Pelican has it as text or as HTML, by its source."""
    title, settings = str(article.title), article.settings
    reader = article.metadata.get("reader")
    if reader == "rst" or "title" in settings["FORMATTED_FIELDS"]:
        title = re.sub(r"<[^<>]*>", "", title)
    elif settings["TYPOGRIFY"]:
        title = re.sub(r'<span class="(?:amp|caps|d?quo)">(.*?)</span>', r"\1", title)
    elif reader != "html":
        return title
    return html.unescape(title).replace("\N{NO-BREAK SPACE}", " ")


@cache
def language_of(code: str) -> str:
    primary = code.strip().lower().replace("_", "-").partition("-")[0]
    return _COUNTRY_FOR_LANGUAGE.get(primary, primary)


def _post(article: Article, settings: Mapping[str, Any], *, original: bool) -> Post:
    metadata = article.metadata
    path = composed(article.relative_source_path or article.slug)
    names = _names(metadata.get("related_posts", metadata.get("related-posts", True)))
    pins = tuple([name for name in names if name != _MORE])
    identity = settings["ARTICLE_TRANSLATION_ID"]
    attributes = [identity] if isinstance(identity, str) else sorted(identity or ())
    return Post(
        path=path,
        slug=str(article.slug),
        title=plain_title(article),
        # `content` would be memoised before {filename} and {static} links can be resolved.
        html=str(article._content or ""),
        tags=tuple(map(str, getattr(article, "tags", ()))),
        category=str(getattr(article, "category", None) or ""),
        timestamp=article.date.timestamp(),
        published=_is_published(article, settings),
        language=language_of(str(article.lang or settings["DEFAULT_LANG"])),
        work="\n".join([str(getattr(article, name, "")) for name in attributes]) or path,
        edition=f"{article.lang} {str(metadata.get('translation', False)).lower()}",
        original=original,
        pins=pins,
        automatic=_MORE in names,
        excludes=_names(metadata.get("related_exclude", metadata.get("related-exclude"))),
    )


def _is_published(article: Article, settings: Mapping[str, Any]) -> bool:
    if article.status != "published":
        return False
    # Formatting `save_as` for every article would outweigh the rest of a cached run.
    pattern = settings["ARTICLE_SAVE_AS" if article.in_default_lang else "ARTICLE_LANG_SAVE_AS"]
    save_as = getattr(article, "override_save_as", pattern)
    return bool(save_as) and (not str(save_as).endswith("}") or bool(article.save_as))


def _names(value: object) -> tuple[str, ...]:
    """The slugs and paths in metadata, which readers give in many shapes."""
    if value is None or isinstance(value, bool):
        return (_MORE,) if value else ()
    text = "\n".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    # NFKC turns "，" into "," and "…" into "...".
    text = unicodedata.normalize("NFKC", text).replace("\u200b", "").strip()
    # YAML in a Markdown header arrives as it was typed; but "[Python] 입문.md" is a path.
    parts = re.split(r"[,;\n、]", text[1:-1] if text[:1] + text[-1:] == "[]" else text)
    names = (part.strip().removeprefix("- ").strip(" \"'") for part in parts)
    return () if text.lower() == "false" else tuple(filter(None, names))
