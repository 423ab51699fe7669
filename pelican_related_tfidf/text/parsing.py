"""A post's HTML as a tree, without what the page hides."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from .limits import PastLimitError, check_limits

_HIDING_STYLE = r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))"


def parse_visible(html: str) -> LexborHTMLParser:
    """Or raise PastLimitError."""
    check_limits(html)
    tree = LexborHTMLParser(html)
    for node in reversed(_hidden_elements(tree)):  # the innermost first
        node.decompose()
    return tree


def may_hide_text(html: str) -> bool:
    """A post that is past a limit is not parsed to find out."""
    try:
        check_limits(html)
    except PastLimitError:
        return True
    return any(node.text(strip=True) for node in _hidden_elements(LexborHTMLParser(html)))


def _hidden_elements(tree: LexborHTMLParser) -> list[LexborNode]:
    return list(filter(_is_hidden, tree.css("body :is([hidden], [style])")))


def _is_hidden(node: LexborNode) -> bool:
    attributes = node.attributes
    # A search of the page opens the other kind, as it does a closed <details>.
    if "hidden" in attributes and attributes["hidden"] != "until-found":
        return True
    return bool(re.search(_HIDING_STYLE, attributes.get("style") or "", re.IGNORECASE))
