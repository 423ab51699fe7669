"""The units that text is read in.

    chunk   what an analyser cuts a sentence into   "머신러닝을"           "images"
    word    what it finds in a chunk, in parts      ["머신", "러닝"]       ["images"]
    term    what posts are compared by              머신, 러닝, 머신러닝   imag
    token   a word with its terms
    bigram  two adjacent words, as one more term    "Docker images" gives dockerimag
    phrase  a word, or several, shown to readers    머신러닝               Visual Studio

A gap stands for text that has no term, such as the 을 above, so that the words on its two sides are
not taken for adjacent. Among words it is an empty list, and among tokens None.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

# The scripts that have no spaces between words, as ranges for a pattern.
HAN = r"々\u3400-\u9fff"
KANA = "ぁ-ゖァ-ヺー"
# Thai, Lao, Burmese and Khmer, less their punctuation, digits and repetition marks.
THAI_AND_KIN = (
    r"\u0e01-\u0e3a\u0e40-\u0e45\u0e47-\u0e4e\u0e81-\u0ec4\u0ec8-\u0ecd\u1000-\u103f\u1780-\u17d3"
)
_UNSPACED = f"[{HAN}{KANA}{THAI_AND_KIN}]+"  # slow to compile, and an unchanged site never needs it

Word = list[str]
"""Its parts, as they are written. With none, it is a gap."""


@dataclass(eq=False, slots=True)  # each is made once, so it is equal only to itself
class Token:
    text: str  # "Docker-images"
    key: str  # the same for its other cases and inflections: "dockerimag"
    terms: dict[str, str]  # each with its text here: {"docker": "Docker", "imag": "images", ...}
    # The terms of its first and last part, which make bigrams with the words beside it; or "".
    first: str
    last: str


@dataclass(slots=True)
class Bigram:
    """Two adjacent tokens, with the term of the word that they would spell as one."""

    term: str
    left: Token
    right: Token
    position: int  # of the left one in its sentence


class Context(NamedTuple):
    """All that a chunk's tokens depend on, besides the chunk and the settings."""

    languages: tuple[str, ...]  # of its paragraph
    declared: str  # the language of its post, by `Lang` or DEFAULT_LANG
    is_title: bool  # or a tag: these name the subject, so a doubtful word counts there


def fold(text: str) -> str:
    """The same for a word in any case, spacing or hyphenation: "Front-end" gives "frontend"."""
    lower = text.casefold()
    if not lower.isascii():  # Turkish has two letters i
        lower = lower.replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")
    return lower.replace("-", "").replace(" ", "")


def aligned_lower(text: str) -> str:
    """Lower case of the same length, so that positions carry over."""
    return text.replace("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "i").lower()


def join_words(left: str, right: str) -> str:
    return left + right if re.fullmatch(_UNSPACED, left[-1] + right[0]) else f"{left} {right}"
