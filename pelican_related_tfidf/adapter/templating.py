"""What templates get besides the attributes: an include and its helpers."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound
from pelican.contents import Content
from pelican.generators import Generator

from .attributes import true_language
from .cards import cards
from .posts import language_of, plain_title

INCLUDE = "related_posts.html"
_FOLDER = Path(__file__).with_name("templates")

HEADINGS = {
    "ar": "مقالات ذات صلة",
    "cs": "Související články",
    "da": "Relaterede indlæg",
    "de": "Ähnliche Beiträge",
    "el": "Σχετικά άρθρα",
    "en": "Related posts",
    "es": "Artículos relacionados",
    "fa": "نوشته‌های مرتبط",
    "fi": "Aiheeseen liittyvät kirjoitukset",
    "fr": "Articles similaires",
    "he": "פוסטים קשורים",
    "hi": "संबंधित लेख",
    "hu": "Kapcsolódó bejegyzések",
    "id": "Artikel terkait",
    "it": "Articoli correlati",
    "ja": "関連記事",
    "ko": "관련 글",
    "nl": "Gerelateerde berichten",
    "no": "Relaterte innlegg",
    "pl": "Powiązane wpisy",
    "pt": "Artigos relacionados",
    "ro": "Articole similare",
    "ru": "Похожие записи",
    "sv": "Relaterade inlägg",
    "th": "บทความที่เกี่ยวข้อง",
    "tr": "İlgili yazılar",
    "uk": "Схожі дописи",
    "vi": "Bài viết liên quan",
    "zh": "相关文章",
    **dict.fromkeys(["zh-hant", "zh-hk", "zh-tw"], "相關文章"),
    **dict.fromkeys(["nb", "nn"], "Relaterte innlegg"),
}


class _IncludeLoader(BaseLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, None, None]:
        """The include, in the site's own delimiters."""
        if template != INCLUDE:
            raise TemplateNotFound(template)
        delimiters = {
            "{%": environment.block_start_string,
            "%}": environment.block_end_string,
            "{{": environment.variable_start_string,
            "}}": environment.variable_end_string,
        }
        source = (_FOLDER / INCLUDE).read_text("utf-8")
        return re.sub(r"\{[{%]|[%}]\}", lambda usual: delimiters[usual[0]], source), None, None

    def list_templates(self) -> list[str]:
        return [INCLUDE]


@cache
def _style() -> str:
    return f"<style>{' '.join((_FOLDER / 'cards.css').read_text('utf-8').split())}</style>"


def add_templates(generator: Generator) -> None:
    # Last, so that a theme's own file of the same name wins.
    generator.env.loader.loaders.append(_IncludeLoader())
    generator.env.globals.setdefault("related_cards_style", _style)
    generator.env.filters.setdefault("related_cards", cards)
    generator.env.filters.setdefault("plain_title", plain_title)
    generator.env.filters.setdefault("related_heading", _heading)
    generator.env.tests.setdefault("korean", lambda post: language_of(_language(post)) == "ko")


def _language(content: Content) -> str:
    """With no `Lang`, "en" may be only Pelican's default."""
    if content.lang == "en" and "lang" not in content.metadata:
        return true_language(content)
    return str(content.lang)


def _heading(content: Content, chosen: Mapping[str, str] | str | None = None) -> str:
    """`chosen` is RELATED_POSTS_TEXT."""
    if chosen and not isinstance(chosen, Mapping):
        return str(chosen)
    language = _language(content)
    own = {_code(code): text for code, text in (chosen or {}).items()}
    own = {language_of(code): text for code, text in own.items()} | own
    codes = _code(language), language_of(language), "en"
    return next(texts[code] for code in codes for texts in (own, HEADINGS) if code in texts)


def _code(language: str) -> str:
    return language.strip().lower().replace("_", "-")
