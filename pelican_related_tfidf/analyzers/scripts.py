"""Terms by script, since a post's declared language is often wrong and seldom its only one."""

import re
from collections.abc import Callable

from ..text import BLOCK_END, LINE_END
from ..tokens import ATTACHED, SENTENCE_END, skipped
from . import Analyzer

LONGEST_TERM = 40  # longer ones are hashes and keys

_BREAKS = BLOCK_END + LINE_END
# \w leaves out the vowel signs of Hebrew, Arabic and the Indic scripts.
_SIGNS = r"\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0eff"
_LETTERS = rf"(?:[A-Za-z0-9_]++|[{_SIGNS}]|[^\W\u3000-\ud7ff])++"
_PIECE = re.compile(
    rf"""
    [가-힣]++
    | {_LETTERS} (?:['.-]{_LETTERS})*+ (?:(?:\+\+|\#)(?![A-Za-z]))?
    | [{_BREAKS}]\s*+ | [.!?]++(?!\S) | [。!?]
    | [々\u3400-\u9fff]++ | [ァ-ヺ][ァ-ヺー]*+ | [ぁ-ゖー]++
    | \.NET\b | \\[A-Za-z]++ | \S
    """,
    re.VERBOSE,
)
_CLITIC = re.compile(r"^(?:[cdjlmnst]|\w*qu|[dn]?[ae]ll)'|'(?:s|d|m|ll|re|ve)$", re.IGNORECASE)
_is_term = re.compile(r"_*[^\W\d_].|[CR]$|\d[A-Z]|\.NET").match
_PUNCTUATION = re.compile(rf"[^\w{_SIGNS}]+")
_CHINESE_PARTICLES = frozenset("的了是在我你她它们們这這那吗嗎呢吧啊也很就和把")


def with_korean(spell_korean: Callable[[str], list[str]]) -> Analyzer:
    def spell(piece: str) -> list[str]:
        first = piece[0]
        if "가" <= first <= "힣":
            return spell_korean(piece)
        if "\u3400" <= first <= "\u9fff":
            return _spell_han(piece)
        if piece[-1] in ".!?。" or first in _BREAKS:
            return [SENTENCE_END]
        if "ぁ" <= first <= "ゖ" or len(piece) > LONGEST_TERM:
            return [skipped(piece)]
        return _spell_word(piece)

    return Analyzer(_PIECE.findall, spell)


def _spell_han(run: str) -> list[str]:
    """One token a character: adjacent tokens pair up later, and pairs stand in for words."""
    spellings, joint = [], ""
    for character in run:
        if character in _CHINESE_PARTICLES:
            spellings.append(skipped(character))
            joint = ""
        else:
            spellings.append(joint + character)
            joint = ATTACHED
    return spellings


def _spell_word(word: str) -> list[str]:
    if "'" in word:
        word = _CLITIC.sub("", word)
    if not _is_term(word):
        return [skipped(word)]
    first, *rest = word.split("-")
    if rest and min(map(len, (first, *rest))) < 3:
        return [word]  # e-mail, GPT-4
    return [first, *(f"{ATTACHED}-{part}" for part in rest)]


def _spell_plainly(word: str) -> list[str]:
    if word in _BREAKS:
        return [SENTENCE_END]
    term = _PUNCTUATION.sub("", word.lower())
    spelling = term if 0 < len(term) <= LONGEST_TERM else skipped(word)
    return [spelling, SENTENCE_END] if word[-1] in ".!?" else [spelling]


WORDS = Analyzer(re.compile(rf"\S+|[{_BREAKS}]").findall, _spell_plainly)
