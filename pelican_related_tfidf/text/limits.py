"""Bounds on a post's HTML, far above any real post's."""

import re

MAX_CHARACTERS = 10_000_000
MAX_TAGS = 2_000_000
MAX_DEPTH = 500
TOO_DEEP = f"its HTML is nested deeper than the limit of {MAX_DEPTH} levels"

_FEW_TAGS = 20_000  # so few parse in well under a second, however they nest
_NOT_MARKUP = r"(?is)<(script|style)[\s>].*?(?:</\1|\Z)|<!--.*?(?:-->|\Z)"  # and not text either
NEEDS_NO_END_TAG = {
    *("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source"),
    *("track", "wbr", "dd", "dt", "li", "option", "p", "td", "th", "tr"),
}


class PastLimitError(Exception):
    """The post is too large or too deep to read."""


def check_limits(html: str) -> None:
    """Refuse before parsing, which takes time as the square of the depth."""
    if len(html) > MAX_CHARACTERS or html.count("<") > _FEW_TAGS:
        html = re.sub(_NOT_MARKUP, "", html)
    tags = html.count("<")
    if tags > MAX_TAGS:
        raise PastLimitError(f"it has more than the limit of {MAX_TAGS:,} HTML tags")
    if len(html) > MAX_CHARACTERS:
        text = re.sub(r"<[^<>]*>|;base64,[A-Za-z0-9+/=]*", "", html)
        if len(text) > MAX_CHARACTERS:
            raise PastLimitError(f"its text is over the limit of {MAX_CHARACTERS:,} characters")
    if tags > _FEW_TAGS:
        _check_depth(html)


def _check_depth(html: str) -> None:
    open_tags: list[str] = []
    for tag in re.finditer(r"<(/?)([A-Za-z][\w-]*+)([^<>]*+)>", html):
        name = tag[2].lower()
        if tag[1]:
            while name in open_tags and open_tags.pop() != name:
                pass
        # "<path/>" is whole, but HTML reads "<div/>" as "<div>".
        elif name not in NEEDS_NO_END_TAG and not (tag[3].endswith("/") and "svg" in open_tags):
            open_tags.append(name)
            if len(open_tags) > MAX_DEPTH:
                raise PastLimitError(TOO_DEEP)
