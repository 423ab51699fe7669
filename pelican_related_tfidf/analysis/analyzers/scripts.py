"""Terms by script, since a post's declared language is often wrong and seldom its only one."""

import re
from collections.abc import Callable

from ...text.cleaning import BLOCK_END, LINE_END
from ..tokens import ATTACHED, SENTENCE_END, skipped
from . import Analyzer

LONGEST_TERM = 40  # longer ones are hashes and keys

_BREAKS = BLOCK_END + LINE_END
# Latin, Greek, Cyrillic, Hebrew, Arabic, the Indic scripts and more, less their punctuation.
# Unlike \w, this has their vowel signs.
_ALPHABETS = r"\xc0-\xd6\xd8-\xf6\xf8-\u060b\u0620-\u06d3\u06d5-\u0963\u0966-\u1fff"
LETTER = rf"[A-Za-z0-9_{_ALPHABETS}]"
# "xx*" where "x+" would do: the engine then rejects a branch by its first character.
_PIECE = re.compile(
    rf"""[^\S{_BREAKS}]*+ (
        [가-힣][가-힣]*+
      | {LETTER}{LETTER}*+
        (?: (?!['.+\#-]) | (?:['.-]{LETTER}++)*+ (?:(?:\+\+|\#)(?![A-Za-z]))? )  # Node.js, C++
      | [{_BREAKS}]\s*+ | [.!?][.!?]{{0,9}}+(?!\S) | [。!?]
      | [\u3400-\u9fff] (?![のがをはにもとでへや]) [ぁ-ゖ]++  # a Japanese verb or adjective
      | [々\u3400-\u9fff][々\u3400-\u9fff]*+ | [ァ-ヺ][ァ-ヺー]*+ | [ぁ-ゖ][ぁ-ゖー]*+
      | \.NET(?![A-Za-z]) | \\[A-Za-z]++
      | \S ["-\-/:->@\[\]^`{{-~]*+ | $
    )""",
    re.VERBOSE,
)
_CLITIC = re.compile(r"^(?:[cdjlmnst]|\w*qu|[dn]?[ae]ll)'|'(?:s|d|m|ll|re|ve)$", re.IGNORECASE)
_is_term = re.compile(r"_*[^\W\d_].|[CR]$|\d[A-Z]|\.NET").match
_PUNCTUATION = re.compile(rf"[^\w{_ALPHABETS}]+")
_CHINESE_PARTICLES = frozenset("的了是在我你她它们們这這那吗嗎呢吧啊也很就和把")


def with_korean(tokenize_korean: Callable[[str], list[str]]) -> Analyzer:
    def tokenize(piece: str) -> list[str]:
        first = piece[:1]
        if "가" <= first <= "힣":
            return tokenize_korean(piece)
        if not piece:  # spaces at the end of a text
            return []
        if first in _BREAKS or piece[-1] in ".!?。":
            return [SENTENCE_END]
        if "ぁ" <= piece[-1] <= "ゖ" or "ぁ" <= first <= "ゖ":
            return [skipped(piece)]
        if "\u3400" <= first <= "\u9fff":
            return _tokenize_han(piece)
        if len(piece) > LONGEST_TERM:
            return [skipped(piece)]
        return _tokenize_word(piece)

    return Analyzer(_PIECE.findall, tokenize)


def _tokenize_han(run: str) -> list[str]:
    """One token a character: adjacent tokens pair up later, and pairs stand in for words."""
    forms, joint = [], ""
    for character in run:
        if character in _CHINESE_PARTICLES:
            forms.append(skipped(character))
            joint = ""
        else:
            forms.append(joint + character)
            joint = ATTACHED
    return forms


def _tokenize_word(word: str) -> list[str]:
    if "'" in word:
        word = _CLITIC.sub("", word)
    if not _is_term(word):
        return [skipped(word)]
    first, *rest = word.split("-")
    if rest and min(map(len, (first, *rest))) < 3:
        return [word]  # e-mail, GPT-4
    return [first, *(f"{ATTACHED}-{part}" for part in rest)]


def _tokenize_plainly(word: str) -> list[str]:
    if word in _BREAKS:
        return [SENTENCE_END]
    term = _PUNCTUATION.sub("", word.lower())
    form = term if 0 < len(term) <= LONGEST_TERM else skipped(word)
    return [form, SENTENCE_END] if word[-1] in ".!?" else [form]


WORDS = Analyzer(re.compile(rf"\S+|[{_BREAKS}]").findall, _tokenize_plainly)
