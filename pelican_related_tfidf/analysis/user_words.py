"""Finds the words that a site lists in its settings, ahead of any analyser."""

import re
from collections.abc import Iterable, Iterator

from ..text.cleaning import normalize
from .analyzers.korean import PARTICLES
from .analyzers.scripts import LETTER
from .tokens import skipped

# Matched where a word starts or ends, these succeed if it is only part of a longer one.
_continues_before = re.compile(rf"(?:(?<={LETTER})|(?<={LETTER}\.)){LETTER}").match
_continues_after = re.compile(rf"(?<={LETTER})(?:\.?{LETTER}|\+\+|#)").match
_inside_korean = re.compile("(?<=[가-힣])[가-힣]").match
_syllables = re.compile("[가-힣]{0,12}+").match


class UserWords:
    def __init__(self, listed: Iterable[str], whole: Iterable[str]) -> None:
        """`listed` words match alone or with particles; `whole` ones in compounds too."""
        # Two syllables turn up inside unrelated words.
        self._in_compounds = {form for form in _forms(whole) if len(form) > 2}
        self._words = _forms([*listed, *whole])
        self._prefixes = {word[:end] for word in self._words for end in range(1, len(word) + 1)}
        initials = re.escape("".join(sorted({word[0] for word in self._words})))
        self._starts = f"[{initials}](?<![a-z][a-z])"  # never inside a Latin word

    def split(self, text: str) -> Iterator[tuple[str, str]]:
        """Pairs of ordinary text and the one form after it, if any: a listed word or a mark."""
        position = 0
        if self._words:
            text = re.sub(r"[ \t\n]{2,}|[\t\n]", " ", text)
            for start, end in self._matches(text):
                if start >= position:
                    yield text[position:start], text[start:end]
                    position = end
                    if (ending := _ending(text, end)) and ending in PARTICLES:
                        position += len(ending)
                        yield "", skipped(ending)
        yield text[position:], ""

    def _matches(self, text: str) -> Iterator[tuple[int, int]]:
        """Where listed words stand, by their start and then the longest first."""
        lowered = _lower(text)
        for initial in re.finditer(self._starts, lowered):
            start, longest = initial.span()
            while longest < len(text) and lowered[start : longest + 1] in self._prefixes:
                longest += 1
            for end in range(longest, start, -1):
                word = lowered[start:end]
                if word in self._words and self._stands_alone(word, text, start, end):
                    yield start, end

    def _stands_alone(self, word: str, text: str, start: int, end: int) -> bool:
        if _continues_before(text, start) or _continues_after(text, end):
            return False
        runs_on = _inside_korean(text, end) and _ending(text, end) not in PARTICLES
        return word in self._in_compounds or not (runs_on or _inside_korean(text, start))


def _ending(text: str, position: int) -> str:
    return match[0] if (match := _syllables(text, position)) else ""


def _forms(words: Iterable[str]) -> set[str]:
    parts = (_lower(normalize(word)).split() for word in words)
    return {joint.join(part) for part in parts for joint in (" ", "", "-")} - {""}


def _lower(text: str) -> str:
    """Lower case of the same length, so that positions carry over."""
    return text.replace("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "i").lower()
