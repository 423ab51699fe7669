"""Which languages a post is written in: one for each script that its prose uses."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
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
    "CJK": "zh ja",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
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
IMPLIED = frozenset(languages.split()[0] for languages in _BY_SCRIPT.values()) - {"ja"}
"""The languages that a word is taken for by its script alone."""

_SAMPLE = 80  # pieces of text
_SURE = 0.25  # with this share of stop words, the expected language needs no rival tried
_ENOUGH = 0.15  # another needs this share,
_VARIED = 3  # and this many different ones


@cache
def written_with(character: str) -> tuple[str, ...]:
    """The languages of a letter's script."""
    script = unicodedata.name(character, " ").partition(" ")[0] if character.isalpha() else ""
    return tuple(_BY_SCRIPT.get(script, "").split())


def language_of_word(word: str, languages: Collection[str]) -> str:
    """The language of a word in a post of these languages; or nothing, for an unknown script."""
    possible = written_with(word[0])
    for language in languages:
        if language in possible:
            return language
    return possible[0] if possible else ""


def detect(prose: Sequence[str], declared: str) -> list[str]:
    """The languages of these pieces of text, the main one first."""
    sample = prose[:: len(prose) // _SAMPLE + 1]
    if declared == "en" and "".join(sample).isascii() and _share(sample, "en") >= _SURE:
        return ["en"]  # the commonest case needs no sorting by script
    by_script = defaultdict(list)
    for piece in sample:
        by_script[written_with(piece[:1])].append(piece)
    by_script.pop((), None)  # numbers and punctuation
    if han := by_script.pop(written_with("字"), []):
        language = next((each for each in ("ja", "ko") if (each,) in by_script), "")
        by_script[(language or ("ja" if declared == "ja" else "zh"),)] += han

    # Posts in other scripts are full of Latin names and code.
    def weight(possible: tuple[str, ...]) -> int:
        return len(by_script[possible]) * (1 if "en" in possible else 4)

    scripts = sorted(by_script, key=weight, reverse=True)
    # A few words of a script tell nothing.
    telling = sum(map(len, by_script.values())) / 2
    return [
        _choose(by_script[each] if len(by_script[each]) >= telling else [], each, declared)
        for each in scripts
    ] or [declared]


def _choose(pieces: list[str], possible: tuple[str, ...], declared: str) -> str:
    expected = declared if declared in possible else possible[0]
    if len(possible) == 1 or not pieces:
        return expected
    words = [piece.casefold() for piece in pieces if len(piece) > 1]
    own, english = stop_words(expected), stop_words("en")
    only_english = [word for word in words if word in english and word not in own]
    if _share(words, expected) - len(only_english) / len(pieces) >= _SURE:
        return expected

    # English stop words count for no other language: they are dropped from every post anyway.
    foreign = {word for word in words if word not in english}
    # Every language has short ones. Without such words, there is no need to load all the lists.
    short = [word for word in pieces if len(word) <= 4 and word in foreign]
    if len(short) >= _ENOUGH * len(words) and len(foreign & _in_any(possible)) >= _VARIED:
        best = max(possible, key=lambda each: (len(foreign & stop_words(each)), each == expected))
        used = foreign & stop_words(best)
        if len(used) >= _VARIED and sum(map(used.__contains__, words)) >= _ENOUGH * len(words):
            return best
    return "en" if len(only_english) > 2 * len(foreign & own) else expected


def _share(words: Sequence[str], language: str) -> float:
    """Of them that are its stop words."""
    return sum(map(stop_words(language).__contains__, words)) / max(len(words), 1)


@cache
def _in_any(languages: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(stop_words, languages))
