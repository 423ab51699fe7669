"""One of Pelican's articles or pages as the pipeline's post."""

import html
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from pelican.contents import Content, Page

from ..ranking.overrides import composed
from ..records import Post
from .internals import raw_html

_COUNTRY_FOR_LANGUAGE = {"kr": "ko", "kor": "ko", "jp": "ja", "cn": "zh"}
_MORE = "..."


def to_post(content: Content, settings: Mapping[str, Any], *, original: bool) -> Post:
    metadata = content.metadata
    path = composed(content.relative_source_path or content.slug)
    names = _names(metadata.get("related_posts", metadata.get("related-posts", True)))
    identity = settings[f"{_kind(content)}_TRANSLATION_ID"]
    attributes = [identity] if isinstance(identity, str) else sorted(identity or ())
    group = "\n".join([str(getattr(content, name, "")) for name in attributes]) or path
    locked = is_locked(content)
    return Post(
        path=path,
        slug=str(content.slug),
        # The encrypting plugin may or may not have put its prefix on the title yet.
        title=_plain(metadata.get("title", ""), content) if locked else plain_title(content),
        html="" if locked else raw_html(content),
        tags=tuple(map(str, getattr(content, "tags", ()))),
        category=str(getattr(content, "category", None) or ""),
        timestamp=content.date.timestamp(),
        published=is_published(content, settings),
        language=language_of(str(content.lang or settings["DEFAULT_LANG"])),
        has_own_language=not content.in_default_lang or "lang" in metadata,
        translation_group=group,
        translation=f"{content.lang} {str(metadata.get('translation', False)).lower()}",
        original=original,
        pins=tuple([name for name in names if name != _MORE]),
        automatic=_MORE in names,
        excludes=_names(metadata.get("related_exclude", metadata.get("related-exclude"))),
    )


def is_locked(content: Content) -> bool:
    """Whether a plugin such as pelican-encrypt-content is to hide its text."""
    return hasattr(content, "password") or "password" in content.metadata


def is_published(content: Content, settings: Mapping[str, Any]) -> bool:
    if content.status != "published":
        return False
    # Formatting `save_as` for every article would outweigh the rest of a cached run.
    pattern = settings[
        _kind(content) + ("_SAVE_AS" if content.in_default_lang else "_LANG_SAVE_AS")
    ]
    save_as = getattr(content, "override_save_as", pattern)
    return bool(save_as) and (not str(save_as).endswith("}") or bool(content.save_as))


def plain_title(content: Content) -> str:
    """The title as its author wrote it. Pelican has it as text or as HTML, by its source."""
    return _plain(content.title, content)


@cache
def language_of(code: str) -> str:
    primary = code.strip().lower().replace("_", "-").partition("-")[0]
    return _COUNTRY_FOR_LANGUAGE.get(primary, primary)


def _kind(content: Content) -> str:
    return "PAGE" if isinstance(content, Page) else "ARTICLE"


def _plain(value: object, content: Content) -> str:
    title, settings = str(value), content.settings
    reader = content.metadata.get("reader")
    if reader == "rst" or "title" in settings["FORMATTED_FIELDS"]:
        title = re.sub(r"<[^<>]*>", "", title)
    elif settings["TYPOGRIFY"]:
        title = re.sub(r'<span class="(?:amp|caps|d?quo)">(.*?)</span>', r"\1", title)
    elif reader != "html":
        return title
    return html.unescape(title).replace("\N{NO-BREAK SPACE}", " ")


def _names(value: object) -> tuple[str, ...]:
    """The slugs and paths in metadata, which readers give in many shapes."""
    if value is None or isinstance(value, bool):
        return (_MORE,) if value else ()
    text = "\n".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    # NFKC turns "，" into "," and "…" into "...".
    text = unicodedata.normalize("NFKC", text).replace("\u200b", "").strip()
    if text.lower() in ("true", "false"):
        return _names(text.lower() == "true")
    # YAML in a Markdown header arrives as it was typed; but "[Python] 입문.md" is a path.
    parts = re.split(r"[,;\n、]", text[1:-1] if text[:1] + text[-1:] == "[]" else text)
    names = (part.strip().removeprefix("- ").strip(" \"'") for part in parts)
    return tuple(filter(None, names))
