"""What templates get besides the attributes: an include and its helpers."""

import re
from collections.abc import Mapping

from jinja2 import BaseLoader, Environment, TemplateNotFound
from pelican.contents import Content
from pelican.generators import Generator

from ..display.headings import HEADINGS
from ..display.output import TEMPLATES
from .attributes import true_language
from .build import current_build
from .cards import Card
from .internals import append_loader
from .posts import language_of, plain_title

INCLUDE = "related_posts.html"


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
        source = (TEMPLATES / INCLUDE).read_text("utf-8")
        return re.sub(r"\{[{%]|[%}]\}", lambda usual: delimiters[usual[0]], source), None, None

    def list_templates(self) -> list[str]:
        return [INCLUDE]


def _cards(content: Content) -> list[Card]:
    cards = current_build().cards
    return cards.of(content) if cards else []


def _stylesheet() -> str:
    cards = current_build().cards
    return cards.stylesheet if cards else ""


def add_templates(generator: Generator) -> None:
    append_loader(generator.env, _IncludeLoader())  # last, so that a theme's own file wins
    generator.env.globals.setdefault("related_stylesheet", _stylesheet)
    generator.env.filters.setdefault("related_cards", _cards)
    generator.env.filters.setdefault("plain_title", plain_title)
    generator.env.filters.setdefault("related_heading", _heading)
    generator.env.tests.setdefault("korean", lambda post: language_of(true_language(post)) == "ko")


def _heading(content: Content, chosen: Mapping[str, str] | str | None = None) -> str:
    """`chosen` is RELATED_POSTS_TEXT."""
    if chosen and not isinstance(chosen, Mapping):
        return str(chosen)
    language = true_language(content)
    custom = {_code(code): text for code, text in (chosen or {}).items()}
    custom = {language_of(code): text for code, text in custom.items()} | custom
    codes = _code(language), language_of(language), "en"
    return next(texts[code] for code in codes for texts in (custom, HEADINGS) if code in texts)


def _code(language: str) -> str:
    return language.strip().lower().replace("_", "-")
