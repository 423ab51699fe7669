"""The one place where a form becomes a term: stop lists, stems and the site's own words."""

import re
from collections.abc import Callable, Collection
from functools import cache
from importlib import import_module
from typing import NamedTuple

from ..text.cleaning import normalize
from .languages import language_of_word
from .stop_lists import ACRONYMS, stop_words, without_optional_marks
from .tokens import ATTACHED, Options, fold, token

_SNOWBALL = """
ar:arabic ca:catalan cs:czech da:danish de:german el:greek en:english eo:esperanto es:spanish
et:estonian eu:basque fa:persian fi:finnish fr:french ga:irish hi:hindi hu:hungarian hy:armenian
id:indonesian ms:indonesian it:italian lt:lithuanian ne:nepali nl:dutch no:norwegian nb:norwegian
nn:norwegian pl:polish pt:portuguese ro:romanian ru:russian sr:serbian hr:serbian bs:serbian
st:sesotho sv:swedish ta:tamil tr:turkish uk:ukrainian yi:yiddish
"""
_ALGORITHMS = dict(pair.split(":") for pair in _SNOWBALL.split())
_JOINTS = ATTACHED + "-"
_is_code = re.compile(r"[\d_.+#]").search


class _Language(NamedTuple):
    code: str
    stop_words: frozenset[str]
    stem: Callable[[str], str] | None


class Normalizer:
    """For the posts that are written in these languages."""

    def __init__(self, languages: Collection[str], options: Options, *, stems: bool) -> None:
        self._language = cache(lambda initial: _load(language_of_word(initial, languages), stems))
        self._whole = {fold(normalize(word)) for word in options.whole_words}
        # A listed word stands for all its forms, so they take its spelling as their stem.
        listed = filter(None, (fold(normalize(word)) for word in options.listed_words))
        self._listed = {_stem(word, self._language(word[0])): word for word in listed}
        self._listed.pop("", None)

    def token(self, form: str) -> str:
        word = form.lstrip(_JOINTS) or form
        language, folded = self._language(word[0]), fold(word)
        if folded in self._whole:
            return token(form)
        if language.code == "tr" and language.stem and "'" in word[1:]:  # İstanbul'daki
            return self.token(form[: form.rindex("'")])
        if not folded.isascii():
            folded = without_optional_marks(folded, language.code)
        if folded in language.stop_words and word not in ACRONYMS:
            return token(form, is_stop_word=True)
        stem = _stem(word, language)
        return token(form, self._listed.get(stem, stem))


def _stem(word: str, language: _Language) -> str:
    # A stemmer would take the s from iOS and AWS.
    if not language.stem or (len(word) <= 3 and word.isascii()) or _is_code(word):
        return ""
    if language.code == "tr":
        word = word.replace("I", "ı")
    return language.stem(word.replace("İ", "i").lower())


@cache
def _load(code: str, stems: bool) -> _Language:
    stem = _stemmer(_ALGORITHMS[code]) if stems and code in _ALGORITHMS else None
    return _Language(code, stop_words(code) | stop_words("en"), stem)


def _stemmer(algorithm: str) -> Callable[[str], str]:
    import snowballstemmer

    if algorithm in snowballstemmer.algorithms():  # PyStemmer's, which are in C, if it is installed
        stemmer = snowballstemmer.stemmer(algorithm)
        stemmer.maxCacheSize = 0  # each word comes once
    else:
        module = import_module(f"snowballstemmer.{algorithm}_stemmer")
        stemmer = getattr(module, f"{algorithm.title()}Stemmer")()
    stem: Callable[[str], str] = stemmer.stemWord
    return stem
