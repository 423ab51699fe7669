"""A link in a post's own syntax, to take the place of a phrase in its source."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote

from .placing import Place
from .prose import html_prose, markdown_prose, rst_prose

_BLOCK_TAGS = """address|article|aside|blockquote|center|details|div|dl|fieldset|figure|figcaption
    |footer|form|header|li|main|ol|p|section|summary|table|ul"""


class Syntax(NamedTuple):
    prose: Callable[[str], str]
    link: Callable[[str, Place, str], str | None]  # from a source, a place in it and an address


def address_of(file: str) -> str:
    """Hangul stays readable, unless it is stored decomposed, which pasting may not preserve."""
    if not unicodedata.is_normalized("NFC", file):
        return "{filename}/" + quote(file, errors="surrogateescape")
    escaped = re.sub(r"\W", lambda sign: quote(sign[0], errors="surrogateescape"), file)
    return "{filename}/" + escaped


def _html_link(source: str, place: Place, address: str) -> str:
    return f'<a href="{address}">{source[place.start : place.end]}</a>'


def _markdown_link(source: str, place: Place, address: str) -> str | None:
    before, phrase = source[: place.start], source[place.start : place.end]
    if before.endswith("\\") or "|" in phrase:  # it may cross a table's cells
        return None
    # After "!" brackets make an image, and within a block of HTML they are only text.
    if before.endswith(("!", "]")) or _is_in_html_block(before):
        return _html_link(source, place, address)
    return f"[{phrase}]({address})"


def _is_in_html_block(before: str) -> bool:
    """A wrong yes does no harm, since HTML is good Markdown too."""
    depth = 0
    for closes in re.findall(rf"<(/?)(?:{_BLOCK_TAGS})[\s>]", before, re.I | re.X):
        depth = max(depth - 1, 0) if closes else depth + 1
    return depth > 0


def _rst_link(source: str, place: Place, address: str) -> str | None:
    phrase = source[place.start : place.end]
    before, after = source[place.start - 1 : place.start], source[place.end : place.end + 1]
    # Beside a link, a sign that was only text could start markup, as in "readers*in".
    if re.search(r"[`<>\\]", phrase) or re.search(r"[*`|_\\]", before + after):
        return None
    # Markup needs a space or a sign on each side. An escaped space is not shown.
    left = "" if before.strip() in "(\"'" else "\\ "
    right = "" if after.strip() in ".,;:!?)\"'" else "\\ "
    # With two underscores, the same words may link elsewhere too.
    return f"{left}`{phrase} <{address}>`__{right}"


MARKDOWN = Syntax(markdown_prose, _markdown_link)
HTML = Syntax(html_prose, _html_link)
RST = Syntax(rst_prose, _rst_link)
BY_SUFFIX = {
    **dict.fromkeys([".md", ".markdown", ".mkd", ".mdown"], MARKDOWN),
    **dict.fromkeys([".html", ".htm"], HTML),
    ".rst": RST,
}
