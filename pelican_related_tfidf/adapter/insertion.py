"""Puts the include after an article's text, on a site none of whose templates shows the lists."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment, TemplateError
from pelican.contents import Content
from pelican.generators import Generator
from pelican.log import console

from ..terminal import printable
from .internals import ending_with
from .templating import INCLUDE

_USES_LISTS = re.compile("related_(?:posts|matches)")
_MARK = "RELATEDTFIDFMARK"  # only letters, so that no filter or escaping changes it


def insert_lists(generator: Generator) -> None:
    """Each template of this generator's passes what it renders through an inserter."""
    inserter, base = _Inserter(generator), generator.env.template_class

    def render(template: Any, *arguments: Any, **names: Any) -> str:
        context = dict(*arguments, **names)
        return inserter.page(context, lambda: str(base.render(template, context)))

    generator.env.template_class = type(base.__name__, (base,), {"render": render})


class _Inserter:
    def __init__(self, generator: Generator) -> None:
        self._env, self._settings = generator.env, generator.settings
        self._has_told = False

    def page(self, context: Mapping[str, Any], render: Callable[[], str]) -> str:
        page, article = render(), context.get("article")
        if not (
            isinstance(article, Content)
            and getattr(article, "related_posts", None)
            and context.get("output_file") == article.save_as
            and self._is_wanted
        ):
            return page
        place = _end_of_text(page, article, render)
        if place is None:
            self._tell(article)
            return page
        # With no output_file, so that this rendering is not taken for the page's.
        include = self._env.get_template(INCLUDE).render(context, output_file=None)
        return f"{page[:place]}\n{include}{page[place:]}"

    @cached_property
    def _is_wanted(self) -> bool:
        return not any(_uses_lists(self._env, source) for source in self._sources())

    def _sources(self) -> Iterator[str]:
        """Of all templates but the include, of which a site may have its own version."""
        for name in self._env.list_templates(filter_func=lambda n: Path(n).name != INCLUDE):
            with suppress(OSError, ValueError, TemplateError):  # an image, say
                yield self._env.loader.get_source(self._env, name)[0]
        for name in self._settings["TEMPLATE_PAGES"]:
            with suppress(OSError, ValueError):
                yield Path(self._settings["PATH"], name).read_text("utf-8")

    def _tell(self, article: Content) -> None:
        """Not as a warning, which would fail a build that worked before the plugin came."""
        if not self._has_told and logging.getLogger("pelican").isEnabledFor(logging.WARNING):
            tag = f'{self._env.block_start_string} include "{INCLUDE}" {self._env.block_end_string}'
            message = (
                f"Related posts are not shown on {article.save_as}, since its template does not "
                f"print article.content. Add {tag} to it, or set RELATED_TFIDF_INSERT = False."
            )
            console.print(printable(message, console.encoding), markup=False, soft_wrap=True)
        self._has_told = True


def _uses_lists(env: Environment, source: str) -> bool:
    """In its code: a comment or a CSS class of that name does not count."""
    if _USES_LISTS.search(source):
        with suppress(TemplateError):
            code = (text for _, kind, text in env.lex(source) if kind in ("name", "string"))
            return any(map(_USES_LISTS.search, code))
    return False


def _end_of_text(page: str, article: Content, render: Callable[[], str]) -> int | None:
    """Where in the page a reader sees the article's text end."""
    text = str(article.content or "")
    if text and page.count(text) == 1:
        start = page.index(text)
        if _last_visible(page[:start] + _MARK) is not None:
            return start + len(text)

    # The text is empty, filtered or there several times. Mark its end, and see where that lands.
    with ending_with(article, _MARK):
        marked = render()
    place = _last_visible(marked)
    if place is None:
        return None
    before, after = marked[:place].replace(_MARK, ""), marked[place:].replace(_MARK, "")
    # The mark may have changed one side of the page, through a word count or a truncation.
    if page.endswith(after):
        return len(page) - len(after)
    return len(before) if page.startswith(before) else None


def _last_visible(marked: str) -> int | None:
    """The place of the last mark that is in the body's text, and not in a tag or a script."""
    from selectolax.lexbor import LexborHTMLParser

    tree = LexborHTMLParser(re.sub(_MARK, lambda mark: f"{_MARK}{mark.start()}X", marked))
    tree.strip_tags(["script", "style", "noscript", "template", "textarea", "title"])
    places = re.findall(rf"{_MARK}(\d+)X", tree.body.text() if tree.body else "")
    return int(places[-1]) if places else None
