"""Terms by script, since a post's declared language is often wrong and seldom its only one."""

import re

from ...text import cleaning
from ..tokens import ATTACHED, ITEM_END, SENTENCE_END, skipped
from . import Analyzer
from .korean import Korean
from .unspaced import tokenize_clause, tokenize_han

LONGEST_TERM = 40  # longer ones are hashes and keys

_BREAKS = cleaning.BLOCK_END + cleaning.LINE_END + cleaning.ITEM_END
_HAN = r"々\u3400-\u9fff"
# Thai, Lao, Burmese and Khmer, less their punctuation, digits and repetition marks.
_UNSPACED = (
    r"\u0e01-\u0e3a\u0e40-\u0e45\u0e47-\u0e4e\u0e81-\u0ec4\u0ec8-\u0ecd\u1000-\u103f\u1780-\u17d3"
)
# Latin, Greek, Cyrillic, Hebrew, Arabic, the Indic scripts and more, less their punctuation.
# Unlike \w, this has their vowel signs.
_ALPHABETS = (
    r"\xc0-\xd6\xd8-\xf6\xf8-\u0588\u058b-\u060b\u0620-\u06d3\u06d5-\u0963\u0966-\u0dff"
    r"\u0f15-\u0fff\u10a0-\u135f\u1369-\u177f\u1800-\u1fff"
)
LETTER = rf"[A-Za-z0-9_{_ALPHABETS}]"
# "xx*" where "x+" would do: the engine then rejects a branch by its first character.
_PIECE = re.compile(
    rf"""[^\S{_BREAKS}]*+ (
        [가-힣][가-힣]*+
      | [0-9][0-9]{{0,20}}+ (?: [가-힣]++ | [{_HAN}]++ )  # 150자
      | {LETTER}{LETTER}*+
        (?: (?!['.+\#-]) | (?:['.-]{LETTER}++)*+ (?:(?:\+\+|\#)(?![A-Za-z]))? )  # Node.js, C++
      | [{_BREAKS}]\s*+ | [.!?][.!?]{{0,9}}+(?!\S) | [。!?]
      | [{_HAN}] (?![のがをはにもとでへや]) [ぁ-ゖ]++  # a Japanese verb or adjective
      | [{_HAN}][{_HAN}]*+ | [ァ-ヺ][ァ-ヺー]*+ | [ぁ-ゖ][ぁ-ゖー]*+ | [{_UNSPACED}][{_UNSPACED}]*+
      | \.NET(?![A-Za-z]) | \\[A-Za-z]++
      | \S ["-\-/:->@\[\]^`{{-~]*+ | $
    )""",
    re.VERBOSE,
)
_CLITIC = re.compile(
    r"""^(?:[cdjlmnst]|\w*qu|[dn]?[ae]ll|sull|quell|quest|un)'  # French and Italian
      | '(?:s|d|m|ll|re|ve)$  # English
      | (?<=\w\w)'(?:[dt][ae]n?|n?[ıiuü]n|y?[aeıiuü]|y?l[ae])$  # Turkish
    """,
    re.IGNORECASE | re.VERBOSE,
)
_is_term = re.compile(r"_*[^\W\d_].|[CR]$|\d[A-Z]|\.NET").match
_is_unspaced = re.compile(f"[{_UNSPACED}]").match
_PUNCTUATION = re.compile(rf"[^\w{_ALPHABETS}{_UNSPACED}]+")
_COUNTERS = """
년간 년도 년대 년차 개월 주간 주차 일간 일차 시간 회차 단계 번째 만원 천원 억원 만명 인분 주년 학년
학기 분기 年間 年度 年代 月号 日間 日目 時間 週間 回目 番目 万円 个月 小时 分钟
""".split()


def with_korean(korean: Korean) -> Analyzer:
    def tokenize(piece: str) -> list[str]:
        first, last = piece[:1], piece[-1:]
        if "가" <= first <= "힣":
            return korean.tokenize(piece)
        if "ぁ" <= last <= "ゖ" or "ぁ" <= first <= "ゖ":
            return [skipped(piece)]
        if not piece:  # the end of a text
            return []
        if first in _BREAKS:
            return _end(piece)
        if last in ".!?。" or first in "।؟":
            return [SENTENCE_END]
        if "0" <= first <= "9" and last >= "々":
            word = piece.lstrip("0123456789")
            return [skipped(piece), *_without_counter(word, tokenize(word))]
        if "\u3400" <= first <= "\u9fff":
            return tokenize_han(piece)
        if _is_unspaced(first):
            return tokenize_clause(piece)
        return _tokenize_word(piece) if len(piece) <= LONGEST_TERM else [skipped(piece)]

    return Analyzer(_PIECE.findall, tokenize, korean.corrections, stems=True)


def _end(breaks: str) -> list[str]:
    return [ITEM_END if cleaning.ITEM_END in breaks else SENTENCE_END]


def _without_counter(word: str, forms: list[str]) -> list[str]:
    """The forms of a word that follows a number, unless it says what the number counts."""
    is_counter = word[:2] in _COUNTERS or not forms or len(forms[0]) == 1
    return [] if is_counter else forms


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
    if word[0] in _BREAKS:
        return _end(word)
    term = _PUNCTUATION.sub("", word.lower())
    form = term if 0 < len(term) <= LONGEST_TERM else skipped(word)
    return [form, SENTENCE_END] if word[-1] in ".!?" else [form]


WORDS = Analyzer(re.compile(rf"\S+|[{_BREAKS}]\s*").findall, _tokenize_plainly)
