"""The lines of a post as its reader sees them, for quoting. Scores read text/markup.py's."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from ..text.cleaning import replace_math
from ..text.leftovers import without_shortcodes
from ..text.limits import MAX_DEPTH, TOO_DEEP, PastLimitError
from ..text.markup import (
    BLOCKS,
    HEADINGS,
    INLINE_CODE,
    READINGS,
    UNREAD_TAGS,
    is_at_most_a_label,
    is_non_content,
)
from .formulas import UNWRITABLE, formula, script

_NOT_PROSE = {*HEADINGS, "pre", "table", "hr", "aside", "form", "summary"}
_MEDIA = {"img", "picture", "figure", "figcaption", "video", "audio", "object", "canvas", "iframe"}
_LINE_BREAKS = {*BLOCKS, *_NOT_PROSE, "br"}
_STRUCK_OUT = {"del", "s", "strike"}
_MATH_CLASSES = {"math", "formula", "arithmatex", "katex"}
_ASIDE_CLASSES = {
    *("admonition", "alert", "markdown-alert", "callout", "sidebar", "highlight", "codehilite"),
    *("figure", "caption", "wp-caption", "footnote", "footnotes", "footnote-list", "sidenote"),
    *("simple-footnote", "simple-footnotes", "system-message", "twitter-tweet", "mermaid"),
}
# Markup that nothing converted: Liquid tags, Hugo's shortcodes, footnotes, a table of contents.
_UNCONVERTED = re.compile(
    r"\{%.{0,300}?%\}|\{\{[<%].{0,300}?[>%]\}\}|^\[\^\w+\]:.*|\[\^\w+\]|\[TOC\]|\{:.{0,50}\}"
)
_BREAK_BEFORE_A_STOP = re.compile(r"(?<!\s)[ \t]*+\n\s*+(?=[.,)’])")  # from a pretty-printer
_LINK = "\f"  # stands for a link's text, in a line that has no such character left
_CONTROL_CHARACTERS = re.compile(r"[\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
# After a picture, these start a caption or a credit. "Photo walks are fun" is none.
_starts_a_caption = re.compile(
    r"""[▲△↑] | [(\[<]? \s* (?:
            (?:fig(?:ure)?|abb(?:ildung)?|рис|그림|사진|図|图|圖) \.?\s*\d+ \s*(?:[.:：)\]>-]|$)
          | (?:photo|image|picture|illustration)s?\ (?:by|from|credits?|source)\b
          | (?:photo|foto|image|bild|credit|source|quelle
               |(?:사진|이미지|그림)?\ ?출처|사진|出典|來源|来源) \ ?[:：=]
        )""",
    re.IGNORECASE | re.VERBOSE,
).match
_is_callout = re.compile(r"\s*(?:\[![A-Za-z]+\]|! |!!! \w|:::)").match  # or a spoiler, as in ">! …"


class Line(NamedTuple):
    text: str  # empty where code, a table or a heading interrupts the prose
    is_item: bool = False
    is_quoted: bool = False  # from someone else


def prose_lines(body: LexborNode) -> Iterator[Line]:
    """Less captions, and lines that are only a link. It reads no further than it is asked to."""
    follows_a_picture = announces = False
    for nodes, line in _runs(body, Line(""), depth=0):
        if nodes is None:
            yield line
            continue
        text = "".join([_text(node, depth=0) for node in nodes])
        text = " ".join(_BREAK_BEFORE_A_STOP.sub("", _CONTROL_CHARACTERS.sub("", text)).split())
        follows_a_picture = follows_a_picture or any(map(_has_media, nodes))
        if follows_a_picture and announces:  # "Like this:" does not lead on to the next sentence
            yield line
        if not re.search(r"\w", text):
            continue
        is_caption = follows_a_picture and (
            _starts_a_caption(text) or not _has_upright_words(nodes)
        )
        if not is_caption and not _is_only_a_link(nodes, text):
            yield line._replace(text=text)
        follows_a_picture, announces = False, ends_in_a_colon(text)


def ends_in_a_colon(text: str) -> bool:
    return text.endswith((":", "：")) and not re.search(r":\w+:$", text[-30:])  # not ":smile:"


def _runs(
    parent: LexborNode, line: Line, depth: int
) -> Iterator[tuple[list[LexborNode] | None, Line]]:
    """The nodes of each line, or None for an interruption; and where that line stands."""
    _check(depth)
    nodes: list[LexborNode] = []
    for node in parent.iter(include_text=True):
        tag = node.tag
        if tag not in _LINE_BREAKS or tag in _MEDIA:
            nodes.append(node)
            continue
        yield nodes, line
        nodes = []
        if tag in _NOT_PROSE or _is_aside(node):
            yield None, line
        else:
            inner = Line("", line.is_item or tag == "li", line.is_quoted or tag == "blockquote")
            yield from _runs(node, inner, depth + 1)
    yield nodes, line


def _text(node: LexborNode, depth: int) -> str:
    _check(depth)
    tag = node.tag
    if tag == "-text":
        text = _UNCONVERTED.sub("", without_shortcodes(node.text_content or "", captions=False))
        return replace_math(text, formula)
    if not node.is_element_node:
        return ""
    if tag in INLINE_CODE:
        return node.text()
    if tag == "math" or not _MATH_CLASSES.isdisjoint(_classes(node)):
        return _formula(node)
    if tag == "script" and (node.attrs.get("type") or "").startswith("math/tex"):
        return formula(node.text())
    if tag in _STRUCK_OUT or tag in READINGS or tag in UNREAD_TAGS or _is_aside(node):
        return ""
    if tag in _MEDIA or tag in _NOT_PROSE:
        return " "
    text = "".join([_text(child, depth + 1) for child in node.iter(include_text=True)])
    if tag in ("sup", "sub"):
        return _raised_or_lowered(node, text)
    if tag == "q":
        return f"“{text}”"
    return f" {text} " if tag in _LINE_BREAKS else text


def _raised_or_lowered(node: LexborNode, text: str) -> str:
    if node.css_first("a") or re.fullmatch(r"\[\w+\]|\d+\)", text):  # a footnote's mark
        return ""
    if re.fullmatch(r"[\w+−=()-]{1,8}", text) and not re.fullmatch(r"[^\W\d]{2,}|[eoaºª]", text):
        return script(text, "^" if node.tag == "sup" else "_")
    return text  # as in 1st, or small print


def _formula(node: LexborNode) -> str:
    if tex := node.css_first("annotation, script"):
        return formula(tex.text())
    is_typeset = node.css_first("mfrac, msup, msub, msqrt, msubsup, sup, sub, img, svg")
    return UNWRITABLE if is_typeset else formula(node.text())


def _is_aside(node: LexborNode) -> bool:
    if node.tag in ("blockquote", "p") and _is_callout(node.text()):
        return True
    return is_non_content(node) or not _ASIDE_CLASSES.isdisjoint(_classes(node))


def _classes(node: LexborNode) -> list[str]:
    return (node.attrs.get("class") or "").split()


def _has_media(node: LexborNode) -> bool:
    return node.is_element_node and node.css_first("img, video, iframe") is not None


def _has_upright_words(nodes: list[LexborNode]) -> bool:
    others = (node for node in nodes if node.tag not in ("em", "i", "small", "sub"))
    return any(re.search(r"[^\W\d]", _text(node, depth=0)) for node in others)


def _is_only_a_link(nodes: list[LexborNode], text: str) -> bool:
    """With or without a short label, as in "Source: https://…"."""
    links = (link for node in nodes if node.is_element_node for link in node.css("a[href]"))
    for anchor in filter(None, [" ".join(link.text().split()) for link in links]):
        text = text.replace(anchor, _LINK, 1)
    before, link, after = re.sub(r"https?://[!-~]+", _LINK, text).partition(_LINK)
    return bool(link and is_at_most_a_label(before) and not re.search(r"[^\W\d]", after))


def _check(depth: int) -> None:
    if depth > MAX_DEPTH // 2:  # each level takes two frames of Python's stack
        raise PastLimitError(TOO_DEEP)
