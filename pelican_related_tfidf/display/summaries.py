"""A card's summary: a quotation of the author's summary, or of the first prose of the text."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from ..text.limits import NEEDS_NO_END_TAG, PastLimitError
from .concealed import parse_unconcealed
from .formulas import UNWRITABLE
from .prose import Line, ends_in_a_colon, prose_lines

WIDTH = 160  # in Latin letters, of which a Hangul syllable takes two
ENOUGH = 40  # with so much, a quotation ends where code or a heading interrupts it
_USUAL_OPENING = 3000  # characters of HTML; parsing a whole post is most of a card's time


def quote(markup: str) -> str:
    """Its opening as plain text: paragraphs if it has any, or else lists and quotations."""
    if len(markup) > _USUAL_OPENING:
        opening = _quote(markup[: markup.rfind("<", 0, _USUAL_OPENING) + 1].removesuffix("<"))
        if _width(opening) > WIDTH * 3 // 4 and opening.endswith("…"):  # so the rest is not needed
            return opening
    return _quote(markup)


def _quote(markup: str) -> str:
    try:
        body = parse_unconcealed(markup).body
        if body is None:
            return ""
        return _opening(_from_first_paragraph(prose_lines(body))) or _opening(prose_lines(body))
    except PastLimitError:
        return ""


def as_markup(field: str, *, is_html: bool) -> str:
    """Metadata as HTML. In "Styling the <select> element", what looks like a tag is text."""
    closed = set(re.findall(r"</([a-z]\w*)>", field.lower()))
    tags = closed | NEEDS_NO_END_TAG if is_html else closed

    def escape_unless_tag(start: re.Match[str]) -> str:
        return start[0] if start[1].lower() in tags else html.escape(start[0])

    return re.sub(r"<([A-Za-z]\w*)", escape_unless_tag, field)


def _from_first_paragraph(lines: Iterable[Line]) -> Iterable[Line]:
    has_started = False
    for line in lines:
        has_started = has_started or bool(line.text and not line.is_item and not line.is_quoted)
        if has_started:
            yield line


def _opening(lines: Iterable[Line]) -> str:
    text, previous = "", Line("")
    for line in lines:
        if line.text and (text or not line.text.startswith(UNWRITABLE)):
            text += _separator(previous, line, text) + line.text
        elif _width(text) >= ENOUGH:
            break
        else:
            text = _without_colon(text)
        previous = line
        if _width(text[: WIDTH + 1]) > WIDTH or UNWRITABLE in text:
            break
    return _shortened(text)


def _separator(previous: Line, line: Line, text: str) -> str:
    """Lines that no punctuation ends would run together, unless a break is only for looks."""
    if not text:
        return ""
    if not previous.text and text[-1].isalnum():  # code has been left out of a sentence
        return "… "
    is_apart = line.is_item or previous.is_item or line.text[0].isupper()
    return " · " if is_apart and text[-1].isalnum() else " "


def _without_colon(text: str) -> str:
    """What it announces is not on the card."""
    return text[:-1].rstrip() + "…" if ends_in_a_colon(text) else text


def _shortened(text: str) -> str:
    if UNWRITABLE in text:  # a sentence without its formula would say something else
        text = text.partition(UNWRITABLE)[0].rstrip(" .") + "…"
    for end, used in enumerate(accumulate(map(_letter_width, text))):
        if used > WIDTH:
            space = text.rfind(" ", end * 3 // 4, end + 1)  # Chinese has none
            return text[: space if space > 0 else end].rstrip(" ,.:;…·，、：") + "…"
    return "" if text == "…" else _without_colon(text)


def _width(text: str) -> int:
    return sum(map(_letter_width, text))


@cache
def _letter_width(letter: str) -> int:
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1
