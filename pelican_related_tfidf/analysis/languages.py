"""Which languages a post or a paragraph is written in.

A word's script settles that for Korean or Greek. Where languages share a script, stop words decide.
"""

import re
import string
import unicodedata
from collections import Counter
from functools import cache

from .stop_lists import stop_words

# The first language of a script is assumed, until the stop words or the post say otherwise.
_BY_SCRIPT = {
    "LATIN": """en de fr es pt it nl pl tr vi id cs sv no da fi hu ro ca hr sk sl lv et eu gl tl af
        eo bs ga lt ms nb nn sr st""",
    "CYRILLIC": "ru uk bg sr",
    "ARABIC": "ar fa",
    "DEVANAGARI": "hi ne",
    "HEBREW": "he yi",
    **dict.fromkeys(["CJK", "HIRAGANA", "KATAKANA"], "zh ja"),
    "HANGUL": "ko",
    "GREEK": "el",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "TAMIL": "ta",
    "THAI": "th",
    "LAO": "lo",
    "KHMER": "km",
    "MYANMAR": "my",
}
_LANGUAGES = {script: tuple(codes.split()) for script, codes in _BY_SCRIPT.items()}

_SAMPLE = 120  # words or letters, spread over a longer text
_SHORTEST = 4  # words; fewer show no language
_FEW = 9  # words tell its script
_ENOUGH = 0.15  # a language that is not expected needs this share of stop words,
_VARIED = 3  # and this many different ones
_KANA_IN_CHINESE = 6  # hiragana; so many are needed where Chinese is expected
_KANA_SHARE = 0.15  # Japanese has more kana than this for each kanji
_PUNCTUATION = string.punctuation + "“”„«»‘’¿¡…।،"
_find_han = re.compile("[一-鿿]").findall
_has_han_or_kana = re.compile("[一-鿿ぁ-ヺ]").search


def detect(text: str, expected: tuple[str, ...]) -> tuple[str, ...]:
    """The expected languages, mended where the text plainly shows others.

    An English sentence gives ("en",) though ("fr",) is expected. Two or three words change nothing.
    """
    if _has_han_or_kana(text):
        expected = _replace(expected, (_chinese_or_japanese(text, expected),))
    words = text.split()
    if len(words) < _SHORTEST:
        return expected
    initials = [written_with(word[0]) for word in words[:: len(words) // _FEW + 1]]
    possible = max(filter(None, initials), key=initials.count, default=())
    if len(possible) < 2 or "zh" in possible:
        return expected
    bare = [word.strip(_PUNCTUATION).casefold() for word in words[:: len(words) // _SAMPLE + 1]]
    return _replace(expected, _by_stop_words(bare, possible, _among(expected, possible)[0]))


def main_language(text: str, languages: tuple[str, ...]) -> str:
    """The language of the script that most of the text is in."""
    letters = Counter(filter(None, map(written_with, text[:: len(text) // _SAMPLE + 1])))
    # Posts in other scripts are full of Latin names and code.
    weights = {each: count * (1 if "en" in each else 5) for each, count in letters.items()}
    return _among(languages, max(weights, key=weights.__getitem__, default=languages))[0]


def languages_of_word(word: str, languages: tuple[str, ...]) -> tuple[str, ...]:
    """Those of a paragraph's languages that have this word's script, or else its usual one."""
    return _among(languages, written_with(word[-1]) or written_with(word[0]) or ("",))


@cache
def without_implied(languages: tuple[str, ...]) -> tuple[str, ...]:
    """Drops each language that its script implies anyway: ("ja", "en") gives ("ja",).

    Paragraphs with the same result share one lexicon, and so its memory.
    """
    unique = tuple(dict.fromkeys(languages))
    return tuple(each for each in unique if _among(unique, _rivals(each)) != _rivals(each)[:1])


@cache
def written_with(character: str) -> tuple[str, ...]:
    """The languages of a letter's script."""
    script = unicodedata.name(character, " ").partition(" ")[0] if character.isalpha() else ""
    return _LANGUAGES.get(script, ())


@cache
def _among(languages: tuple[str, ...], possible: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in languages if each in possible) or possible[:1]


@cache
def _rivals(language: str) -> tuple[str, ...]:
    """The languages of its script."""
    return next((each for each in _LANGUAGES.values() if language in each), (language,))


@cache
def _replace(languages: tuple[str, ...], found: tuple[str, ...]) -> tuple[str, ...]:
    return found + tuple(each for each in languages if each not in _rivals(found[0]))


@cache
def _in_any(languages: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(stop_words, languages))


def _chinese_or_japanese(text: str, expected: tuple[str, ...]) -> str:
    """Chinese borrows a の or quotes a name, so it takes more than a few kana."""
    kana = len(re.findall("[ぁ-ゖ]" if "zh" in expected else "[ぁ-ヺ]", text))
    particles = re.findall("[的了是我你他她们們这這很也没沒吗嗎]", text)  # rare in Japanese
    if len(set(particles)) >= _VARIED and 10 * len(particles) > kana:
        return "zh"
    least = max(_KANA_SHARE * len(_find_han(text)), _KANA_IN_CHINESE if "zh" in expected else 1)
    return "ja" if "ja" in expected or kana >= least else "zh"


def _by_stop_words(words: list[str], possible: tuple[str, ...], expected: str) -> tuple[str, ...]:
    """The expected language, another of its script, or both with the commoner first."""

    def share(language: str) -> float:
        return sum(map(stop_words(language).__contains__, words)) / len(words)

    # Single letters are the names of variables as often as words.
    unexplained = {word for word in words if len(word) > 1} - stop_words(expected)
    if len(unexplained & _in_any(possible)) < _VARIED:
        return (expected,)
    best = max(possible, key=lambda language: len(unexplained & stop_words(language)))
    used = unexplained & stop_words(best)
    if len(used) < _VARIED or sum(map(used.__contains__, words)) < _ENOUGH * len(words):
        return (expected,)
    if len(stop_words(expected).intersection(words) - stop_words(best)) < _VARIED:
        return (best,)
    return tuple(sorted([expected, best], key=share, reverse=True))
