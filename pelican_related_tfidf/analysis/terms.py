"""The one place where a form becomes a term: stop lists, stems and the site's own words."""

import re
from collections.abc import Callable, Collection
from functools import cache
from importlib import import_module

from ..text.cleaning import normalize
from .languages import language_of_word
from .stop_lists import is_stop_word
from .tokens import ATTACHED, Options, fold, token

_SNOWBALL = """
ar:arabic ca:catalan cs:czech da:danish de:german el:greek en:english eo:esperanto es:spanish
et:estonian eu:basque fa:persian fi:finnish fr:french ga:irish hi:hindi hu:hungarian hy:armenian
id:indonesian ms:indonesian it:italian lt:lithuanian ne:nepali nl:dutch no:norwegian nb:norwegian
nn:norwegian pl:polish pt:portuguese ro:romanian ru:russian sr:serbian hr:serbian bs:serbian
st:sesotho sv:swedish ta:tamil tr:turkish uk:ukrainian yi:yiddish
"""
_ALGORITHMS = dict(pair.split(":") for pair in _SNOWBALL.split())
_is_code = re.compile(r"[\d_.+#]").search


class Normalizer:
    """For the posts that are written in these languages."""

    def __init__(self, languages: Collection[str], options: Options, *, stems: bool) -> None:
        self._languages, self._stems = languages, stems
        self._whole = {fold(normalize(word)) for word in options.whole_words}
        # A listed word stands for all its forms, so they take its spelling as their stem.
        listed = filter(None, (fold(normalize(word)) for word in options.listed_words))
        self._listed = {
            self._stem(word, language_of_word(word, languages)): word for word in listed
        }
        self._listed.pop("", None)

    def token(self, form: str) -> str:
        word = form.lstrip(ATTACHED + "-") or form
        if self._whole and fold(word) in self._whole:
            return token(form)
        language = language_of_word(word, self._languages)
        if language == "tr" and self._stems:
            form, word = form.partition("'")[0], word.partition("'")[0]  # İstanbul'daki
        if is_stop_word(word, language) or is_stop_word(word, "en"):
            return token(form, is_stop_word=True)
        stem = self._stem(word, language)
        return token(form, self._listed.get(stem, stem))

    def _stem(self, word: str, language: str) -> str:
        # A stemmer would take the s from iOS and AWS.
        is_short = len(word) <= 3 and word.isascii()
        if not self._stems or language not in _ALGORITHMS or is_short or _is_code(word):
            return ""
        word = word.replace("İ", "i").replace("I", "ı" if language == "tr" else "i")
        return fold(_stemmer(_ALGORITHMS[language])(word.lower()))


@cache
def _stemmer(algorithm: str) -> Callable[[str], str]:
    import snowballstemmer

    stem: Callable[[str], str]
    if algorithm in snowballstemmer.algorithms():  # PyStemmer's, which are in C, if it is installed
        stem = snowballstemmer.stemmer(algorithm).stemWord
    else:
        module = import_module(f"snowballstemmer.{algorithm}_stemmer")
        stem = getattr(module, f"{algorithm.title()}Stemmer")().stemWord
    return stem
