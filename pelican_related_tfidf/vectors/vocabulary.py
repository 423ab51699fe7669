"""What each token id stands for, after the site's synonyms and stop words."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from ..analysis.stop_lists import stop_words
from ..analysis.tokens import MARKS, Kind, fold
from ..settings import Settings
from ..text.cleaning import normalize
from .arrays import Flags, Ints, find
from .hashing import Hashes, code_points

# Where the blocks of Thai and Lao, Burmese, Khmer, and Japanese and Chinese start and stop.
_UNSPACED = [0x0E00, 0x0F00, 0x1000, 0x10A0, 0x1780, 0x1800, 0x3040, 0xA000]


class Vocabulary:
    def __init__(self, table: str, uses: Ints, settings: Settings) -> None:
        """`uses` has how often the published posts use each token."""
        self._cells = table.replace("\n", "\t") + "\t"  # three for each token
        codes = code_points(self._cells)
        starts = np.r_[0, np.flatnonzero(codes == ord("\t")) + 1]
        kinds, form_lengths = codes[starts[:-1:3]] - ord("0"), np.diff(starts)[1::3] - 1
        initials = codes[starts[1::3]]
        self.is_word: Flags = np.arange(len(kinds)) >= len(MARKS)
        self.is_attached: Flags = kinds & Kind.ATTACHED > 0
        self.is_syllable: Flags = (form_lengths == 1) & (initials >= 0x3400) & (initials <= 0xD7A3)
        self.is_unspaced: Flags = np.searchsorted(_UNSPACED, initials, "right") % 2 == 1

        synonyms = _synonyms(settings.synonyms)
        aliases = _hashes(synonyms).keys()
        self._aliases = np.sort(aliases)
        self._meanings = _hashes(synonyms.values()).take(np.argsort(aliases))
        cells, own_form = Hashes.of(self._cells), np.arange(1, 3 * len(kinds), 3)
        self.form_hashes = cells.take(own_form)
        term_cells = own_form.copy()
        if settings.tuned:
            stemmed = np.flatnonzero(np.diff(starts)[2::3] > 1)
            forms, stems = cells.values[own_form[stemmed]], cells.values[own_form[stemmed] + 1]
            term_cells[stemmed] = own_form[stemmed[_commonest(forms, stems, uses[stemmed])]] + 1
        self.terms = self._with_synonyms(cells.take(term_cells))
        self.keys = self.terms.keys()

        ignored = [synonyms.get(word, word) for word in map(_folded, settings.stopwords)]
        self.is_stop_word: Flags = np.isin(self.keys, _hashes(ignored).keys())
        if settings.tuned:
            self.is_stop_word |= kinds & Kind.STOP_WORD > 0
            ignored += stop_words("ko") | stop_words("en") | stop_words("ja")
        self._stop_keys = np.sort(_hashes(ignored).keys())

    @cached_property
    def forms(self) -> list[str]:
        return self._cells.split("\t")[1::3]

    @cached_property
    def is_capitalized(self) -> Flags:
        return np.array([form[:1].isupper() for form in self.forms])

    def pair_keys(self, left: Ints, right: Ints) -> Ints:
        """The keys of tokens joined two by two; -1 where they spell a stop word."""
        pairs = self.terms.take(left).followed_by(self.terms.take(right))
        keys = self._with_synonyms(pairs).keys()
        keys[find(self._stop_keys, keys) >= 0] = -1
        return keys

    def _with_synonyms(self, terms: Hashes) -> Hashes:
        if len(self._aliases):
            alias = find(self._aliases, terms.keys())
            terms.values[alias >= 0], terms.shifts[alias >= 0] = self._meanings.take(
                alias[alias >= 0]
            )
        return terms


def _commonest(forms: Ints, stems: Ints, uses: Ints) -> Ints:
    """For each token, the most used one of the same form.

    Its stem serves for all, so that a word always meets itself: German would make "dock" of Docker.
    """
    order = np.lexsort((stems, -uses, forms))
    return order[np.searchsorted(forms[order], forms)]


def _folded(word: str) -> str:
    return fold("".join(normalize(word).split()))


def _hashes(words: Iterable[str]) -> Hashes:
    return Hashes.of("".join(f"{word}\t" for word in words))


def _synonyms(groups: Sequence[Sequence[str]]) -> dict[str, str]:
    """Each word's stand-in. Groups that share a word are one group."""
    group_of: dict[str, set[str]] = {}
    for group in groups:
        words = set(map(_folded, group))
        merged = words.union(*(group_of.get(word, ()) for word in words))
        group_of.update(dict.fromkeys(merged, merged))
    return {word: min(group) for word, group in group_of.items()}
