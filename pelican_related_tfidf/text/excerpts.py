"""The start of some HTML as plain text, and its first picture."""

import unicodedata

from selectolax.lexbor import LexborHTMLParser

from .limits import PastLimitError, check_limits
from .markup import extract

# reST makes an object of an SVG.
_PICTURES = "img:not(.emoji, .emojione, .twemoji, .gemoji, .math), object[type^='image/']"
_ICON = 50  # pixels


def excerpt(html: str, width: int) -> str:
    """Its prose, cut at a space if it is wider than so many Latin letters."""
    try:
        text = " ".join(extract(html, with_alt_text=False).body.split())
    except PastLimitError:
        return ""
    used = 0
    for end, letter in enumerate(text):
        used += 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        if used > width:
            return _cut(text, end)
    # Pelican's own summary may stop in the middle of a Korean word.
    return _cut(text, len(text) - 3) if text.endswith(" …") else text


def _cut(text: str, end: int) -> str:
    space = text.rfind(" ", end * 3 // 4, end + 1)  # Chinese has none
    return text[: space if space > 0 else end].rstrip(",.…") + "…"


def first_picture(html: str) -> str:
    """Its address as written. An emoji, an icon and an embedded image do not count."""
    try:
        check_limits(html)
    except PastLimitError:
        return ""
    for image in LexborHTMLParser(html).css(_PICTURES):
        address = (image.attrs.get("src") or image.attrs.get("data") or "").strip()
        sizes = [image.attrs.get(name) or "" for name in ("width", "height")]
        is_icon = any(size.isdecimal() and len(size) < 3 and int(size) < _ICON for size in sizes)
        if address and not address.startswith("data:") and not is_icon:
            return address
    return ""
