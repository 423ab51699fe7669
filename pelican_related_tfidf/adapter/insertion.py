"""Puts the include after an article's text, unless the site's templates show the list."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from pelican.contents import Content
from pelican.generators import Generator

from .attributes import has_a_list, lists_hidden, reads
from .internals import around_each_render
from .messages import notify
from .placement import end_of_text
from .template_sources import mentions
from .templating import INCLUDE

_HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml")
_starts_as_html = re.compile(
    r"(?is)[\s\ufeff]*+(?:<[!?](?!doctype).*?>\s*+)*+<(?:!doctype )?html"
).match


class Inserter:
    def __init__(self, generator: Generator, *, has_cards: bool) -> None:
        self._env, self._settings, self._has_cards = generator.env, generator.settings, has_cards
        self._missed: Content | None = None  # the first article whose list was left to a template
        self._has_told = False
        around_each_render(self._env, self._page)

    def finish(self) -> None:
        """Say so if the lists were left to templates, and none of them read one."""
        if self._missed and not reads(self._missed):
            if self._is_wanted:
                self._tell_of_include(self._missed, "does not use article.related_posts")
            else:
                fault = "the template that mentions them never reads article.related_posts"
                cards = 'set RELATED_TFIDF_SHOW = ["date"]'
                remedy = f'Remove any condition such as "related_posts" in PLUGINS, {cards}'
                self._tell(self._missed, fault, f"{remedy}, or add {self._tag} to article.html")

    @cached_property
    def _is_wanted(self) -> bool:
        """Cards take the place of a theme's own list. A list of titles leaves it be."""
        mentioned = mentions(self._env, self._settings)
        return INCLUDE not in mentioned if self._has_cards else not mentioned

    def _page(self, context: Mapping[str, Any], render: Callable[[], str]) -> str:
        article = context.get("article")
        if not (
            isinstance(article, Content)
            and has_a_list(article)
            and context.get("output_file") == article.save_as
        ):
            return render()
        if self._is_wanted and self._has_cards:
            with lists_hidden(article):
                page = render()
                place = end_of_text(page, article, render) if _is_html(article, page) else None
            if place is not None and (include := self._include(article, context)):
                return f"{page[:place]}\n{include}{page[place:]}"

        before = reads(article)
        page = render()
        # A template from a plugin's loader may show the list, though we could not read it.
        if reads(article) > before or not _is_html(article, page):
            return page
        if not self._is_wanted:
            self._missed = self._missed or article
        elif (place := end_of_text(page, article, render)) is None:
            self._tell(article, "its template does not print article.content", f"Add {self._tag}")
        elif include := self._include(article, context):
            return f"{page[:place]}\n{include}{page[place:]}"
        return page

    def _include(self, article: Content, context: Mapping[str, Any]) -> str:
        """Empty if a site's own file of that name turns out to be for something else."""
        before = reads(article)
        try:
            # With no output_file, so that this rendering is not taken for the page's.
            include = str(self._env.get_template(INCLUDE).render(context, output_file=None))
        except Exception as error:  # a template is a program
            self._tell_of_include(article, f"failed ({type(error).__name__}: {error})")
            return ""
        if reads(article) > before or "related_posts" in vars(article):
            return include
        self._missed = self._missed or article
        return ""

    @property
    def _tag(self) -> str:
        return f'{self._env.block_start_string} include "{INCLUDE}" {self._env.block_end_string}'

    def _tell_of_include(self, article: Content, fault: str) -> None:
        self._tell(article, f"{INCLUDE} {fault}", "If that file is yours, mend or rename it")

    def _tell(self, article: Content, fault: str, remedy: str) -> None:
        if not self._has_told:
            notify(
                f"Related posts are not shown on {article.save_as}, since {fault}. {remedy}. "
                "If you want none, set RELATED_TFIDF_INSERT = False."
            )
        self._has_told = True


def _is_html(article: Content, page: str) -> bool:
    return article.save_as.lower().endswith(_HTML_SUFFIXES) or bool(_starts_as_html(page))
