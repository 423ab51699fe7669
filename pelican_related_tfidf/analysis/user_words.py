"""The words that a site lists in its settings, which are found ahead of any analyser."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ..text.cleaning import normalize
from .analyzers.korean import PARTICLES
from .analyzers.scripts import LETTER
from .records import Options
from .tokens import aligned_lower, fold

# Matched where a word starts or ends, these succeed if it is only part of a longer one.
_continues_before = re.compile(rf"(?:(?<={LETTER})|(?<={LETTER}\.)){LETTER}").match
_continues_after = re.compile(rf"(?<={LETTER})(?:\.?{LETTER}|\+\+|#)").match
_inside_korean = re.compile("(?<=[가-힣])[가-힣]").match
_syllables = re.compile("[가-힣]{0,12}+").match


class UserWords:
    def __init__(self, options: Options) -> None:
        synonyms = _stand_ins(options.synonyms)
        ignored = {synonyms.get(word, word) for word in _folded(options.stop_words)}
        inflecting = synonyms | {word: word for word in sorted(ignored)}
        # Both have the term of each folded word, which is empty for a stop word. The first has
        # the words that cover their inflected forms too: all but the whole words.
        self.inflecting = {
            word: "" if term in ignored else term for word, term in inflecting.items()
        }
        self.terms = {word: word for word in _folded(options.whole_words)} | self.inflecting

        # Two syllables turn up inside unrelated words.
        self._in_compounds = {form for form in _forms(options.whole_words) if len(form) > 2}
        self._words = _forms(chain(options.stop_words, options.whole_words, *options.synonyms))
        self._prefixes = {word[:end] for word in self._words for end in range(1, len(word) + 1)}
        initials = re.escape("".join(sorted({word[0] for word in self._words})))
        self._starts = f"[{initials}](?<![a-z][a-z])"  # never inside a Latin word

    def __contains__(self, chunk: str) -> bool:
        return bool(self._words) and aligned_lower(chunk) in self._words

    def split(self, text: str, split_the_rest: Callable[[str], list[str]]) -> list[str]:
        """The chunks of a sentence. A listed word is one, and its particle an empty one."""
        if not self._words:
            return split_the_rest(text)
        text = " ".join(text.split())
        chunks, position = [], 0
        for start, end in self._matches(text):
            if start >= position:
                chunks += [*split_the_rest(text[position:start]), text[start:end]]
                position = end
                if (ending := _ending(text, end)) and ending in PARTICLES:
                    position += len(ending)
                    chunks.append("")
        return chunks + split_the_rest(text[position:])

    def inner_stops(self) -> list[str]:
        """Patterns that match just after the "St." of a listed "St. Louis"."""
        starts = {start for word in self._words for start in re.findall(r"\S+[.!?](?= )", word)}
        return [f"(?<=(?i:{re.escape(start)}))" for start in sorted(starts)]

    def _matches(self, text: str) -> Iterator[tuple[int, int]]:
        """Where listed words stand, by their start and then the longest first."""
        lowered = aligned_lower(text)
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


def _stand_ins(groups: Iterable[Iterable[str]]) -> dict[str, str]:
    """For each synonym, the one that stands for its group. Groups that share a word are one."""
    group_of: dict[str, set[str]] = {}
    for words in map(_folded, groups):
        merged = set(words).union(*(group_of.get(word, ()) for word in words))
        group_of.update(dict.fromkeys(merged, merged))
    return {word: min(group) for word, group in sorted(group_of.items())}


def _folded(words: Iterable[str]) -> list[str]:
    return [folded for word in words if (folded := fold("".join(normalize(word).split())))]


def _ending(text: str, position: int) -> str:
    return match[0] if (match := _syllables(text, position)) else ""


def _forms(words: Iterable[str]) -> set[str]:
    parts = (aligned_lower(normalize(word)).split() for word in words)
    return {joint.join(part) for part in parts for joint in (" ", "", "-")} - {""}
