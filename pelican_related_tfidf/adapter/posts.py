"""One of Pelican's articles or pages as the pipeline's post."""

import html
import os
import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any

from pelican.contents import Content, Page

from ..facts.names import decoded
from ..records import Post, Source, is_in_corpus
from .internals import raw_html
from .metadata import MORE, items_in, names_in, unescape

_COUNTRY_FOR_LANGUAGE = {"kr": "ko", "kor": "ko", "jp": "ja", "cn": "zh"}
_TRUTH = dict.fromkeys(["true", "yes", "on", "1"], True)
_TRUTH |= dict.fromkeys(["false", "no", "off", "0"], False)


def to_post(content: Content, settings: Mapping[str, Any], *, original: bool) -> Post:
    metadata, kind = content.metadata, _kind(content)
    file = decoded(content.relative_source_path or content.slug)
    path = unicodedata.normalize("NFC", file)
    pins = names_in(_related(metadata, "posts", True))
    identity = settings[f"{kind}_TRANSLATION_ID"]
    attributes = [identity] if isinstance(identity, str) else sorted(identity or ())
    group = "\n".join([str(getattr(content, name, "")) for name in attributes]) or path
    published, is_page = is_published(content, settings), kind == "PAGE"
    offer_pages = bool(settings.get("RELATED_TFIDF_OFFER_PAGES"))
    return Post(
        source=to_source(content),
        path=path,
        file=file,
        slug=str(content.slug),
        tags=_tags(content),
        # Pelican gives a page a category too, which no theme shows.
        category="" if is_page else str(getattr(content, "category", None) or ""),
        categories=() if is_page else _categories(content),
        series=_series(metadata.get("series") or ""),
        series_index=str(metadata.get("series_index", "")),
        timestamp=_timestamp(content),
        url_key=_url_key(content, _setting(content, settings, "URL")),
        is_page=is_page,
        is_locked=is_locked(content),
        published=published,
        in_corpus=is_in_corpus(published=published, is_page=is_page, offer_pages=offer_pages),
        offered=_TRUTH.get(str(_related(metadata, "offered", True)).strip(" \"'").lower()),
        language=_language(content),
        declares_language=not content.in_default_lang or "lang" in metadata,
        translation_group=kind + group,
        translation=f"{content.lang} {str(metadata.get('translation', False)).lower()}",
        original=original,
        pins=tuple([name for name in pins if name != MORE]),
        automatic=MORE in pins,
        excludes=names_in(_related(metadata, "exclude", None)),
    )


def to_source(content: Content) -> Source:
    metadata, tags, language = content.metadata, _tags(content), _language(content)
    if is_locked(content):
        # The encrypting plugin may or may not have put its prefix on the title yet.
        return Source(_plain(metadata.get("title", ""), content), (), "", tags, language)
    keywords = items_in(metadata["keywords"]) if metadata.get("keywords") else ()
    summaries = _summaries(content)
    return Source(plain_title(content), summaries, raw_html(content), tags + keywords, language)


def note_summary(content: Content) -> None:
    """Remember the author's, just after reading: a plugin may put its own in that place."""
    content._related_tfidf_summary = content.metadata.get("summary")


def is_locked(content: Content) -> bool:
    """Whether a plugin such as pelican-encrypt-content is to hide its text."""
    return hasattr(content, "password") or "password" in content.metadata


def is_published(content: Content, settings: Mapping[str, Any]) -> bool:
    if content.status != "published":
        return False
    # Formatting `save_as` for every article would outweigh the rest of a cached run.
    save_as = getattr(content, "override_save_as", _setting(content, settings, "SAVE_AS"))
    return bool(save_as) and (not str(save_as).endswith("}") or bool(content.save_as))


def plain_title(content: Content) -> str:
    """The title as its author wrote it. Pelican has it as text or as HTML, by its source."""
    return _plain(getattr(content, "title", ""), content)


@cache
def language_of(code: str) -> str:
    primary = code.strip().lower().replace("_", "-").partition("-")[0]
    return _COUNTRY_FOR_LANGUAGE.get(primary, primary)


def _kind(content: Content) -> str:
    return "PAGE" if isinstance(content, Page) else "ARTICLE"


def _setting(content: Content, settings: Mapping[str, Any], name: str) -> Any:
    return settings[f"{_kind(content)}{'' if content.in_default_lang else '_LANG'}_{name}"]


def _related(metadata: Mapping[str, object], name: str, default: object) -> object:
    return metadata.get(f"related_{name}", metadata.get(f"related-{name}", default))


def _language(content: Content) -> str:
    return language_of(str(content.lang or content.settings["DEFAULT_LANG"]))


def _tags(content: Content) -> tuple[str, ...]:
    return tuple([html.unescape(str(tag)) for tag in getattr(content, "tags", None) or ()])


def _categories(content: Content) -> tuple[str, ...]:
    """more-categories allows several, and nests them: "Tech/Docker" is in "Tech" too."""
    several = getattr(content, "categories", None)
    direct = [getattr(content, "category", None), *(several if isinstance(several, list) else [])]
    nested = [each for category in direct for each in getattr(category, "ancestors", [category])]
    return tuple(dict.fromkeys([html.unescape(str(each)).strip() for each in nested if each]))


def _summaries(content: Content) -> tuple[str, ...]:
    """Only what the author wrote: Pelican's own summary is the start of the text."""
    metadata = content.metadata
    summary = getattr(content, "_related_tfidf_summary", metadata.get("summary"))
    texts = metadata.get("subtitle"), summary, metadata.get("description")
    return tuple(dict.fromkeys([str(text) for text in texts if text]))


def _series(value: object) -> str:
    """The first, if it names several. Outside a list, a comma is part of the name."""
    is_list = isinstance(value, list | tuple) or re.fullmatch(r"\[[^\]]*\]", str(value).strip())
    return next(iter(items_in(value)), "") if is_list else str(value)


def _timestamp(content: Content) -> float:
    """0 for a post with no date, or with only its file's, which a fresh clone changes."""
    if not hasattr(content, "date"):
        return 0
    if content.settings.get("DEFAULT_DATE") == "fs" and os.path.isfile(content.source_path or ""):
        file_time = datetime.fromtimestamp(os.path.getmtime(content.source_path))
        if content.date.replace(tzinfo=None) == file_time:
            return 0
    return float(content.date.timestamp())


def _url_key(content: Content, pattern: object) -> str:
    pattern = str(getattr(content, "override_url", pattern))
    values = [getattr(content, name, "") for name in _fields(pattern)]
    # A category or an author stands in a URL by its slug.
    return "\n".join([pattern, *[str(getattr(value, "slug", value)) for value in values]])


@cache
def _fields(pattern: str) -> list[str]:
    return re.findall(r"\{(\w+)", pattern)


def _plain(value: object, content: Content) -> str:
    title, settings = str(value), content.settings
    reader = content.metadata.get("reader")
    if reader == "rst" or "title" in settings["FORMATTED_FIELDS"]:
        title = re.sub(r"<[^<>]*>", "", title)
    elif settings["TYPOGRIFY"]:
        title = re.sub(r'<span class="(?:amp|caps|d?quo)">(.*?)</span>', r"\1", title)
    return unescape(title)
