"""A post's text by field, from its rendered HTML."""

import re
from itertools import takewhile
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from .cleaning import BLOCK_END, ITEM_END, LINE_END
from .leftovers import description
from .limits import MAX_DEPTH, TOO_DEEP, PastLimitError
from .parsing import parse_visible

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "figcaption", "figure", "footer", "header", "hr", "li", "main", "ol", "p"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
}
_ITEMS = {"li", "td", "th", "dt", "dd"}
UNREAD_TAGS = {
    *("script", "style", "noscript", "iframe", "svg", "math", "nav"),
    *("button", "select", "textarea"),
}
READINGS = {"rt", "rp", "rtc"}  # above the characters of a word, which they do not split
INLINE_CODE = {"code", "kbd", "samp", "tt"}
_MATH_DELIMITER = r"\$|\\(?=[()\[\]]|begin|end)"
_UNREAD_CLASSES = {
    *("math", "formula", "arithmatex", "katex", "MathJax", "toc", "headerlink", "linenos"),
    *("footnote-ref", "footnote-reference", "footnote-backref", "fn-backref", "citation-reference"),
    "admonition-title",  # "Warning", in the renderer's words
}
_LONGEST_MARGIN = 10  # text nodes beside a link; this bounds the work on a row of linked numbers
_is_only_signs = re.compile(r"[\W\d_]*").fullmatch
is_at_most_a_label = re.compile(r"\s*+(?:.{1,20}[:：])?[\W\d_]*+").fullmatch


class Content(NamedTuple):
    headings: str
    body: str
    code: str
    links: list[str]
    link_lines: list[tuple[str, str]]  # each line of the body that is only a link, after its href
    pictures: list[str]  # and videos


class _Parts(NamedTuple):
    headings: list[str]
    body: list[str]
    code: list[str]
    links: list[str]
    anchors: list[tuple[str, int, int]]  # each link in the body, with its start and end there


def extract(html: str) -> Content:
    """Sort the text into fields, with BLOCK_END between blocks; or raise PastLimitError."""
    tree = parse_visible(html)
    if "lineno" in html or 'class="ln"' in html:
        for line_number in tree.css("pre .linenos, pre .lineno, pre .ln"):
            line_number.decompose()
    parts = _Parts([], [], [], [], [])
    if tree.body is not None:
        _read(tree.body, parts.body, parts, depth=0)
    headings, body, code, links, anchors = parts
    link_lines = [(href, line) for href, *span in anchors if (line := _bare_line(body, *span))]
    media = tree.css("img, iframe, video, audio, source, embed")
    pictures = [source for node in media if (source := node.attrs.get("src"))]
    texts = "".join(headings), "".join(body), BLOCK_END.join(code)
    return Content(*texts, links, link_lines, pictures)


def _read(parent: LexborNode, field: list[str], parts: _Parts, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise PastLimitError(TOO_DEEP)
    for node in parent.iter(include_text=True):
        tag = node.tag
        if tag == "-text":
            field.append(node.text_content or "")
        # Comments and <?php ?> are nodes too, and have no attributes to ask for.
        elif not node.is_element_node or tag in READINGS:
            continue
        elif tag in UNREAD_TAGS or is_non_content(node):
            field.append(" ")
        elif tag in INLINE_CODE:
            code: list[str] = []
            _read(node, code, parts, depth + 1)
            field.append(re.sub(_MATH_DELIMITER, " ", "".join(code)))
        elif tag in BLOCKS:
            field.append(BLOCK_END)
            _read(node, field, parts, depth + 1)
            field.append(ITEM_END if tag in _ITEMS else BLOCK_END)
        elif tag in HEADINGS:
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
        elif tag == "a" and (href := (node.attrs.get("href") or "").strip() or "#")[0] != "#":
            start = len(field)
            parts.links.append(href)
            _read(node, field, parts, depth + 1)
            if field is parts.body:
                parts.anchors.append((href, start, len(field)))
        else:
            _read(node, field, parts, depth + 1)


def _bare_line(body: list[str], start: int, end: int) -> str:
    """The line around body[start:end], if it is only that link: "See also: Title (2024)"."""
    after = "".join(takewhile(_is_within_a_line, body[end : end + _LONGEST_MARGIN]))
    if not _is_only_signs(after):
        return ""
    margin = reversed(body[max(start - _LONGEST_MARGIN, 0) : start])
    before = "".join(reversed(list(takewhile(_is_within_a_line, margin))))
    return "".join([before, *body[start:end], after]) if is_at_most_a_label(before) else ""


def _is_within_a_line(text: str) -> bool:
    return not text.startswith((BLOCK_END, ITEM_END, LINE_END))


def is_non_content(node: LexborNode) -> bool:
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
