"""Finds where an article's text ends on its page."""

import re
from collections.abc import Callable

from pelican.contents import Content

from .internals import ending_with

_MARK = "RELATEDTFIDFMARK"  # only letters, so that no filter or escaping changes it


def end_of_text(page: str, article: Content, render: Callable[[], str]) -> int | None:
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
