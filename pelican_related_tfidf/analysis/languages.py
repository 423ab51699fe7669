"""Which languages a post or a paragraph is written in.

A word's script settles that for Korean or Greek. Where languages share a script, stop words decide.
"""

import re
import string
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache

from .stop_lists import stop_words

Languages = tuple[str, ...]
"""The codes of the languages that a text is taken to be in, the commonest first."""


@dataclass(frozen=True, eq=False)  # each is made once
class Script:
    """A writing system."""

    languages: list[str]  # the first is assumed, until stop words or the post say otherwise

    @cache  # noqa: B019 (scripts live as long as the module)
    def among(self, languages: Languages) -> Languages:
        """Those of these languages that are written in it, or else its usual one."""
        return tuple(each for each in languages if each in self.languages) or (self.languages[0],)


_LATIN = Script(
    """en de fr es pt it nl pl tr vi id cs sv no da fi hu ro ca hr sk sl lv et eu gl tl af eo bs ga
    lt ms nb nn sr st""".split()
)
_HAN_AND_KANA = Script(["zh", "ja"])
_UNKNOWN = Script([""])
# By the first word of a letter's Unicode name.
_SCRIPTS = {
    "LATIN": _LATIN,
    "CYRILLIC": Script(["ru", "uk", "bg", "sr"]),
    "ARABIC": Script(["ar", "fa"]),
    "DEVANAGARI": Script(["hi", "ne"]),
    "HEBREW": Script(["he", "yi"]),
    **dict.fromkeys(["CJK", "HIRAGANA", "KATAKANA"], _HAN_AND_KANA),
    "HANGUL": Script(["ko"]),
    "GREEK": Script(["el"]),
    "ARMENIAN": Script(["hy"]),
    "BENGALI": Script(["bn"]),
    "TAMIL": Script(["ta"]),
    "THAI": Script(["th"]),
    "LAO": Script(["lo"]),
    "KHMER": Script(["km"]),
    "MYANMAR": Script(["my"]),
}

_SAMPLE_SIZE = 120  # words or letters, spread over a longer text
_SCRIPT_SAMPLE_SIZE = 9  # words
_MIN_WORDS = 4  # fewer show no language
_MIN_STOP_WORD_SHARE = 0.15  # for a language that is not expected,
_MIN_DISTINCT_STOP_WORDS = 3  # which needs so many different ones too
_KANA_IN_CHINESE = 6  # hiragana; so many are needed where Chinese is expected
_KANA_SHARE = 0.15  # Japanese has more kana than this for each kanji
_PUNCTUATION = string.punctuation + "“”„«»‘’¿¡…।،"
_find_han = re.compile("[一-鿿]").findall
_has_han_or_kana = re.compile("[一-鿿ぁ-ヺ]").search


def detect(text: str, expected: Languages) -> Languages:
    """The expected languages, mended where the text plainly shows others.

    An English sentence gives ("en",) though ("fr",) is expected. Two or three words change nothing.
    """
    if _has_han_or_kana(text):
        expected = _replace(expected, (_chinese_or_japanese(text, expected),))
    words = text.split()
    if len(words) < _MIN_WORDS:
        return expected
    initials = [
        _script_of_letter(word[0]) for word in words[:: len(words) // _SCRIPT_SAMPLE_SIZE + 1]
    ]
    script = max(filter(None, initials), key=initials.count, default=_UNKNOWN)
    if len(script.languages) < 2 or script is _HAN_AND_KANA:
        return expected
    sample = words[:: len(words) // _SAMPLE_SIZE + 1]
    bare = [word.strip(_PUNCTUATION).casefold() for word in sample]
    return _replace(expected, _by_stop_words(bare, script, script.among(expected)[0]))


def main_language(text: str, languages: Languages) -> str:
    """The language of the script that most of the text is in."""
    letters = Counter(filter(None, map(_script_of_letter, text[:: len(text) // _SAMPLE_SIZE + 1])))
    # Posts in other scripts are full of Latin names and code.
    weights = {script: count * (1 if script is _LATIN else 5) for script, count in letters.items()}
    return max(weights, key=weights.__getitem__).among(languages)[0] if weights else languages[0]


def script_of(word: str) -> Script:
    return _script_of_letter(word[-1]) or _script_of_letter(word[0]) or _UNKNOWN


@cache
def without_implied(languages: Languages) -> Languages:
    """Drops each language that its script implies anyway: ("ja", "en") gives ("ja",).

    Paragraphs with the same result share one lexicon, and so its memory.
    """
    unique = tuple(dict.fromkeys(languages))
    scripts = {language: _script_of_language(language) for language in unique}
    return tuple(each for each in unique if scripts[each].among(unique) != scripts[each].among(()))


@cache
def _script_of_letter(character: str) -> Script | None:
    name = unicodedata.name(character, " ").partition(" ")[0] if character.isalpha() else ""
    return _SCRIPTS.get(name)


@cache
def _script_of_language(language: str) -> Script:
    known = (script for script in _SCRIPTS.values() if language in script.languages)
    return next(known, None) or Script([language])


@cache
def _replace(languages: Languages, found: Languages) -> Languages:
    """`found` takes the place of the others of its script."""
    rivals = _script_of_language(found[0]).languages
    return found + tuple(each for each in languages if each not in rivals)


@cache
def _all_stop_words(script: Script) -> frozenset[str]:
    return frozenset().union(*map(stop_words, script.languages))


def _chinese_or_japanese(text: str, expected: Languages) -> str:
    """Chinese borrows a の or quotes a name, so it takes more than a few kana."""
    kana = len(re.findall("[ぁ-ゖ]" if "zh" in expected else "[ぁ-ヺ]", text))
    if not kana and "ja" not in expected:
        return "zh"
    particles = re.findall("[的了是我你他她们們这這很也没沒吗嗎]", text)  # rare in Japanese
    if len(set(particles)) >= _MIN_DISTINCT_STOP_WORDS and 10 * len(particles) > kana:
        return "zh"
    least = max(_KANA_SHARE * len(_find_han(text)), _KANA_IN_CHINESE if "zh" in expected else 1)
    return "ja" if "ja" in expected or kana >= least else "zh"


def _by_stop_words(words: list[str], script: Script, expected: str) -> Languages:
    """The expected language, another of its script, or both with the commoner first."""

    def share(language: str) -> float:
        return sum(map(stop_words(language).__contains__, words)) / len(words)

    # Single letters are the names of variables as often as words.
    unexplained = {word for word in words if len(word) > 1} - stop_words(expected)
    if len(unexplained & _all_stop_words(script)) < _MIN_DISTINCT_STOP_WORDS:
        return (expected,)
    best = max(script.languages, key=lambda language: len(unexplained & stop_words(language)))
    used = unexplained & stop_words(best)
    is_rare = sum(map(used.__contains__, words)) < _MIN_STOP_WORD_SHARE * len(words)
    if len(used) < _MIN_DISTINCT_STOP_WORDS or is_rare:
        return (expected,)
    if len(stop_words(expected).intersection(words) - stop_words(best)) < _MIN_DISTINCT_STOP_WORDS:
        return (best,)
    return tuple(sorted([expected, best], key=share, reverse=True))
