"""Finds the words that a site lists in its settings, ahead of any analyser."""

import re
from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick

from .analyzers.korean import PARTICLES
from .analyzers.scripts import LETTER
from .text import normalize
from .tokens import skipped

# Matched where a word starts or ends, these succeed if it is only part of a longer one.
_continues_before = re.compile(rf"(?:(?<={LETTER})|(?<={LETTER}\.)){LETTER}").match
_continues_after = re.compile(rf"(?<={LETTER})(?:\.?{LETTER}|\+\+|#)").match
_inside_korean = re.compile("(?<=[가-힣])[가-힣]").match
_syllables = re.compile("[가-힣]{0,12}").match


class Glossary:
    def __init__(self, listed: Iterable[str], whole: Iterable[str]) -> None:
        """`listed` words match alone or with particles; `whole` ones in compounds too."""
        # Two syllables turn up inside unrelated words.
        self._in_compounds = {form for form in _forms(whole) if len(form) > 2}
        self._finder = AhoCorasick(sorted(_forms([*listed, *whole])))

    def split(self, text: str) -> Iterator[tuple[str, str]]:
        """Pairs of ordinary text and the one token after it, if any: a listed word or a mark."""
        text = re.sub(r"[ \t\r\n]{2,}|[\t\r\n]", " ", text)
        lowered = _lower(text)
        found = self._finder.find_matches_as_indexes(lowered, overlapping=True)
        position = 0
        for _, start, end in sorted(found, key=lambda match: (match[1], -match[2])):
            if start < position or _continues_before(text, start) or _continues_after(text, end):
                continue
            ending = match[0] if (match := _syllables(text, end)) else ""
            runs_on = ending not in PARTICLES and _inside_korean(text, end)
            is_part = runs_on or _inside_korean(text, start)
            if not is_part or lowered[start:end] in self._in_compounds:
                yield text[position:start], text[start:end]
                position = end
                if ending and ending in PARTICLES:
                    position += len(ending)
                    yield "", skipped(ending)
        yield text[position:], ""


def _forms(words: Iterable[str]) -> set[str]:
    parts = (_lower(normalize(word)).split() for word in words)
    return {joint.join(part) for part in parts for joint in (" ", "", "-")} - {""}


def _lower(text: str) -> str:
    """Lower case of the same length, so that positions carry over."""
    return text.replace("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "i").lower()
