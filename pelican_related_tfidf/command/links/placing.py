"""Finds a sentence's phrase in the source of its post."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ...linking.anchors import Anchor
from .prose import EMPHASIS_TAG, MASK, PADDING

_CONTEXT = 12  # letters on each side, which tell one use of a phrase from another
_FULL_WIDTH = ord("！") - ord("!")
_SIGNS = rf"(?:[^\w\n{MASK}]|_)"
_MARKER = rf"\*++|~~|(?<![^\W_])_++|_++(?![^\W_])|{EMPHASIS_TAG}"  # of emphasis
_MOST_MARKERS = 20  # characters of them at one end of a phrase


class Place(NamedTuple):
    line: int  # from 1
    start: int  # in the source
    end: int
    is_first: bool  # on its line, so that replacing the first such text there is safe


def places(anchor: Anchor, source: str, prose: str) -> Iterator[Place]:
    """Where the phrase stands on one line, in its sentence, and cuts through no emphasis.

    `prose` is the source, masked.
    """
    before, after = anchor.sentence[: anchor.start], anchor.sentence[anchor.end :]
    for found in re.finditer(_pattern(anchor.phrase), prose):
        written_before = prose[max(found.start() - 100, 0) : found.start()].rpartition(MASK)[2]
        written_after = prose[found.end() : found.end() + 100].partition(MASK)[0]
        if (
            _agree(_letters(before)[::-1], _letters(written_before)[::-1], written_before[::-1])
            and _agree(_letters(after), _letters(written_after), written_after)
            and (span := _with_emphasis(source, *found.span()))
        ):
            start, end = span
            is_first = source.find(source[start:end], source.rfind("\n", 0, start) + 1) == start
            yield Place(source.count("\n", 0, start) + 1, start, end, is_first)


def _pattern(phrase: str) -> str:
    """Signs within the phrase may differ, since readers and typography change them."""
    kept = [
        character
        for position, character in enumerate(phrase)
        if _letters(character) or character in "+#" or position in (0, len(phrase) - 1)
    ]
    return f"{_SIGNS}*?".join(map(_spellings, kept)) + f"{PADDING}*"


def _spellings(character: str) -> str:
    forms = {character, unicodedata.normalize("NFD", character)}
    if character.isascii():
        forms.add(chr(ord(character) + _FULL_WIDTH))
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})"


def _letters(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join([each for each in decomposed if unicodedata.category(each)[0] in "LMN"])


def _agree(in_sentence: str, in_source: str, written: str) -> bool:
    """Whether the letters beside the phrase are the same, read away from it, as far as both go."""
    if not in_sentence:  # the sentence ends here, so the source may not go on with a word
        return not re.match(r" *[^\W_]", written)
    length = min(len(in_sentence), len(in_source), _CONTEXT)
    return in_sentence[:length] == in_source[:length]


def _with_emphasis(source: str, start: int, end: int) -> tuple[int, int] | None:
    """The span, widened until emphasis that it opens or closes is whole: "**Docker** Compose"."""
    markers = re.compile(f"(?:{_MARKER})*", re.IGNORECASE).fullmatch
    starts = range(start, max(start - _MOST_MARKERS, -1), -1)
    ends = range(end, min(end + _MOST_MARKERS, len(source) + 1))
    for left in (each for each in starts if markers(source, each, start)):
        for right in (each for each in ends if markers(source, end, each)):
            if _is_balanced(source[left:right]):
                return left, right
    return None


def _is_balanced(text: str) -> bool:
    """Whether each marker that opens is closed. One that a space follows cannot open."""
    unclosed: list[str] = []
    for found in re.finditer(_MARKER, text, re.IGNORECASE):
        marker = found[0].lower()
        if unclosed and unclosed[-1] == marker.replace("/", ""):
            unclosed.pop()
        elif marker.startswith("</") or not text[found.end() : found.end() + 1].strip():
            return False
        else:
            unclosed.append(marker)
    return not unclosed
