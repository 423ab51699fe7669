"""The words of each language that say nothing about a post's subject."""

import unicodedata
from functools import cache
from pathlib import Path

from .tokens import fold

# The lists of stopwordsiso that were read through; stopwords/ mends them. Its English, Korean and
# Malay ones are left out for holding too many subjects: "computer", "bank".
PUBLISHED = """
af ar bg bn ca cs da de el eo es et eu fa fi fr gl he hi hr hu hy id it lv nl no pl pt ro ru sk sl
sv th tl tr uk vi zh
""".split()

_SHOUTED = frozenset("ALL AN ANY AS AT BE BUT BY DO IF IS NEW NO NOT NOW OK ONE OR SO YES".split())
_FOLDER = Path(__file__).with_name("stopwords")
_CLOSE_ENOUGH = {"ms": "id", "sr": "hr", "bs": "hr", "nb": "no", "nn": "no"}
_MARKS_ARE_OPTIONAL = {"ar", "el", "fa", "he"}
# The published Greek list has the mathematical delta, and the Thai one a vowel in two parts.
_MISPRINTS = {"\N{INCREMENT}": "δ", "\u0e4d\u0e32": "\u0e33", "\N{ZERO WIDTH NON-JOINER}": ""}


def is_stop_word(word: str, folded: str, languages: tuple[str, ...]) -> bool:
    """In text of these languages. English names and titles turn up in any, with "the" and "of"."""
    if folded in stop_words("anywhere"):
        return word != "IT"
    if word.isupper() and word.isascii() and len(word) <= 3 and word not in _SHOUTED:  # ML, US
        return False
    for language in languages:
        if without_optional_marks(folded, language) in stop_words(language):
            return True
    return False


@cache
def stop_words(language: str) -> frozenset[str]:
    """A language's stop words, folded. In our files, "!word" takes one off the published list."""
    language = _CLOSE_ENOUGH.get(language, language)
    text = " ".join([*months(language), _read(language), ""])
    if language in PUBLISHED:
        import stopwordsiso

        text += " ".join(word for word in stopwordsiso.stopwords(language) if " " not in word)
        for wrong, right in _MISPRINTS.items():
            text = text.replace(wrong, right)
    if language == "ro":  # which is typed with a cedilla or, rightly, with a comma
        text += " " + text.replace("ş", "ș").replace("ţ", "ț")
    words = set(without_optional_marks(fold("\t".join(text.split())), language).split())
    return frozenset(words - {word[1:] for word in words if word[0] == "!"})


@cache
def months(language: str) -> frozenset[str]:
    """The names of the months."""
    lines = map(str.split, _read("months").splitlines())
    return frozenset(name for code, *names in lines if code == language for name in names)


@cache
def _read(name: str) -> str:
    file = _FOLDER / f"{name}.txt"
    return file.read_text("utf-8") if file.is_file() else ""


def without_optional_marks(text: str, language: str) -> str:
    """Vowel marks, and Greek's accents, which the lists have only here and there."""
    if language not in _MARKS_ARE_OPTIONAL:
        return text
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
