"""The addresses of the pictures that could stand for a post."""

import re
from collections.abc import Iterator, Mapping

from selectolax.lexbor import LexborNode

from ..text.limits import PastLimitError
from .concealed import parse_unconcealed

SMALLEST = 80  # pixels; with a shorter side, a picture in the text is an icon, a badge or a rule

# The metadata that themes and plugins use, the most fitting first.
_KEYS = """
thumbnail image featured_image cover cover_image header_cover header_image banner og_image
social_image twitter_image
""".split()
# reST makes an object of an SVG.
_PICTURES = """
img:not(.emoji, .emojione, .twemoji, .gemoji, .wp-smiley, .math), object[type^='image/'],
video[poster]
"""
# A lazy loader keeps the picture in the first ones, and a spinner in src.
_SOURCES = ("data-src", "data-lazy-src", "data-original", "src", "poster", "data")
# We cannot measure another site's picture, so these go by their addresses.
_is_badge_or_tracker = re.compile(
    r"""//[^/]*(?:shields\.io|badgen\.net|badge\.|travis-ci\.|codecov\.io|coveralls\.io
                 |licensebuttons\.net|creativecommons\.org|buymeacoffee\.com|ko-fi\.com|flattr\.com
                 |paypal|vgwort\.de|amazon-adsystem\.com|assoc-amazon\.|gravatar\.com|codecogs\.com
                 |feedburner\.com|hits\.|stats\.|analytics\.|pixel\.)
      | /(?:badges?|smilies|emoji)/ | [/_-]badge(?:_logo)?(?:\.svg|\?|$) | /favicon\.
      | /(?:pixel|1x1|spacer|blank|track|tracking|tr|beacon|counter)(?:\.gif|\.png|\.php)?(?:\?|$)
    """,
    re.IGNORECASE | re.VERBOSE,
).search


def is_on_a_host(address: str) -> bool:
    return bool(re.match(r"(?i)(?:https?:)?//[^/\s]", address))


def in_metadata(metadata: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Each key with its address. Some themes use these keys for a flag or a colour."""
    for key in _KEYS:
        for address in _addresses(metadata.get(key)):
            if re.search(r"/|\.\w{3,4}$", address):
                yield key, address


def _addresses(value: object) -> list[str]:
    """Hugo nests "image:" under "cover:", which readers give as a dict or as lines."""
    if isinstance(value, Mapping):
        value = [value.get(key) for key in ("image", "src", "url", "path")]
    if isinstance(value, list):
        return [address for each in value for address in _addresses(each)]
    return [value.strip().removeprefix("image:").strip(" \"'")] if isinstance(value, str) else []


def in_text(html: str) -> list[str]:
    """As written, in order; less those that the markup shows to be no real picture."""
    if not re.search("(?i)<(?:img|object|video)", html):
        return []
    try:
        nodes = parse_unconcealed(html).css(_PICTURES)
    except PastLimitError:
        return []
    addresses = (_address(node) for node in nodes if not _is_shown_small(node))
    return [
        each
        for each in addresses
        if each and not (is_on_a_host(each) and _is_badge_or_tracker(each))
    ]


def _address(node: LexborNode) -> str:
    values = [(node.attrs.get(name) or "").strip() for name in _SOURCES]
    values += [each.rstrip(",") for each in (node.attrs.get("srcset") or "").split()[:1]]
    return next((value for value in values if value and not value.startswith("data:")), "")


def _is_shown_small(node: LexborNode) -> bool:
    attributes = node.attributes
    sizes = f";width:{attributes.get('width')};height:{attributes.get('height')};"
    sizes += f"{attributes.get('style')};"
    found = re.findall(r"(?<![\w-])(?:width|height)\s*:\s*(\d{1,4}(?:\.\d+)?)(px|r?em|)\s*;", sizes)
    return any(float(size) * (16 if "em" in unit else 1) < SMALLEST for size, unit in found)
