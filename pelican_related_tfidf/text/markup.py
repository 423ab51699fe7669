"""A post's text by field, from its rendered HTML."""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from .cleaning import BLOCK_END, ITEM_END, LINE_END
from .leftovers import description
from .limits import MAX_DEPTH, TOO_DEEP, PastLimitError, check_limits

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "figcaption", "figure", "footer", "header", "hr", "li", "main", "ol", "p"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
}
_ITEMS = {"li", "td", "th", "dt", "dd"}
_UNREAD_TAGS = {
    *("script", "style", "noscript", "iframe", "svg", "math", "nav"),
    *("button", "select", "textarea"),
}
_READINGS = {"rt", "rp", "rtc"}  # above the characters of a word, which they do not split
_INLINE_CODE = {"code", "kbd", "samp", "tt"}
_MATH_DELIMITER = r"\$|\\(?=[()\[\]]|begin|end)"
_UNREAD_CLASSES = {
    *("math", "formula", "arithmatex", "katex", "MathJax", "toc", "headerlink", "linenos"),
    *("footnote-ref", "footnote-reference", "footnote-backref", "fn-backref", "citation-reference"),
    "admonition-title",  # "Warning", in the renderer's words
}


class Content(NamedTuple):
    headings: str
    body: str
    code: str
    links: list[str]
    pictures: list[str]  # and videos


class _Parts(NamedTuple):
    headings: list[str]
    body: list[str]
    code: list[str]
    links: list[str]


def extract(html: str, *, with_alt_text: bool = True) -> Content:
    """Sort the text into fields, with BLOCK_END between blocks; or raise PastLimitError."""
    check_limits(html)
    tree = LexborHTMLParser(html)
    if "lineno" in html or 'class="ln"' in html:
        for line_number in tree.css("pre .linenos, pre .lineno, pre .ln"):
            line_number.decompose()
    if not with_alt_text:
        tree.strip_tags(["img", "object"])
    parts = _Parts([], [], [], [])
    if tree.body is not None:
        _read(tree.body, parts.body, parts, depth=0)
    headings, body, code, links = parts
    media = tree.css("img, iframe, video, audio, source, embed")
    pictures = [source for node in media if (source := node.attrs.get("src"))]
    return Content("".join(headings), "".join(body), BLOCK_END.join(code), links, pictures)


def _read(parent: LexborNode, field: list[str], parts: _Parts, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise PastLimitError(TOO_DEEP)
    for node in parent.iter(include_text=True):
        tag = node.tag
        if tag == "-text":
            field.append(node.text_content or "")
        # Comments and <?php ?> are nodes too, and have no attributes to ask for.
        elif not node.is_element_node or tag in _READINGS:
            continue
        elif tag in _UNREAD_TAGS or _is_furniture(node):
            field.append(" ")
        elif tag in _INLINE_CODE:
            code: list[str] = []
            _read(node, code, parts, depth + 1)
            field.append(re.sub(_MATH_DELIMITER, " ", "".join(code)))
        elif tag in _BLOCKS:
            field.append(BLOCK_END)
            _read(node, field, parts, depth + 1)
            field.append(ITEM_END if tag in _ITEMS else BLOCK_END)
        elif tag in _HEADINGS:
            _read(node, parts.headings, parts, depth + 1)
            parts.headings.append(BLOCK_END)
            field.append(BLOCK_END)
        elif tag == "pre":
            for line_end in node.css("br, div, p, li, tr"):
                line_end.insert_after("\n")
            parts.code.append(node.text().replace("\n", LINE_END))
            field.append(BLOCK_END)
        elif tag == "br":
            field.append(LINE_END)
        elif tag == "img":
            field.append(f"{LINE_END}{_description(node)}{LINE_END}")
        else:
            if tag == "a" and (href := node.attrs.get("href") or "#")[0] != "#":
                parts.links.append(href.strip())
            _read(node, field, parts, depth + 1)


def _is_furniture(node: LexborNode) -> bool:
    classes = node.attrs.get("class")
    if not classes:
        return False
    names = classes.split()
    if "contents" in names:
        # reST's table of contents, unless it is an imported post's wrapper.
        linked = sum(len(link.text()) for link in node.css("a"))
        return "topic" in names or 3 * linked > len(node.text().strip())
    return not _UNREAD_CLASSES.isdisjoint(names)


def _description(image: LexborNode) -> str:
    alt = image.attrs.get("alt") or ""
    return "" if not alt or alt == image.attrs.get("src") else description(alt)
