"""Words by script, since a post's declared language is often wrong and seldom its only one."""

import re

from ..tokens import HAN, THAI_AND_KIN, Context, Word
from . import Analyzer
from .korean import Korean
from .segmenter import Segmenter
from .unspaced import clause_words, han_words, hiragana_words

LONGEST_TERM = 40  # longer ones are hashes and keys

# Latin, Greek, Cyrillic, Hebrew, Arabic, the Indic scripts and more, less their punctuation.
# Unlike \w, this has their vowel signs.
_ALPHABETS = (
    r"\xc0-\xd6\xd8-\xf6\xf8-\u0588\u058b-\u060b\u0620-\u06d3\u06d5-\u0963\u0966-\u0dff"
    r"\u0f15-\u0fff\u10a0-\u135f\u1369-\u177f\u1800-\u1fff"
)
LETTER = rf"[A-Za-z0-9_{_ALPHABETS}]"
# A sentence's chunks. "xx*" where "x+" would do: a branch is then rejected by its first character.
_CHUNK = re.compile(
    rf"""
        [가-힣][가-힣]*+  # Korean, with its particles
      | [0-9][0-9]{{0,20}}+ (?: [가-힣]++ | [{HAN}]++ )  # a number and what it counts: 150자
      | [A-Z]{{1,3}}&[A-Z]{{1,3}}(?!{LETTER})  # R&D
      | {LETTER}{LETTER}*+  # a word of a spaced script, which may go on as in
        (?: (?!['.+\#-]) | (?:['.-]{LETTER}++)*+ (?:(?:\+\+|\#)(?![A-Za-z]))? )  # Node.js or C++
      | [{HAN}] (?![のがをはにもとでへや]) [ぁ-ゖ]++  # a Japanese verb or adjective
      | [{HAN}][{HAN}]*+  # a run of Han,
      | [ァ-ヺ][ァ-ヺー]*+  # of katakana,
      | [ぁ-ゖ][ぁ-ゖー]*+  # of hiragana,
      | [{THAI_AND_KIN}][{THAI_AND_KIN}]*+  # or of Thai and its kin
      | \.NET(?![A-Za-z])
      | \\[A-Za-z]++  # a command of TeX
      | \S ["-\-/:->@\[\]^`{{-~]*+  # anything else, with the punctuation after it
    """,
    re.VERBOSE,
)
_CLITIC = re.compile(
    r"""^(?:[cdjlmnst]|\w*qu|[dn]?[ae]ll|sull|quell|quest|un)'  # French and Italian
      | '(?:s|d|m|ll|re|ve)$  # English
      | (?<=\w\w)'(?:[dt][ae]n?|n?[ıiuü]n|y?[aeıiuü]|y?l[ae])$  # Turkish
    """,
    re.IGNORECASE | re.VERBOSE,
)
_is_term = re.compile(
    r"""_*[^\W\d_].  # a letter and more
      | [CR]$ | \.NET
      | \d+[A-Z]$ | \d+[A-Za-z][A-Za-z\d]  # 3D, 11ty
    """,
    re.VERBOSE,
).match
_is_number_and_word = re.compile(f"[0-9]+[가-힣{HAN}]").match
# Ordinals, times of day and everyday amounts.
_is_amount = re.compile(
    r"""(?: \d+ (?: st|nd|rd|th|[eè]re?|[eè]me|[ap]m|ms|secs?|mins?|hrs?|px|r?em|pt|v[hw]|deg|fr
                  | [kmgt]i?b|k[gm]|m[gl]|cm|oz|lbs?|tb?sp|[xh]\d+ )
          | 0x\w+ | [\da-f]{6,} )$""",
    re.IGNORECASE | re.VERBOSE,
).match
# In a title, 6502 is a name; a round number or a year is not.
_is_model_number = re.compile(r"(?!19\d\d$|20\d\d$)[1-9]\d{1,3}[1-9]$").match
_is_thai_or_kin = re.compile(f"[{THAI_AND_KIN}]").match
_find_runs = re.compile(f"[{HAN}{THAI_AND_KIN}][{HAN}{THAI_AND_KIN}]{{2,}}+").findall
_PUNCTUATION = re.compile(rf"[^\w{_ALPHABETS}{THAI_AND_KIN}]+")
_COUNTERS = """
년간 년도 년대 년차 개월 주간 주차 일간 일차 시간 회차 단계 번째 만원 천원 억원 만명 인분 주년 학년
학기 분기 年間 年度 年前 年后 年後 年代 月号 日間 日目 時間 週間 回目 番目 万円 个月 小时 分钟
""".split()
_SHORT_COUNTERS = "인차대월일개명번회층급세살박위권부편장호분초주"  # which may also start a noun


def with_korean(korean: Korean) -> Analyzer:
    segmenter = Segmenter()

    def words(chunk: str, context: Context) -> list[Word]:
        first, last = chunk[0], chunk[-1]
        if "가" <= first <= "힣":
            return korean.words(chunk)
        if "ぁ" <= last <= "ゖ" or "ぁ" <= first <= "ゖ":
            return hiragana_words(segmenter.segments(chunk)) if context.is_title else [[]]
        if _is_number_and_word(chunk):
            return [[], *after_a_number(chunk.lstrip("0123456789"), context)]
        if "\u3400" <= first <= "\u9fff":
            segments = segmenter.segments(chunk) if len(chunk) > 2 else [chunk]
            return han_words(segments, is_japanese="ja" in context.languages)
        if _is_thai_or_kin(first):
            return clause_words(segmenter.segments(chunk))
        return [_spaced_word(chunk, context)]

    def after_a_number(text: str, context: Context) -> list[Word]:
        """The words of the text, less the first if it only says what the number counts."""
        if text[0] >= "가" and (counter := re.match("|".join([*_COUNTERS, "년"]), text)):
            rest = text[counter.end() :]
            return words(rest, context) if len(rest) > 1 else []
        if text[0] in _SHORT_COUNTERS and len(text) > 2 and len(korean.leading_noun(text)) < 2:
            return words(text[1:], context)  # 1인 + 가구, but not 3차 + 원배열
        first, *others = words(text, context)
        is_counter = first and (len(first[0]) == 1 or first[0] in _COUNTERS)
        return [first[1:] if is_counter else first, *others]

    def prefetch(text: str) -> None:
        segmenter.prefetch(_find_runs(text))

    return Analyzer(_CHUNK.findall, words, prefetch, stems=True)


def _spaced_word(text: str, context: Context) -> Word:
    """Without clitics, and in parts: "l'arc-boutant" gives ["arc", "-boutant"]."""
    if len(text) > LONGEST_TERM:
        return []
    if "'" in text[1:]:  # in Turkish, all that follows is an ending: İstanbul'daki
        text = text[: text.rindex("'")] if "tr" in context.languages else _CLITIC.sub("", text)
    if context.is_title and _is_model_number(text):
        return [text]
    if not _is_term(text) or (text[0].isdigit() and _is_amount(text)):
        return []
    first, *rest = text.split("-")
    if rest and min(map(len, (first, *rest))) < 3:
        return [text]  # e-mail, GPT-4
    return [first, *(f"-{part}" for part in rest)]


def _plain_words(chunk: str, _: Context) -> list[Word]:
    term = _PUNCTUATION.sub("", chunk.lower())
    return [[term] if 0 < len(term) <= LONGEST_TERM else []]


WORDS = Analyzer(str.split, _plain_words)
