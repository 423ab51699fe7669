"""A word's stem, by Snowball's stemmers."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module

from .tokens import fold

_SNOWBALL = """
ar:arabic ca:catalan cs:czech da:danish de:german el:greek en:english eo:esperanto es:spanish
et:estonian eu:basque fa:persian fi:finnish fr:french ga:irish hi:hindi hu:hungarian hy:armenian
id:indonesian ms:indonesian it:italian lt:lithuanian ne:nepali nl:dutch no:norwegian nb:norwegian
nn:norwegian pl:polish pt:portuguese ro:romanian ru:russian sr:serbian hr:serbian bs:serbian
st:sesotho sv:swedish ta:tamil tr:turkish uk:ukrainian yi:yiddish
"""
ALGORITHMS = dict(entry.split(":") for entry in _SNOWBALL.split())
_is_code = re.compile(r"[\d_.+#&]").search
_is_acronyms_plural = re.compile(r"[A-Z]{2}\d*s$").search  # LLMs and MP3s, but not K8s


def stem(word: str, language: str) -> str:
    """Folded: "Images" gives "imag". In a language with no stemmer, the word is only folded."""
    if _is_acronyms_plural(word):
        word = word[:-1]
    # A stemmer would take the s from iOS and AWS.
    if language not in ALGORITHMS or (len(word) <= 3 and word.isascii()) or _is_code(word):
        return fold(word)
    if language == "tr":
        word = word.replace("I", "ı")
    lower = word.replace("İ", "i").replace("-", "").replace(" ", "").lower()
    return fold(stemmer(ALGORITHMS[language])(lower) or word)


@cache
def stemmer(algorithm: str) -> Callable[[str], str]:
    import snowballstemmer

    if algorithm in snowballstemmer.algorithms():  # PyStemmer's, which are in C, if it is installed
        found = snowballstemmer.stemmer(algorithm)
        found.maxCacheSize = 0  # each word comes once
    else:
        module = import_module(f"snowballstemmer.{algorithm}_stemmer")
        found = getattr(module, f"{algorithm.title()}Stemmer")()
    stem_word: Callable[[str], str] = found.stemWord
    return stem_word
